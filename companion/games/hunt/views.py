"""What each seat may know. Every field is put in by name: nothing is hidden by removal."""

from typing import Literal

from msgspec.structs import asdict

from companion.engine.game import Frozen, Lights, Side
from companion.games.hunt.boards.model import Link
from companion.games.hunt.practice_decks import Cards, CardsView
from companion.games.hunt.rules.endings import WarTokens, war_tokens
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import (
    ESCAPE_BONUS,
    JOURNEY_LIMIT,
    JOURNEY_STEPS,
    NAZGUL,
    NIGHT,
    PART_ONE_LIMIT,
    REFRESH,
    Answer,
    CompanyCard,
    Die,
    Figure,
    Journey,
    LastingEffect,
    Marker,
    Question,
    Recap,
    Spend,
    StepName,
    Tile,
    Variants,
    playing_order,
    spaces_by_number,
)

_SHADOW_STEPS = (
    *("lead", "roll", "reroll", "ringwraiths", "question", "encounter"),
    *("place", "lord", "sweep", "sorcery", "drop-sorcery"),
)


class TableView(Frozen, frozen=True):
    variants: Variants
    step: StepName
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
    merry_came_early: bool
    lasting: tuple[LastingEffect, ...]
    recap: Recap | None
    found: tuple[str, ...]
    powers: int
    dice: tuple[Die, ...]
    rerolling: tuple[int, ...]
    actions_used: int
    last_spend: Spend | None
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
    conceded_by: str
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
    cards: CardsView | None
    """The practice cards, if they are in play."""

    @property
    def limits(self) -> tuple[int, ...]:
        """The Corruption at which Frodo may fall. In Part 2, which of two holds is a secret."""
        if self.part == 1:
            return (PART_ONE_LIMIT,)
        return tuple(limit + self.resistance for limit in JOURNEY_LIMIT.values())

    @property
    def gandalf_is_due(self) -> bool:
        return self.part == 2 and not self.gandalf_out and not self.gandalf_moved

    @property
    def may_rest(self) -> bool:
        return self.step == "ringbearer" and self.turn == NIGHT and not self.moved

    @property
    def may_end_turn(self) -> bool:
        return self.step == "ringbearer" and self.moved and not self.gandalf_is_due

    @property
    def figure_order(self) -> list[int]:
        return self.placing_order if self.variants.order == "book" else list(range(1, NAZGUL + 1))

    @property
    def placing_order(self) -> list[int]:
        return playing_order(self.variants.owners, self.lead)

    @property
    def figure_spaces(self) -> list[str]:
        return spaces_by_number(self.nazgul, self.variants.owners, self.lead)

    @property
    def bonus_dots(self) -> int:
        return ESCAPE_BONUS if self.step == "escape" else 0

    @property
    def figures_to_play(self) -> list[int]:
        """The tracked Nazgûl that have something left to do this turn."""
        figures = ((n, self.nazgul[n - 1]) for n in self.figure_order if n <= len(self.nazgul))
        return [
            number
            for number, figure in figures
            if not figure.done and (not figure.moved or not figure.acted or figure.extra_steps)
        ]

    @property
    def rider(self) -> int:
        """The Nazgûl that is to play in the Ringwraiths' turn, or 0 once all four have."""
        if not self.tracking:
            return next(iter(self.figure_order[self.actions_used :]), 0)
        ready = self.figures_to_play
        return self.active_nazgul if self.active_nazgul in ready else next(iter(ready), 0)

    @property
    def player_due(self) -> int:
        """The Ringwraith player who is to act, or 0 if it is no one of them in particular."""
        if self.step in ("roll", "reroll", "lord"):
            return self.lead
        figure = 0
        if self.step == "place":
            figure = self.placing_order[len(self.nazgul)]
        elif self.step == "sweep":
            figure = self.shifting[0]
        elif self.step == "ringwraiths" and self.variants.order == "book":
            figure = self.rider
        return self.variants.owners[figure - 1] if figure else 0

    @property
    def due(self) -> Literal["frodo", "gandalf"] | None:
        """Whose move the Ring-bearer is to enter."""
        if self.step in ("extra-move", "escape") or (self.step == "ringbearer" and not self.moved):
            return "frodo"
        return "gandalf" if self.step == "ringbearer" and self.gandalf_is_due else None


class WraithView(TableView, frozen=True):
    """Only with the practice cards do the Ringwraiths have a secret."""

    hand: tuple[str, ...]


class BearerView(TableView, frozen=True):
    hand: tuple[str, ...]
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
    deeds: tuple[str, ...]
    dealt_tokens: tuple[str, ...]
    dealt_journeys: tuple[Journey, ...]
    reach: tuple[str, ...] = ()
    """Where the map lets Frodo move or Escape now, or in Part 2 Gandalf."""
    to_exit: int | None = None
    """Frodo's moves to the nearest exit in Part 1, by the ways that the map holds."""
    steps_left: int | None = None
    links: tuple[Link, ...] = ()
    """Those of the board that he has corrected."""

    @property
    def trail(self) -> tuple[str, ...]:
        """Where Frodo has been, on this map and this route."""
        return self.journal if self.part == 1 else self.journey[: self.track + 1]

    @property
    def row_is_asked(self) -> bool:
        """On a card known in part, known rows are asked for too, so that all take equal taps."""
        if self.part == 1 or self.variants.draw == "app":
            return False
        return len(self.journey) < JOURNEY_STEPS[self.journeys[-1].length]


def table_view(state: State, *, tracking: bool = False) -> TableView:
    return TableView(
        variants=state.variants,
        step=state.step,
        part=state.part,
        day=state.day,
        turn=state.turn,
        lead=state.lead,
        track=state.track,
        moved=state.moved,
        night_move=state.night_move,
        drew_ally=state.drew_ally,
        starts=state.starts,
        corruption=state.corruption,
        resistance=state.resistance,
        rescued=state.rescued,
        eyes=state.eyes,
        red_tiles=state.red_tiles,
        fellowship=state.fellowship,
        pool=state.pool,
        company=state.company,
        allies=state.allies,
        merry_came_early=state.merry_came_early,
        lasting=state.lasting,
        recap=state.recap,
        last_spend=state.last_spend,
        found=state.found,
        powers=state.powers,
        dice=state.dice,
        rerolling=state.rerolling,
        actions_used=state.actions_used,
        question=state.question,
        answer=state.answer,
        frodo_found=state.frodo_found,
        tiles_due=state.tiles_due,
        tiles=state.tiles,
        gandalf_moved=state.gandalf_moved,
        gandalf_revealed=state.gandalf_revealed,
        gandalf_out=state.gandalf_out,
        deeds_done=state.deeds_done,
        spare_deeds=state.spare_deeds,
        lord=state.lord,
        lord_hunted=state.lord_hunted,
        ending=state.ending,
        conceded_by=state.conceded_by,
        nazgul=state.nazgul,
        active_nazgul=state.active_nazgul,
        lord_figure=state.lord_figure,
        shifting=state.shifting,
        markers=state.markers,
        track_tokens=dict(state.track_tokens),
        war_tokens=war_tokens(state),
        tracking=tracking,
        nazgul_starts=(),
        dealing=False,
        cards=_cards_view(state.cards) if state.cards else None,
    )


def _cards_view(cards: Cards) -> CardsView:
    return CardsView(
        ally_hand=len(cards.ally.hand),
        sorcery_hand=len(cards.sorcery.hand),
        played_ally=cards.played_ally,
        abilities_used=cards.abilities_used,
    )


def wraith_view(state: State) -> WraithView:
    assert state.cards
    return WraithView(**asdict(table_view(state)), hand=state.cards.sorcery.hand)


def bearer_view(state: State) -> BearerView:
    held = tuple(token for token in state.information if token not in state.found)
    has_card = bool(state.journeys) and state.step != "journey"
    return BearerView(
        **asdict(table_view(state)),
        hand=state.cards.ally.hand if state.cards else (),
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
