"""The conversation with each kind of reader. Nothing here waits: time is an argument."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from firmware_protocol import em4100, hub, pn532
from hardware.ports import Antenna, HardwareError, Keys, Link, Port, Reading, Sweep
from hardware.readers.typed_tags import PAUSE_SECONDS, read_tags

UNKNOWN = Reading("unknown")
EMPTY = Reading("ok")
DOZE_AFTER_SECONDS = 60
DOZING_PAUSE = 0.2
"""An antenna that has been empty for so long is looked at less often."""
L = TypeVar("L", bound=Link)


class Driver(ABC, Generic[L]):
    """One is made for each opening of the port."""

    baud: ClassVar[int] = 115200
    senses_removal: ClassVar[bool] = True
    sightings: ClassVar[int] = 1
    """How many reads in a row make an arrival."""

    def __init__(self, port: L) -> None:
        self.port = port
        self.identity = ""
        self.heard_at: float | None = None
        self._empty_since: float | None = None

    def patience(self, now: float) -> float:
        """How long the next step can wait, if the device says nothing."""
        return 0.25

    def rest(self, now: float) -> float:
        """How long the next step can wait, whatever the device says. Waking costs CPU time."""
        return 0

    @abstractmethod
    def step(self, now: float) -> list[Sweep]: ...

    def _pause_after(self, reading: Reading, usual: float, now: float) -> float:
        if reading != EMPTY or self._empty_since is None:
            self._empty_since = now
        return DOZING_PAUSE if now - self._empty_since > DOZE_AFTER_SECONDS else usual


class Em4100(Driver[Port]):
    baud = 9600
    senses_removal = False

    def __init__(self, port: Port) -> None:
        super().__init__(port)
        self._decoder = em4100.Decoder()

    def step(self, now: float) -> list[Sweep]:
        uids = self._decoder.feed(self.port.read())
        self.heard_at = now  # It speaks only of tags, so an open port is all that can be known.
        return [(Reading("ok", frozenset([uid])),) for uid in uids]


class Pn532(Driver[Port]):
    sightings = 2  # Its checksum has only 8 bits.
    DEADLINE = 0.4
    PAUSE = 0.04
    EMPTY_PAUSE = 0.08
    _WAKE, _LIMIT_RETRIES, _FIELD_OFF, _LIST = range(4)
    _COMMANDS = (
        (pn532.SAM_CONFIGURATION, b"\x01\x00\x00"),
        # By default it retries for ever, so an empty antenna would never answer.
        (pn532.RF_CONFIGURATION, b"\x05\xff\x01\x02"),
        # A resting tag answers again only after the field has been off.
        (pn532.RF_CONFIGURATION, b"\x01\x00"),
        (pn532.LIST_TARGETS, b"\x02\x00"),
    )

    def __init__(self, port: Port) -> None:
        super().__init__(port)
        self._decoder = pn532.Decoder()
        self._stage = self._WAKE
        self._is_waiting = False
        self._due = self._sent_at = float("-inf")
        self._pause = self.PAUSE

    def patience(self, now: float) -> float:
        return max(0, min(super().patience(now), self._due - now))

    def rest(self, now: float) -> float:
        return max(0, self._sent_at + self._pause - now) if self._stage == self._FIELD_OFF else 0

    def step(self, now: float) -> list[Sweep]:
        sweeps: list[Sweep] = []
        for content in self._decoder.feed(self.port.read()):
            # An old reply may still arrive, so a reply counts only by its code.
            expected = bytes((pn532.FROM_CHIP, self._COMMANDS[self._stage][0] + 1))
            if self._is_waiting and content[:2] == expected:
                sweeps += self._take_reply(content[2:], now)
        if now >= self._due:
            self._send(now)
        return sweeps

    def _take_reply(self, data: bytes, now: float) -> list[Sweep]:
        self.heard_at, self._is_waiting = now, False
        self._due = self._sent_at + self._pause if self._stage == self._FIELD_OFF else now
        if self._stage != self._LIST:
            self._stage += 1
            return []
        self._stage = self._FIELD_OFF
        uids = pn532.read_targets(data)
        reading = UNKNOWN if uids is None else Reading("ok", frozenset(uids))
        usual = self.EMPTY_PAUSE if reading == EMPTY else self.PAUSE
        self._pause = self._pause_after(reading, usual, now)
        return [(reading,)]

    def _send(self, now: float) -> None:
        """After a missed deadline it starts over, since the chip may have been reset."""
        # A first answer may take 1.5 s, so a wake-up is repeated but never aborted.
        aborts = self._due == float("-inf") or (self._is_waiting and self._stage != self._WAKE)
        if self._is_waiting:
            self._stage = self._WAKE
        start = pn532.WAKE if self._stage == self._WAKE else b""
        if aborts:
            self._decoder = pn532.Decoder()
            start = pn532.ACK + start
        self.port.write(start + pn532.command(*self._COMMANDS[self._stage]))
        self._is_waiting, self._sent_at, self._due = True, now, now + self.DEADLINE


class Hub(Driver[Port]):
    HELLO_EVERY = 0.25
    SILENCE = 1.0

    def __init__(self, port: Port) -> None:
        super().__init__(port)
        self._decoder = hub.Decoder()
        self._antennas = 0
        self._sequence = -1
        self._greeted_at = float("-inf")

    def step(self, now: float) -> list[Sweep]:
        sweeps = []
        for message in self._decoder.feed(self.port.read()):
            if isinstance(message, hub.Identity):
                self._meet(message)
            elif isinstance(message, hub.Snapshot) and self._is_news(message):
                sweeps.append(tuple(map(reading_of, message.readings)))
            if self._antennas and not isinstance(message, hub.Hello):
                self.heard_at = now
        if self.heard_at is not None and now - self.heard_at > self.SILENCE:
            self._antennas = 0  # Whatever answers next may be another hub.
        # Opening the port may have reset the board, so the greeting is repeated.
        if not self._antennas and now - self._greeted_at >= self.HELLO_EVERY:
            self.port.write(hub.hello())
            self._greeted_at = now
        return sweeps

    def _meet(self, hub_said: hub.Identity) -> None:
        if hub_said.version != hub.VERSION:
            raise HardwareError(f"it speaks protocol {hub_said.version}, not {hub.VERSION}")
        self.identity, self._antennas, self._sequence = hub_said.name, hub_said.antennas, -1

    def _is_news(self, snapshot: hub.Snapshot) -> bool:
        if len(snapshot.readings) != self._antennas:
            self._antennas = 0
            return False
        is_new, self._sequence = snapshot.sequence != self._sequence, snapshot.sequence
        return is_new


class Polled(Driver[Antenna]):
    """An RC522, or a PC/SC reader."""

    PAUSE = 0.08

    def __init__(self, port: Antenna) -> None:
        super().__init__(port)
        self._pause = self.PAUSE

    def patience(self, now: float) -> float:
        return self._pause

    def step(self, now: float) -> list[Sweep]:
        reading, self.heard_at = self.port.look(), now
        self._pause = self._pause_after(reading, self.PAUSE, now)
        return [(reading,)]


class Typing(Driver[Keys]):
    senses_removal = False
    _MOST_LETTERS = 4096

    def __init__(self, port: Keys) -> None:
        super().__init__(port)
        self._text = ""
        self._typed_at = 0.0

    def patience(self, now: float) -> float:
        return PAUSE_SECONDS if self._text else super().patience(now)

    def step(self, now: float) -> list[Sweep]:
        self.heard_at = now  # It speaks only of tags.
        if typed := self.port.typed():
            self._text, self._typed_at = (self._text + typed)[-self._MOST_LETTERS :], now
        if now - self._typed_at < PAUSE_SECONDS:
            return []
        text, self._text = self._text, ""
        return [(Reading("ok", frozenset([uid])),) for uid in read_tags(text)]


def reading_of(said: list[str] | str) -> Reading:
    """From what a hub says of one antenna."""
    if isinstance(said, list):
        return Reading("ok", frozenset(said)) if said else EMPTY
    return Reading("dead") if said == hub.DEAD else UNKNOWN


DRIVERS: dict[str, type[Driver[Any]]] = {
    "pn532": Pn532,
    "em4100": Em4100,
    "hub": Hub,
    "rc522": Polled,
    "pcsc": Polled,
    "keyboard": Typing,
}
