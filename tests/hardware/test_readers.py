import sys
from contextlib import closing
from threading import Event

import pytest

from firmware_protocol import hub, pn532
from hardware.emulators.cables import MemoryCable, PtyCable
from hardware.emulators.devices import DEVICES, Faults, HubDevice, Pn532Device
from hardware.ports import SILENT
from hardware.readers.reader import SerialReader
from tests.waiting import wait_until

UIDS = {"pn532": "04A1B2C3D4E5F6", "hub": "04A1B2C3D4E5F6", "em4100": "0700673158"}
ALL = pytest.mark.parametrize("kind", UIDS)
SENSING = pytest.mark.parametrize("kind", ["pn532", "hub"])
needs_pty = pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")


class Bench:
    """A driver and an emulator, on a clock of their own."""

    def __init__(self, kind, device=None):
        self.now = 0.0
        self.uid = UIDS[kind]
        self.device = device or DEVICES[kind](seed=1)
        self.cable = MemoryCable(self.device, lambda: self.now)
        self.wake_up = Event()
        self.reader = SerialReader(
            kind, "bench", lambda: self.now, self.cable.open, on_change=self.wake_up.set
        )

    def run(self, seconds):
        """The arrivals and removals in that time."""
        end, events = self.now + seconds, []
        while self.now < end:
            self.now += 0.015
            self.reader.pump()
            events += self.reader.events()
        return [(event.kind, event.uid) for event in events if event.uid]

    def rest_a_tag(self):
        self.device.put(self.uid)
        assert self.run(1) == [("arrived", self.uid)]
        return self


@ALL
def test_a_resting_tag_fires_once_and_again_after_it_has_been_away(kind):
    """RPi-Jukebox-RFID#910"""
    bench = Bench(kind).rest_a_tag()
    assert bench.run(20) == []

    bench.device.take(bench.uid)
    assert bench.run(2) == [("left", bench.uid)] * (kind != "em4100")
    assert bench.reader.senses_removal == (kind != "em4100")
    bench.rest_a_tag()


@ALL
def test_a_tag_wakes_the_app_and_an_empty_antenna_does_not(kind):
    bench = Bench(kind)
    bench.run(2)
    bench.wake_up.clear()

    bench.run(5)
    assert not bench.wake_up.is_set()
    bench.rest_a_tag()
    assert bench.wake_up.is_set()


def test_a_pad_that_has_been_empty_for_a_minute_looks_half_as_often_until_a_tag_comes():
    bench = Bench("pn532")

    def looks_in_five_seconds():
        for _step in range(500):
            bench.now += 0.01
            bench.reader.pump()
        return sum(event.kind == "swept" for event in bench.reader.events())

    bench.run(50)
    awake = looks_in_five_seconds()
    bench.run(10)
    assert looks_in_five_seconds() <= awake / 2

    bench.device.put(bench.uid)
    assert bench.run(0.5) == [("arrived", bench.uid)]
    bench.device.take(bench.uid)
    bench.run(2)
    assert looks_in_five_seconds() == pytest.approx(awake, rel=0.15)


def test_an_id12_that_speaks_once_is_heard():
    bench = Bench("em4100")
    bench.device.speaks_once = True

    assert bench.rest_a_tag().run(5) == []


@ALL
def test_a_flickering_tag_does_not_leave(kind):
    """miguelbalboa/rfid#437"""
    bench = Bench(kind).rest_a_tag()
    bench.device.faults = Faults(flicker=0.2)

    assert bench.run(30) == []


@ALL
def test_noise_and_lost_or_split_frames_are_no_removal(kind):
    """ESPuino#448"""
    bench = Bench(kind).rest_a_tag()
    bench.device.faults = Faults(noise=0.5, loss=0.3, split=0.3)

    assert bench.run(30) == []
    bench.device.faults = Faults()
    bench.run(2)
    assert bench.reader.is_online


@pytest.mark.parametrize("fault", ["dead", "unreadable"])
def test_an_antenna_that_cannot_be_read_is_not_empty(fault):
    bench = Bench("hub").rest_a_tag()
    getattr(bench.device.faults, fault).add(0)
    bench.device.put("DEADBEEF", 5)

    assert bench.run(5) == [("arrived", "DEADBEEF")]
    assert bench.reader.sweep[0].status == {"dead": "dead", "unreadable": "unknown"}[fault]


def test_two_tags_at_once_arrive_as_a_crowd():
    bench = Bench("pn532")
    bench.device.tags = {"DEADBEEF": 0, bench.uid: 0}
    for _pump in range(60):
        bench.now += 0.015
        bench.reader.pump()

    assert [event.crowd for event in bench.reader.events() if event.uid] == [2, 2]


@SENSING
def test_a_device_that_stops_answering_never_blocks_and_is_noticed(kind):
    """libnfc#527"""
    bench = Bench(kind).rest_a_tag()

    bench.device.reset(10)

    assert (bench.run(1.9), bench.reader.fault) == ([], "no answer")
    assert (bench.run(8.1 + 2.9), bench.reader.is_online) == ([], True)


@ALL
@pytest.mark.parametrize("boot_seconds", [0, 3])
def test_an_unplugged_reader_is_noticed_and_comes_back_with_no_false_event(kind, boot_seconds):
    """insteon-mqtt#165"""
    bench = Bench(kind).rest_a_tag()

    bench.cable.unplug()
    assert (bench.run(1.9), bench.reader.fault) == ([], "No such device")
    assert bench.run(60) == []
    bench.cable.plug(boot_seconds)

    assert (bench.run(boot_seconds + 2.9), bench.reader.is_online) == ([], True)
    assert bench.run(5) == []


@SENSING
def test_what_changed_while_unplugged_is_told_afterwards(kind):
    bench = Bench(kind).rest_a_tag()
    bench.cable.unplug()
    bench.device.tags = {"DEADBEEF": 0}
    bench.run(3)

    bench.cable.plug()

    assert sorted(bench.run(3)) == [("arrived", "DEADBEEF"), ("left", bench.uid)]


def test_a_hub_is_known_by_its_handshake_and_not_by_its_port():
    """klipper#262"""
    bench = Bench("hub", HubDevice(name="LEFT")).rest_a_tag()
    bench.cable.unplug()
    bench.run(1)

    bench.cable.device = HubDevice(name="RIGHT", antennas=4)
    bench.cable.plug()

    assert bench.run(3) == []
    assert (bench.reader.identity, len(bench.reader.sweep)) == ("RIGHT", 4)


def test_a_hub_of_another_protocol_is_refused_by_name():
    bench = Bench("hub")
    bench.device.reset(99)
    bench.device._outbox = hub.frame("HUB 2 FUTURE 16")

    bench.run(0.05)

    assert "protocol 2" in bench.reader.fault


def test_the_pn532s_old_reply_after_a_restart_is_no_tag():
    bench = Bench("pn532")
    bench.device._outbox = pn532.reply(0x4A, bytes.fromhex("01 01 0004 08 04 DEADBEEF")) * 2

    assert (bench.run(2), bench.reader.is_online) == ([], True)


def wait_for(reader, kind):
    """Other events are lost meanwhile."""
    return wait_until(lambda: next((e for e in reader.events() if e.kind == kind), None))


@needs_pty
@ALL
def test_pyserial_reads_through_a_pseudo_terminal_and_survives_its_hang_up(kind):
    device = DEVICES[kind]()
    with (
        closing(PtyCable(device)) as cable,
        closing(SerialReader(kind, str(cable.path)).start()) as reader,
    ):
        wait_until(lambda: reader.is_online)
        cable.unplug()
        wait_until(lambda: not reader.is_online and reader.fault != SILENT)
        device.put(UIDS[kind])
        cable.plug()

        assert wait_for(reader, "arrived").uid == UIDS[kind]


class Uart:
    """The device answers within the write, so a busy machine cannot make its client give up."""

    def __init__(self, device):
        self.cable, self.waiting = MemoryCable(device).open(), b""

    @property
    def in_waiting(self):
        return len(self.waiting)

    def write(self, data):
        self.cable.write(bytes(data))
        self.waiting += self.cable.read()

    def read(self, count):
        taken, self.waiting = self.waiting[:count], self.waiting[count:]
        return taken

    def reset_input_buffer(self):
        self.waiting = b""


def test_adafruits_client_reads_a_tag_from_our_emulator():
    from adafruit_pn532.uart import PN532_UART

    device = Pn532Device()
    device.put(UIDS["pn532"])

    client = PN532_UART(Uart(device))

    assert client.firmware_version == (0x32, 1, 6, 7)
    assert client.read_passive_target(timeout=10).hex().upper() == UIDS["pn532"]
