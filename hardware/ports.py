"""What the app needs of lights, buttons and readers, whatever is behind them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from firmware_protocol.strips import Pixel

Glow = Literal["off", "on", "pulsing", "flashing"]
PHASE_LIGHTS = tuple(f"phase{number}" for number in range(1, 8))
LIGHTS = (*PHASE_LIGHTS, "light", "shadow", "eye")
BUTTONS = ("next", "back", "eye")
POLL_SECONDS = 0.015
"""For a port that cannot be waited on."""
SILENT = "no answer"


class HardwareError(Exception):
    """A device is missing or failed. The message names the fault."""


class Lamps(Protocol):
    def show(self, name: str, glow: Glow) -> None:
        """A light that is not wired is passed over."""

    def close(self) -> None: ...


class Buttons(Protocol):
    def presses(self) -> list[str]:
        """The debounced presses since the last call. It never blocks."""

    def close(self) -> None: ...


class Strip(Protocol):
    def show(self, pixels: Sequence[Pixel]) -> None:
        """It may take as long as the line needs, or raise HardwareError."""

    def close(self) -> None:
        """It is left dark."""


class Speech(NamedTuple):
    samples: bytes
    """Mono, 16 bits."""
    rate: int


class Synthesiser(Protocol):
    def speak(self, sentence: str) -> Speech:
        """It takes as long as it needs, or raises HardwareError."""

    def close(self) -> None: ...


class Link(Protocol):
    """The way to a reader. Each call but `wait` returns at once, or raises HardwareError."""

    def wait(self, seconds: float) -> None:
        """Until there may be something to read, for at most that long."""

    def close(self) -> None: ...


class Port(Link, Protocol):
    """A serial line."""

    def read(self) -> bytes: ...

    def write(self, data: bytes) -> None: ...


class Reading(NamedTuple):
    """What one antenna saw. Only with `ok` does a missing tag mean that it is not there."""

    status: Literal["ok", "unknown", "dead"]
    uids: frozenset[str] = frozenset()


Sweep = tuple[Reading, ...]


class Antenna(Link, Protocol):
    """A reader that says nothing until it is asked."""

    def look(self) -> Reading: ...


class Keys(Link, Protocol):
    """A reader that types."""

    def typed(self) -> str:
        """What has come since the last call."""


class ReaderEvent(NamedTuple):
    kind: Literal["arrived", "left", "swept", "online", "offline"]
    reader: str
    """The reader's identity."""
    uid: str = ""
    antenna: int = 0
    crowd: int = 0
    """With an arrival, how many tags are on that antenna."""
    sweep: Sweep = ()


class Reader(Protocol):
    kind: str
    name: str
    """Its kind and port, as configured."""
    senses_removal: bool
    is_online: bool
    fault: str
    """Why it is offline. Empty while it is online, or still being given time to answer."""
    sweep: Sweep

    @property
    def identity(self) -> str:
        """A hub's own name, on whichever port it is. For other readers, `name`."""

    def events(self) -> list[ReaderEvent]:
        """Those since the last call. It never blocks."""

    def close(self) -> None: ...


def is_random_uid(uid: str) -> bool:
    """As a phone gives: another one at every tap."""
    return len(uid) == 8 and uid.startswith("08")
