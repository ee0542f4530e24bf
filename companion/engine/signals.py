"""What the table itself tells of a game, by a light strip and a voice."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from companion.common.words import _
from companion.engine.game import Frozen
from companion.engine.seat import Seat

DARK = "000000"
GOLD = "ffc030"
EMBER = "ff4010"
RED = "ff0000"
GREEN = "20e050"
WHITE = "ffffff"


class Look(Frozen, frozen=True):
    """How the strip rests. Colours are six hex digits."""

    ground: str = DARK
    turn: str = ""
    """At both ends: the colour of whose turn it is."""
    bar: float = 0
    """From 0 to 1."""
    bar_colour: str = DARK
    phase: int = 0
    phases: int = 7
    """A white mark stands at the phase's place along the strip."""


class Flourish(Frozen, frozen=True):
    """Two seconds of motion, over the look."""

    kind: Literal["opening", "pulse", "sweep"]
    colour: str


class Signals(Struct, frozen=True):
    """Each function is given the table's Seat, and so can tell no secret."""

    look: Callable[[Seat[Any]], Look]
    flourish: Callable[[Seat[Any]], Flourish | None]
    """For the last step."""
    verdict: Callable[[Seat[Any]], Sequence[str]]
    """What the last step brought, in a few short sentences."""
    turn: Callable[[Seat[Any]], str]
    """Whose it is. It is said when it changes."""
    usual: Callable[[Seat[Any]], Iterable[str]] = lambda table: ()
    """Sentences to make ahead, the likeliest first."""


def flourish_for(table: Seat[Any], by_kind: Mapping[str, Flourish]) -> Flourish | None:
    """Of the last step's events, the first in the table wins."""
    kinds = {event.kind for event in table.latest}
    return next((flourish for kind, flourish in by_kind.items() if kind in kinds), None)


def told(table: Seat[Any], kinds: Collection[str]) -> list[str]:
    """The last step's events of those kinds, or the ending."""
    events = (event for event in table.latest if event.kind in kinds)
    return [table.prompt()] if table.result else list(filter(None, map(table.narrate, events)))


def call_to(table: Seat[Any], role: str) -> str:
    name = "" if table.result else table.player(role)
    return name and _("{player}, your turn.", player=name)
