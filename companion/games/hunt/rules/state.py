"""Everything that a game of Hunt for the Ring knows, secrets included."""

from typing import Literal

from msgspec.structs import replace

from companion.engine.game import Frozen
from companion.games.hunt.boards.model import Link
from companion.games.hunt.notation import is_exit, is_location
from companion.games.hunt.practice_decks import Cards
from companion.games.hunt.terms import (
    JOURNEY_LIMIT,
    PART_ONE_LIMIT,
    REFRESH,
    SPARE_DEED_TOKENS,
    Answer,
    CompanyCard,
    Die,
    Figure,
    Journey,
    LastingEffect,
    Marker,
    Pairs,
    Question,
    Recap,
    Spend,
    StepName,
    Tile,
    Variants,
)


class State(Frozen, frozen=True):
    variants: Variants
    step: StepName
    pool: int
    areas: tuple[Pairs, Pairs]
    known_journeys: tuple[Journey, ...]
    starts: tuple[str, ...]
    starts_taught: bool = False
    areas_taught: tuple[tuple[Literal[1, 2], str, str], ...] = ()
    resume: str = ""
    """The step that a card's effect has interrupted."""
    ending: str | None = None
    conceded_by: str = ""

    part: Literal[1, 2] = 1
    day: int = 0
    turn: int = REFRESH
    lead: int = 1
    track: int = 0
    moved: bool = False
    night_move: bool = False
    drew_ally: bool = False

    corruption: int = 0
    part_one_corruption: int | None = None
    rescued: bool = False
    eyes: int = 0
    red_tiles: int = 0
    fellowship: int = 0
    company: tuple[CompanyCard, ...] = tuple(map(CompanyCard, ("frodo", "sam", "pippin")))
    allies: tuple[str, ...] = ()
    merry_came_early: bool = False
    lasting: tuple[LastingEffect, ...] = ()
    recap: Recap | None = None

    journal: tuple[str, ...] = ()
    information: tuple[str, ...] = ()
    """The tokens drawn, those given or found too."""
    found: tuple[str, ...] = ()
    powers: int = 0

    dice: tuple[Die, ...] = ()
    rerolling: tuple[int, ...] = ()
    actions_used: int = 0
    last_spend: Spend | None = None
    question: Question | None = None
    answer: Answer | None = None
    answers_given: int = 0
    track_tokens: Pairs = ()
    """Location, and the side that shows: `eye` or `sword`."""

    frodo_found: bool = False
    tiles_due: int = 0
    tiles: tuple[Tile, ...] = ()
    tiles_out: tuple[Tile, ...] = ()
    lord_involved: bool = False

    journeys: tuple[Journey, ...] = ()
    """The current card is the last."""
    rows_entered: int = 0
    gandalf: tuple[str, ...] = ()
    gandalf_moved: bool = False
    gandalf_revealed: str | None = None
    gandalf_out: bool = False
    deeds: tuple[str, ...] = ()
    deeds_done: tuple[str, ...] = ()
    deeds_used: tuple[str, ...] = ()
    spare_deeds: int = SPARE_DEED_TOKENS
    resistance: int = 0
    lord: bool = False
    lord_hunted: bool = False

    # With a map only.
    nazgul: tuple[Figure, ...] = ()
    active_nazgul: int = 0
    """Figures are numbered from 1, and 0 is none."""
    lord_figure: int = 0
    shifting: tuple[int, ...] = ()
    """The figures that a Sweep or Gandalf has yet to move."""
    found_at: tuple[str, ...] = ()
    markers: tuple[Marker, ...] = ()
    dealt_tokens: tuple[str, ...] = ()
    dealt_journeys: tuple[Journey, ...] = ()
    links: tuple[Link, ...] = ()
    cards: Cards | None = None
    """The practice cards, if they are in play."""

    @property
    def trail(self) -> tuple[str, ...]:
        """Where Frodo has been, on this map and this route."""
        if self.part == 1:
            return self.journal
        if self.step == "journey" or not self.journeys:
            return ()
        return self.journeys[-1].rows[
            : self.rows_entered if self.step == "rows" else self.track + 1
        ]

    @property
    def area_of(self) -> dict[str, str]:
        return dict(self.areas[self.part - 1])

    @property
    def limit(self) -> int:
        if self.part == 1:
            return PART_ONE_LIMIT
        return (
            JOURNEY_LIMIT[self.journeys[-1].length if self.journeys else "long"] + self.resistance
        )

    @property
    def unplaced(self) -> str | None:
        """A written location whose area a Perception could need, and which is not known yet."""
        known = self.area_of
        frodo = [entry for entry in self.trail if is_location(entry) and not is_exit(entry)]
        gandalf = () if self.gandalf_out else self.gandalf
        return next((place for place in (*frodo, *gandalf) if place not in known), None)


def with_pair(pairs: Pairs, key: str, value: str) -> Pairs:
    return tuple({**dict(pairs), key: value}.items())


def with_areas(state: State, areas: Pairs) -> State:
    """Replace what is known of this Part's areas."""
    one, two = state.areas
    return replace(state, areas=(areas, two) if state.part == 1 else (one, areas))
