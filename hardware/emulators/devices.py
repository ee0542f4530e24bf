"""The three kinds of reader, with the faults that real ones have."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from random import Random

from firmware_protocol import em4100, hub, pn532
from firmware_protocol.pico.sweeper import Sweeper


@dataclass
class Faults:
    """The first four are probabilities."""

    noise: float = 0
    """Of stray bytes before a frame."""
    loss: float = 0
    """Of a frame being lost or cut short."""
    split: float = 0
    """Of a read returning only some of the waiting bytes."""
    flicker: float = 0
    """Of a tag being missed by one read."""
    dead: set[int] = field(default_factory=set)
    unreadable: set[int] = field(default_factory=set)


class Device(ABC):
    antennas = 1

    def __init__(self, seed: int = 0) -> None:
        self.faults = Faults()
        self.tags: dict[str, int] = {}
        """Each UID, and the antenna that it is on."""
        self._random = Random(seed)
        self._outbox = b""
        self._now = 0.0
        self._boots_until = 0.0
        self._is_running = False

    def put(self, uid: str, antenna: int = 0) -> None:
        self.tags = {**self.tags, uid: antenna}

    def take(self, uid: str) -> None:
        self.tags = {other: antenna for other, antenna in self.tags.items() if other != uid}

    def reset(self, seconds: float = 0) -> None:
        """It forgets everything, and is deaf and dumb for a while."""
        self._is_running, self._outbox, self._boots_until = False, b"", self._now + seconds

    def exchange(self, received: bytes, now: float) -> None:
        self._now = now
        if now < self._boots_until:
            return
        if not self._is_running:
            self._is_running = True
            self._boot()
        self._run(received, now)

    def output(self) -> bytes:
        size = len(self._outbox)
        if size and self._happens(self.faults.split):
            size = self._random.randint(1, size)
        sent, self._outbox = self._outbox[:size], self._outbox[size:]
        return sent

    @abstractmethod
    def _boot(self) -> None: ...

    @abstractmethod
    def _run(self, received: bytes, now: float) -> None: ...

    def _happens(self, probability: float) -> bool:
        return probability > 0 and self._random.random() < probability

    def _send(self, frame: bytes) -> None:
        if self._happens(self.faults.noise):
            self._outbox += self._random.randbytes(self._random.randint(1, 12))
        if self._happens(self.faults.loss):
            frame = frame[: self._random.randrange(len(frame) - 1)]
        self._outbox += frame

    def _seen(self, antenna: int) -> list[str]:
        there = (
            [] if antenna in self.faults.dead else [u for u, a in self.tags.items() if a == antenna]
        )
        return [uid for uid in there if not self._happens(self.faults.flicker)]


class Em4100Device(Device):
    """An RDM6300, which repeats a resting tag. An ID-12 `speaks_once`, and adds CR LF."""

    REPEAT_SECONDS = 0.065
    speaks_once = False

    def _boot(self) -> None:
        self._due = 0.0
        self._told: list[str] = []

    def _run(self, received: bytes, now: float) -> None:
        if now < self._due:
            return
        self._due, seen = now + self.REPEAT_SECONDS, self._seen(0)[:1]
        if seen and not (self.speaks_once and seen == self._told):
            self._send(em4100.line(seen[0], with_newline=self.speaks_once))
        self._told = seen


class Pn532Device(Device):
    """It sleeps until woken, retries for ever until told not to, and lists a tag once a field."""

    _SET_PARAMETERS = 0x12
    _POWER_DOWN = 0x16
    _DESELECT = 0x44
    _RELEASE = 0x52
    _DIAGNOSE = 0x00
    _READ_REGISTER = 0x06
    _WRITE_REGISTER = 0x08
    _COMMUNICATE_THRU = 0x42
    _TYPE_A = b"\x00"
    _TIMED_OUT = b"\x01"

    def _boot(self) -> None:
        self._decoder = pn532.Decoder()
        self._is_awake = False
        self._retries_for_ever = True
        self._listed: set[str] = set()
        self._wanted, self._wants_type_a = 0, True

    def _run(self, received: bytes, now: float) -> None:
        if not self._is_awake and b"\x55" in received:
            self._is_awake, received = True, received[received.index(b"\x55") :]
        for content in self._decoder.feed(received) if self._is_awake else ():
            self._wanted = 0  # An ACK aborts, and so does a new command.
            if len(content) >= 2 and content[0] == pn532.TO_CHIP:
                self._send(pn532.ACK)
                self._obey(content[1], content[2:])
        self._listed &= self.tags.keys()
        if self._wanted:
            self._list()

    def _obey(self, code: int, data: bytes) -> None:
        answers = {
            pn532.FIRMWARE_VERSION: b"\x32\x01\x06\x07",
            pn532.SAM_CONFIGURATION: b"",
            pn532.RF_CONFIGURATION: b"",
            self._SET_PARAMETERS: b"",
            self._DIAGNOSE: data,
            self._READ_REGISTER: bytes(len(data) // 2),
            self._WRITE_REGISTER: b"",
            self._COMMUNICATE_THRU: self._TIMED_OUT,
            **dict.fromkeys((self._POWER_DOWN, self._DESELECT, self._RELEASE), b"\x00"),
        }
        if code == pn532.LIST_TARGETS and data[:1] in (b"\x01", b"\x02"):
            self._wanted, self._wants_type_a = data[0], data[1:2] == self._TYPE_A
            return
        if code == pn532.RF_CONFIGURATION and data[:1] == b"\x05":
            self._retries_for_ever = data[3:4] == b"\xff"
        if code == pn532.RF_CONFIGURATION and data in (b"\x01\x00", b"\x01\x02"):
            self._listed = set()
        self._is_awake = code != self._POWER_DOWN
        self._send(
            pn532.reply(code, answers[code]) if code in answers else pn532.frame(pn532.ERROR)
        )

    def _list(self) -> None:
        seen = self._seen(0) if self._wants_type_a else []
        uids = [uid for uid in seen if uid not in self._listed][: self._wanted]
        if not uids and self._retries_for_ever:
            return
        data = bytes([len(uids)])
        for number, uid in enumerate(map(bytes.fromhex, uids), 1):
            kind = b"\x00\x04\x08" if len(uid) == 4 else b"\x00\x44\x00"
            data += bytes([number]) + kind + bytes([len(uid)]) + uid
        self._listed.update(uids)
        self._wanted = 0
        self._send(pn532.reply(pn532.LIST_TARGETS, data))


class HubDevice(Device):
    """The firmware's own loop, over antennas that are only a list of tags."""

    def __init__(self, seed: int = 0, antennas: int = 16, name: str = "EMULATED") -> None:
        super().__init__(seed)
        self.antennas = antennas
        self.name = name
        self.antenna_seconds = 0.008

    def _boot(self) -> None:
        self._sweeper = Sweeper(self.name, self.antennas, self._read, self._send)
        self._swept_to = self._now

    def _run(self, received: bytes, now: float) -> None:
        if received:
            self._sweeper.hear(received)
        self._swept_to = max(self._swept_to, now - 1)
        while self._swept_to + self.antenna_seconds <= now:
            self._swept_to += self.antenna_seconds
            self._sweeper.step(round(self.antenna_seconds * 1000))

    def _read(self, antenna: int) -> list[str] | str:
        if antenna in self.faults.dead:
            return hub.DEAD
        seen = self._seen(antenna)
        return (
            hub.UNKNOWN if antenna in self.faults.unreadable or len(seen) > hub.MAX_TAGS else seen
        )


DEVICES: dict[str, type[Device]] = {"pn532": Pn532Device, "em4100": Em4100Device, "hub": HubDevice}
