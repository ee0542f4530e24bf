import json
import subprocess
import sys
from contextlib import closing

import pytest

from hardware.emulators.cables import PtyCable
from hardware.emulators.devices import HubDevice
from hardware.ports import SILENT
from tests.waiting import wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")


def start(*arguments):
    command = [sys.executable, "-m", "companion", *arguments]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )


def test_scan_prints_the_tags_that_emulate_is_told_to_show():
    with start("emulate", "hub") as emulator:
        reader = emulator.stdout.readline().strip()
        with start("scan", "--reader", reader, "--json", "--seconds", "60") as scan:
            reports = (json.loads(line) for line in scan.stdout)
            tags = (report for report in reports if "uid" in report)
            emulator.stdin.write("put 04a1b2c3d4e5f6 3\n")
            arrival = next(tags)
            emulator.stdin.write("take 04A1B2C3D4E5F6\n")
            removal = next(tags)
            scan.kill()

    assert arrival == {"event": "arrived", "uid": "04A1B2C3D4E5F6", "antenna": 3}
    assert removal == {**arrival, "event": "left"}


def test_scan_fails_on_a_port_that_never_answers(ringtable, tmp_path):
    done = ringtable("scan", "--reader", f"pn532:{tmp_path}/gone", "--seconds", 0.3)

    assert done.returncode == 1
    assert "No such file" in done.stderr
    assert ringtable("scan", "--reader", "barcode:x").returncode == 2


def test_doctor_gives_a_remedy_with_each_fault(ringtable, home):
    device = HubDevice()
    device.faults.dead = {3, 9}
    home.mkdir()
    with closing(PtyCable(device)) as cable:
        (home / "config.toml").write_text(
            "[gpio]\nbackend = 'mock'\n"
            f"[[readers]]\nkind = 'hub'\nport = '{cable.path}'\n"
            f"[[readers]]\nkind = 'pn532'\nport = '{home}/gone'\n"
        )
        # A busy machine can hold the emulator up until it is rightly taken for silent.
        done = wait_until(lambda: SILENT not in (run := ringtable("doctor")).stdout and run, 60)

    lines = done.stdout.splitlines()
    faults = [number for number, line in enumerate(lines) if line.startswith("FAULT")]
    assert (done.returncode, len(faults)) == (1, 3)
    assert all("Remedy" in lines[number + 1] for number in faults)
    assert "dead antennas 3, 9" in done.stdout
    assert "10 lights, 3 buttons" in done.stdout


def test_doctor_sees_a_pin_that_a_light_and_a_reader_share(ringtable, home):
    """MOSI of SPI 0 is GPIO 10."""
    home.mkdir()
    (home / "config.toml").write_text("[lights]\neye = 10\n[[readers]]\nkind = 'rc522'\n")

    assert "Pin 10 is used both by rc522:/dev/spidev0.0 and by eye." in ringtable("doctor").stdout
