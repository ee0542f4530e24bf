"""The game's fixed numbers and small parts. None of them is a secret."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Literal, TypeVar

from msgspec import Struct

from companion.engine.game import Frozen

BEARER = "ringbearer"
WRAITHS = "ringwraiths"
NAZGUL = 4
LAST_STEP = 16
PART_ONE_LIMIT = 12
NIGHT = 2
REFRESH = 3
"""The turns of a Day count from 0."""
SPARE_DEED_TOKENS = 6
ESCAPE_BONUS = 2
"""The dots that an Escape adds to those written."""
STARTS = 3
INFORMATION_DRAWN = 5
DEEDS_DRAWN = 4
MARKERS = 6
RIVENDELL = "rivendell"
BREE = "bree"
USUAL_FIGURES = "usual"
PAID_BY_CARD = "card"
"""A question from a card's text takes no die, and is not a Nazgûl's action."""
PAID_BY_LORD = "lord"

DICE = 6
SIDES = ("ring", "ring", "sword", "sword", "sorcery", "shadow")
LORD_FACES = ("lord-ring", "lord-sword", "lord-sorcery", "morgul-ring", "sweep", "morgul-shadow")
FACES = tuple(dict.fromkeys(SIDES))
BLANK = "blank"
"""A real die of which the app was told only that it is no Shadow."""

Length = Literal["short", "long"]
JOURNEY_STEPS: dict[Length, int] = {"short": 14, "long": 16}
JOURNEY_LIMIT: dict[Length, int] = {"short": 12, "long": 14}
Kind = Literal["search", "hunt", "perceive"]
Reply = Literal["no", "yes", "here"]
Card = TypeVar("Card")
Pairs = tuple[tuple[str, str], ...]


class Variants(Frozen, frozen=True):
    players: int
    information_given: int
    havens: bool
    history: bool
    board: str = "none"
    draw: str = "box"
    nazgul: bool = False
    deduction: bool = False
    order: str = "free"
    """A saved state that names no order was played freely. A new game always sets it."""
    figures: tuple[int, ...] = ()
    """The Ringwraith player of each Nazgûl, if they have chosen."""

    @property
    def owners(self) -> tuple[int, ...]:
        return self.figures or usual_owners(self.players)


class Die(Frozen, frozen=True):
    face: str
    spent: bool = False


class CompanyCard(Frozen, frozen=True):
    name: str
    flipped: bool = False


class Tile(Frozen, frozen=True):
    value: int | None
    """None for an Eye."""
    red: bool = False


class Journey(Frozen, frozen=True):
    length: Length
    rows: tuple[str, ...] = ()
    """As far as they are known, the start first."""
    havens: tuple[str, ...] = ()
    left_at: int | None = None


class Question(Frozen, frozen=True):
    kind: Kind
    target: str
    paid: tuple[str, ...] = ()


class Moment(Frozen, frozen=True):
    """When a question was asked, in public facts, so that it can be answered again."""

    part: int
    day: int
    turn: int
    track: int
    route: int
    gandalf_entries: int
    """0 when he is not on the map."""


class Answer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    question: Kind
    target: str
    reply: Reply
    information: bool = False
    gandalf: bool = False
    sensed: Literal["frodo", "gandalf", "both"] | None = None


class Figure(Frozen, frozen=True):
    """A tracked Nazgûl, and what it has done this turn."""

    space: str
    moved: bool = False
    acted: bool = False
    done: bool = False
    """Another Nazgûl has been activated since."""
    extra_steps: int = 0


class Marker(Frozen, frozen=True):
    """One of the Ringwraiths' reminder tokens."""

    number: int
    face: str
    on: Literal["space", "region", "step"]
    place: str


class Spend(Frozen, frozen=True):
    """A die spent on something other than a question, which a card may still cancel."""

    face: str
    use: str
    ally: str = ""


class LastingEffect(Frozen, frozen=True):
    card: str
    """`ally` or `sorcery`."""
    place: str = ""
    """A location, an area or a section, if the card names one."""


class CloseCall(Frozen, frozen=True):
    track: int
    kind: str
    """A key of `names.NEAR_MISSES`."""
    place: str


class Recap(Frozen, frozen=True):
    """Part 1, as the table agreed at Bree to see it."""

    journal: tuple[str, ...]
    close_calls: tuple[CloseCall, ...]


def fresh_pool(random: Random, *, with_lord: bool) -> list[str]:
    faces = sorted((random.choice(SIDES) for _die in range(DICE)), key=FACES.index)
    return [*faces, random.choice(LORD_FACES)] if with_lord else faces


def draw_pile(deck: Sequence[Card], discarded: Collection[Card]) -> list[Card]:
    """A deck that has run out is shuffled anew."""
    return [card for card in deck if card not in discarded] or list(deck)


def wraith_role(player: int) -> str:
    return f"wraith-{player}"


def usual_owners(players: int) -> tuple[int, ...]:
    """Of three Ringwraith players, the first has two Nazgûl."""
    return tuple(figure * (players - 1) // NAZGUL + 1 for figure in range(NAZGUL))


def read_owners(players: int, text: str) -> tuple[int, ...]:
    """As in `1233`. Empty unless each Nazgûl has a player, and each player a Nazgûl."""
    is_shared_out = len(text) == NAZGUL and set(text) == set(map(str, range(1, players)))
    return tuple(map(int, text)) if is_shared_out else ()


def figures_of(owners: Sequence[int], player: int) -> list[int]:
    return [number for number, owner in enumerate(owners, 1) if owner == player]


def playing_order(owners: Sequence[int], lead: int) -> list[int]:
    """Round the table from the Lead player, and each player's Nazgûl by their numbers."""
    return sorted(range(1, NAZGUL + 1), key=lambda n: (owners[n - 1] < lead, owners[n - 1]))


def spaces_by_number(figures: Sequence[Figure], owners: Sequence[int], lead: int) -> list[str]:
    """Placing begins with the Lead player. A figure that has yet to come has an empty space."""
    placed = sorted(playing_order(owners, lead)[: len(figures)])
    spaces = {number: figure.space for number, figure in zip(placed, figures, strict=True)}
    return [spaces.get(number, "") for number in range(1, max(placed, default=0) + 1)]


StepName = Literal[
    "starts", "start", "information", "give", "lead", "roll", "reroll",
    "ringbearer", "extra-move", "ringwraiths", "question",
    "encounter", "tiles", "shield", "escape", "rescue", "letter",
    "journey", "rows", "route", "deeds", "gandalf-start", "repel", "flight", "hide",
    "place", "lord", "sweep", "push", "pick-journey", "pick-token",
    "deal-card", "drop-ally", "drop-sorcery", "sorcery", "over",
]  # fmt: skip
