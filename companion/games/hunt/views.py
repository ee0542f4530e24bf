"""What each seat may know. Every field is put in by name: nothing is hidden by removal."""

from typing import Any

from msgspec.structs import asdict

from companion.core.game import Frozen, Lights, Side
from companion.games.hunt import journey
from companion.games.hunt.endings import WarTokens, war_tokens
from companion.games.hunt.state import (
    REFRESH,
    Answer,
    CompanyCard,
    Die,
    Figure,
    Journey,
    Marker,
    Question,
    State,
    Tile,
    Variants,
)

_SHADOW_STEPS = (
    *("lead", "roll", "reroll", "ringwraiths", "question", "encounter"),
    *("place", "lord", "sweep"),
)


class TableView(Frozen, frozen=True):
    variants: Variants
    step: str
    part: int
    day: int
    turn: int
    lead: int
    track: int
    moved: bool
    night_move: bool
    drew_ally: bool
    starts: tuple[str, ...]
    corruption: int
    resistance: int
    rescued: bool
    eyes: int
    red_tiles: int
    fellowship: int
    pool: int
    company: tuple[CompanyCard, ...]
    allies: tuple[str, ...]
    found: tuple[str, ...]
    powers: int
    dice: tuple[Die, ...]
    rerolling: tuple[int, ...]
    actions_used: int
    question: Question | None
    answer: Answer | None
    frodo_found: bool
    tiles_due: int
    tiles: tuple[Tile, ...]
    gandalf_moved: bool
    gandalf_revealed: str | None
    gandalf_out: bool
    deeds_done: tuple[str, ...]
    spare_deeds: int
    lord: bool
    lord_hunted: bool
    ending: str | None
    nazgul: tuple[Figure, ...]
    active_nazgul: int
    lord_figure: int
    shifting: tuple[int, ...]
    markers: tuple[Marker, ...]
    track_tokens: dict[str, str]
    war_tokens: WarTokens | None
    tracking: bool
    """The Nazgûl are followed on this Part's map."""
    nazgul_starts: tuple[str, ...]
    dealing: bool
    """The app is to draw a token, a tile or a card."""


class BearerView(TableView, frozen=True):
    journal: tuple[str, ...]
    """Frodo's in Part 1, Gandalf's in Part 2."""
    first_journal: tuple[str, ...]
    areas: dict[str, str]
    needs_area: str | None
    information: tuple[str, ...]
    hidden: tuple[str, ...]
    limit: int
    journey: tuple[str, ...]
    journeys: tuple[Journey, ...]
    known_journeys: tuple[Journey, ...]
    next_row: int
    next_row_is_known: bool
    deeds: tuple[str, ...]
    dealt_tokens: tuple[str, ...]
    dealt_journeys: tuple[Journey, ...]
    reach: tuple[str, ...] = ()
    """Where the map lets Frodo move or Escape now, or in Part 2 Gandalf."""
    reach_is_whole: bool = False
    """If not, the board file may lack a way, and other locations are accepted too."""
    to_exit: int | None = None
    """Frodo's moves to the nearest exit in Part 1, by the ways that the map holds."""
    steps_left: int | None = None


# The table's fields are the allow-list: those before `track_tokens` are copied as they are.
_COPIED = TableView.__struct_fields__[: TableView.__struct_fields__.index("track_tokens")]


def table_view(state: State) -> TableView:
    copied: dict[str, Any] = {name: getattr(state, name) for name in _COPIED}
    return TableView(
        **copied,
        track_tokens=dict(state.track_tokens),
        war_tokens=war_tokens(state),
        tracking=False,
        nazgul_starts=(),
        dealing=False,
    )


def bearer_view(state: State) -> BearerView:
    held = tuple(token for token in state.information if token not in state.found)
    has_card = bool(state.journeys) and state.step != "journey"
    return BearerView(
        **asdict(table_view(state)),
        journal=state.journal if state.part == 1 else state.gandalf,
        first_journal=state.journal,
        areas=state.area_of,
        needs_area=None if state.ending else state.unplaced,
        information=held,
        hidden=tuple(token for token in held if token in state.journal),
        limit=state.limit,
        journey=state.journeys[-1].rows if has_card else (),
        journeys=state.journeys,
        known_journeys=state.known_journeys,
        next_row=state.rows_entered if state.step == "rows" else state.track + 1,
        next_row_is_known=has_card and journey.next_row_is_known(state),
        deeds=state.deeds,
        dealt_tokens=state.dealt_tokens,
        dealt_journeys=state.dealt_journeys,
    )


def lights(table: TableView) -> Lights:
    if table.ending or table.step == "letter":
        return Lights()
    side: Side = "shadow" if table.step in _SHADOW_STEPS else "light"
    in_setup = table.day == 0 and table.turn == REFRESH
    phase = 0 if in_setup else table.turn + 1
    if table.frodo_found:
        return Lights(phase, side, "flashing")
    return Lights(phase, side, "on" if table.night_move else "off")
