"""The whole game. What is said of a tile is at its number in a tuple, or its bit in a mask."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from companion.engine.events import Log
from companion.engine.game import Frozen
from companion.games.confrontation.content import (
    CARDS,
    FELLOWSHIP,
    OFF_THE_BOARD,
    PER_SIDE,
    SAURON,
    SEATS,
)

T = TypeVar("T")
NOBODY = -1
UNPLACED = ""
DEAD = OFF_THE_BOARD
SOMEWHERE = "board"
"""Where every living piece is in one-pad play."""
Cards = tuple[str, ...]
# The rulebook's four steps of a combat.
REVEAL_PHASE = 1
ABILITIES_PHASE = 2
CARDS_PHASE = 3
STRENGTH_PHASE = 4


class Rules(Frozen, frozen=True):
    mode: str
    edition: str
    pad: bool
    secret_draft: bool
    special: str
    upstream: bool
    fight_first: bool
    games: int


class Combat(Frozen, frozen=True):
    """Pairs are the Fellowship's, then Sauron's."""

    attacker: int
    region: str
    fighters: tuple[int, int]
    phase: int = REVEAL_PHASE
    """The fighters are secret during the first."""
    acting: int = FELLOWSHIP
    """The side that has the pending choice."""
    then: str = ""
    """The stage that follows the pending choice."""
    exits: tuple[str, ...] = ()
    question: str = ""
    answers: tuple[tuple[str, bool], ...] = ()
    sam_strong: bool = False
    no_cards: bool = False
    played: tuple[str, str] = ("", "")
    """The cards that will be discarded."""
    face_up: tuple[bool, bool] = (False, False)
    counted: tuple[str, str] = ("", "")
    """What each card counts as, once replaced or ignored."""
    helped: bool | None = None
    """None until Variant Gandalf's owner has been asked."""
    totals: tuple[int, int] | None = None
    retreated: tuple[bool, bool] = (False, False)
    beaten: tuple[bool, bool] = (False, False)
    is_opening_settled: bool = False
    """With one pad: the Fellowship has been asked about its standing actions."""
    is_gwaihir_declined: bool = False


class Ending(Frozen, frozen=True):
    winner: str
    reason: str
    points: int


class State(Frozen, frozen=True):
    rules: Rules
    step: str
    side: int
    """Whose turn it is."""
    faces: tuple[str, ...]
    """Empty for a tile not yet drafted."""
    where: tuple[str, ...]
    could_be: tuple[int, ...]
    """For each piece, the tiles that the table cannot rule out: bit N is its side's tile N."""
    known_faces: int
    revealed: int = 0
    kept: int = 0
    """Revealed for good: the Watcher, the Crebain's prey, and the dead who lie face up."""
    watched: int = 0
    """Revealed by the Palantír until the turn ends."""
    discards: tuple[Cards, Cards] = ((), ())
    specials: tuple[Cards, Cards] = ((), ())
    to_deal: int = 0
    opener: int = SAURON
    """Who moves first, which a position file can change."""
    turns: int = 0
    mover: int = NOBODY
    target: str = ""
    """The region that is being entered, or pointed at."""
    card: str = ""
    """The special card that is being resolved."""
    compelled: int = NOBODY
    """The piece that A King Revealed obliges Sauron to move."""
    fought: int = 0
    """Combats finished this turn."""
    combat: Combat | None = None
    last_combat: Combat | None = None
    ending: Ending | None = None
    first_ending: Ending | None = None
    """In the second game of a match."""
    earlier_combats: tuple[Combat, ...] = ()
    """Those of the same attack that came before the last."""
    seen: int = 0
    """The tiles that have been revealed at some time."""

    @property
    def fight(self) -> Combat:
        assert self.combat is not None
        return self.combat

    def places(self, side: int) -> tuple[str, ...]:
        return self.where[PER_SIDE:] if side else self.where[:PER_SIDE]

    def hand(self, side: int) -> Cards:
        spent = self.discards[side]
        return tuple(card for card in CARDS[side] if card not in spent)

    def fighter(self, side: int) -> str:
        return self.faces[self.fight.fighters[side]]

    def is_revealed(self, tile: int) -> bool:
        return bool(self.revealed >> tile & 1)


Stage = Callable[[State, Log], State]
"""A step at which nobody acts. No stored state is ever at one."""


def go(state: State, step: str) -> State:
    return replace(state, step=step)


def in_combat(state: State, step: str, **changes: object) -> State:
    return replace(state, step=step, combat=replace(state.fight, **changes))


def with_side(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if side else (value, pair[1])


def with_tile(values: tuple[T, ...], tile: int, value: T) -> tuple[T, ...]:
    return (*values[:tile], value, *values[tile + 1 :])


def seat_to_move(state: State) -> str:
    return SEATS[state.side]


def seat_acting(state: State) -> str:
    return SEATS[state.fight.acting]
