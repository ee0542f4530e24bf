"""The RC522 on the register model, PC/SC under real pcscd, readers that type, and libnfc."""

import importlib.util
import json
import os
import struct
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from hardware.emulators.cables import PtyCable
from hardware.emulators.devices import Pn532Device
from hardware.readers.keys import DeviceKeys
from hardware.readers.reader import SerialReader
from hardware.readers.typed_tags import read_tags
from tests.firmware_protocol.chip_model import Chip, Tag
from tests.hardware.test_readers import wait_for
from tests.waiting import missing, program, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These devices are Linux's")
STICKER = "04A1B2C3D4E5F6"
EVERY_LENGTH = pytest.mark.parametrize("uid", ["1A2B3C4D", STICKER, "04A1B2C3D4E5F6071829"])
VPCD = Path("/usr/lib/pcsc/drivers/serial/libifdvpcd.so")


@pytest.fixture
def chip(mocker):
    chip, opened = Chip(), []
    bus = SimpleNamespace(
        open=lambda *numbers: opened.append(numbers),
        xfer2=lambda sent: list(chip.exchange(bytes(sent))),
        close=lambda: None,
    )
    mocker.patch.dict(sys.modules, {"spidev": SimpleNamespace(SpiDev=lambda: bus)})
    mocker.patch("hardware.readers.rc522._sleep_ms", chip.wait)
    chip.opened = opened
    return chip


@EVERY_LENGTH
def test_an_rc522_gives_the_whole_uid_with_no_cascade_tag_or_check_byte(chip, uid):
    with closing(SerialReader("rc522", "/dev/spidev0.1").start()) as reader:
        wait_for(reader, "online")
        chip.tags = [Tag(uid)]
        assert wait_for(reader, "arrived").uid == uid
        chip.tags = []
        assert wait_for(reader, "left").uid == uid

    assert chip.opened == [(0, 1)]


def test_an_rc522_that_is_not_wired_is_offline_until_it_is(chip):
    chip.stuck_at = 0x00
    with closing(SerialReader("rc522", "/dev/spidev0.0").start()) as reader:
        wait_for(reader, "offline")
        assert reader.fault == "no answer"
        chip.stuck_at = None
        wait_for(reader, "online")


@pytest.fixture
def pcscd(monkeypatch):
    """A daemon of our own, with a /run of its own and no network but its own loopback."""
    daemon, unshare = program("pcscd"), program("unshare")
    if not VPCD.exists() or not importlib.util.find_spec("smartcard"):
        missing("It needs vsmartcard-vpcd, and pyscard: run make pcsc")
    if subprocess.run([unshare, "-rnm", "true"], check=False).returncode:
        missing("This user may not make namespaces")
    with tempfile.TemporaryDirectory() as run:
        Path(run, "readers").mkdir()
        Path(run, "readers/vpcd").write_text(
            f'FRIENDLYNAME "ACS ACR122U PICC Interface"\nLIBPATH {VPCD}\n'
            "DEVICENAME /dev/null:35963\n"
        )
        monkeypatch.setenv("PCSCLITE_CSOCK_NAME", f"{run}/pcscd/pcscd.comm")
        bench = [unshare, "-rnm", sys.executable, "-m", "tests.hardware.virtual_card", daemon, run]
        with subprocess.Popen(bench, stdin=subprocess.PIPE, text=True, bufsize=1) as process:
            wait_until(Path(run, "pcscd/pcscd.comm").exists)
            yield process.stdin


def test_real_pcscd_serves_scan_and_doctor(pcscd, ringtable, home):
    print(STICKER, file=pcscd)
    command = [sys.executable, "-m", "companion", "scan", "--reader", "pcsc:acr122", "--json"]
    with subprocess.Popen([*command, "--seconds", "40"], stdout=subprocess.PIPE) as scan:
        tags = (report for report in map(json.loads, scan.stdout) if "uid" in report)
        arrival = next(tags)
        assert "ACS ACR122U PICC Interface is not in config.toml" in ringtable("doctor").stdout
        (home / "config.toml").write_text("readers = [{kind = 'pcsc'}]")
        assert "ok    reader   pcsc:any" in ringtable("doctor").stdout
        print(file=pcscd)
        removal = next(tags)
        scan.kill()

    assert arrival == {"event": "arrived", "uid": STICKER, "antenna": 0}
    assert removal == {**arrival, "event": "left"}


def test_doctor_names_a_remedy_for_each_new_kind(ringtable, home, monkeypatch):
    monkeypatch.setenv("PCSCLITE_CSOCK_NAME", str(home / "no-daemon"))
    home.mkdir()
    (home / "config.toml").write_text(
        "readers = [{kind = 'pcsc'}, {kind = 'rc522', port = '99.9'}, {kind = 'keyboard'}]"
    )

    lines = ringtable("doctor").stdout.splitlines()

    remedies = {line.split()[2]: lines[n + 1] for n, line in enumerate(lines) if " reader " in line}
    assert "pcsc" in remedies["pcsc:any:"]
    assert "pi" in remedies["rc522:99.9:"]
    assert "scan --reader keyboard:any" in remedies["keyboard:any"]


@pytest.mark.parametrize(
    ("typed", "uids"),
    [
        ("0004718265\n", ["0004718265"]),
        ("ààà'è&_é-(\r\n", ["0004718265"]),
        ("ààà'è&!é§(\n", ["0004718265"]),
        ("04:a1:b2:c3:d4:e5:f6\n", [STICKER]),
        ("à'Q&BéC\"D'E(F-\n", [STICKER]),
        ("072,65433\n1A2B3C4D\n", ["07265433", "1A2B3C4D"]),
        ("1234567\n", []),
        ("1111111111", []),
        ("Frodo 12345678\n", []),
        ("12" * 17, []),
    ],
)
def test_what_a_reader_types_is_read_whatever_the_keyboards_layout(typed, uids):
    assert read_tags(typed) == uids


def test_scan_reads_a_reader_that_types_into_the_terminal(ringtable):
    done = ringtable(
        "scan", "--reader", "keyboard:any", "--json", "--seconds", 2, typed="04a1b2c3\n"
    )

    assert {"event": "arrived", "uid": "04A1B2C3", "antenna": 0} in map(
        json.loads, done.stdout.splitlines()
    )


def test_a_reader_that_types_is_read_from_its_own_input_device(tmp_path):
    os.mkfifo(path := tmp_path / "event7")
    with closing(DeviceKeys(str(path))) as keys, path.open("wb", buffering=0) as device:
        for code in (11, 5, 30, 79, 28):  # 0, 4, A, the number pad's 1, Enter.
            for event in ((4, 4, 0x70004), (1, code, 1), (0, 0, 0), (1, code, 0)):
                device.write(struct.pack("llHHi", 0, 0, *event))

        assert wait_until(keys.typed) == "04A1\n"


@EVERY_LENGTH
def test_libnfc_lists_a_sticker_on_our_pn532_emulator_as_our_driver_does(uid):
    nfc_list, device = program("nfc-list"), Pn532Device()
    device.put(uid)

    def list_tags():
        """libnfc gives up after a second, and a busy machine can hold the emulator up that long."""
        cable.unplug()
        cable.plug()
        only_ours = {"LIBNFC_AUTO_SCAN": "false", "LIBNFC_DEVICE": f"pn532_uart:{cable.path}"}
        done = subprocess.run([nfc_list], env=only_ours, capture_output=True, text=True, timeout=60)
        return not done.stderr and "UID" in done.stdout and done

    with closing(PtyCable(device)) as cable:
        done = wait_until(list_tags, 60)
        with closing(SerialReader("pn532", str(cable.path)).start()) as reader:
            ours = wait_for(reader, "arrived").uid

    listed = [line.partition(":")[2] for line in done.stdout.splitlines() if "UID" in line]
    assert ["".join(line.split()).upper() for line in listed] == [uid] == [ours]
    assert done.stdout.count("found") == 1
