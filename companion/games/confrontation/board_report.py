"""What the real board seems to say."""

from dataclasses import dataclass
from typing import Literal

from companion.engine.action import Action

MOVE_STEPS = ("move", "first-move", "second-move")
Counts = tuple[tuple[str, str, int], ...]
"""In the set-up: a seat, a region, and how many of its pieces stand there."""
Lifted = Literal["none", "this", "another"]


@dataclass(frozen=True)
class Proposal:
    """What the board seems to say. Only `actions` is secret."""

    kind: str
    """`move` is provisional. The others wait for Next: `attack`, `tunnel`, `goal`, `unusual`,
    `retreat`, `swap`, `pick` and `setup`."""
    actions: tuple[Action, ...]
    seat: str = ""
    origin: str = ""
    region: str = ""


@dataclass(frozen=True, order=True)
class Stray:
    """A piece that stands where the game does not have it. Only `face` is secret."""

    seat: str
    found: str
    belongs: str
    """Each is a region, or OFF_THE_BOARD."""
    face: str


@dataclass(frozen=True)
class Verdict:
    proposal: Proposal | None = None
    strays: tuple[Stray, ...] = ()
    is_answered: bool = False
    """The opponent has moved, so the provisional move stands."""
    miscounts: tuple[tuple[str, str, int, int], ...] = ()
    """In the set-up: the seat, the region, how many are there and how many should be."""
    counts: Counts = ()


@dataclass(frozen=True)
class BotMove:
    """A move that a player is to make for a bot, without learning which piece it is."""

    origin: str
    region: str
    lifted: Lifted | None


@dataclass(frozen=True)
class Report:
    """A verdict, less what its seat may not know."""

    proposal: Proposal | None
    strays: tuple[Stray, ...]
    miscounts: tuple[tuple[str, str, int, int], ...]
    blind: frozenset[str]
    bot_move: BotMove | None
    counts: Counts = ()
