"""Hunt for the Ring, bound to a board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from companion.engine.action import Action
from companion.engine.events import Event, Log
from companion.engine.game import Memory, Step
from companion.games.hunt import views
from companion.games.hunt.boards.links import corrected
from companion.games.hunt.boards.model import FRODO_START, NAZGUL_START, Board
from companion.games.hunt.rules.on_map import (
    cards,
    corrections,
    dealing,
    figures,
    moves,
    recording,
    relinking,
    riders,
)
from companion.games.hunt.rules.on_map.wrapping import Steps
from companion.games.hunt.rules.state import State, with_areas
from companion.games.hunt.rules.without_map import Hunt
from companion.games.hunt.terms import BEARER, JOURNEY_STEPS, LAST_STEP


@lru_cache(maxsize=8)
def on_board(board: Board, draw: str, nazgul: str) -> "HuntOnMap":
    return HuntOnMap(board, deals=draw == "app", tracks=nazgul == "on")


@lru_cache(maxsize=4)
def _on_another(game: "HuntOnMap", board: Board, deals: bool, tracks: bool) -> "HuntOnMap":
    return type(game)(board, deals=deals, tracks=tracks)


class HuntOnMap(Hunt):
    def __init__(self, board: Board, *, deals: bool, tracks: bool) -> None:
        self.board = board
        self._deals = deals
        self._tracks = {chart.part: tracks and chart.complete for chart in board.maps}
        self.steps = {part: self._steps_of(part) for part in Hunt.steps}
        relink = {relinking.NAME: partial(relinking.correct, board)}
        self.corrections = corrections.on_map(board, Hunt.corrections) | relink

    def _steps_of(self, part: int) -> Steps:
        chart, steps = self.board.map(part), dict(Hunt.steps[part])
        steps |= moves.checked_steps(chart, steps)
        if part == 2:
            steps |= cards.checked_steps(self.board, steps)
        if self._deals:
            steps |= dealing.dealt_steps(self.board, part, steps)
        if not self._tracks[part]:
            return steps | {"ringwraiths": riders.untracked_step(chart)}
        return (
            steps
            | figures.tracked_steps(chart, steps)
            | {"ringwraiths": riders.tracked_step(chart)}
        )

    def step(self, state: State) -> Step[State]:
        if not state.links or state.step not in relinking.SECRET_STEPS:
            return super().step(state)
        board, tracks = corrected(self.board, state.links), state.variants.nazgul
        return Hunt.step(_on_another(self, board, self._deals, tracks), state)

    def corrector(self, state: State, action: Action) -> str:
        return BEARER if action.word(0) == relinking.NAME else super().corrector(state, action)

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        state = super().setup(options, {} if self.board.practice else memory)
        starts = self.board.map(1).all_starts(FRODO_START) or state.starts
        one, two = (
            tuple(pair for pair in remembered if pair[0] not in chart.area_of)
            for chart, remembered in zip(self.board.maps, state.areas, strict=True)
        )
        variants = replace(
            state.variants,
            board=options["board"],
            draw=options["draw"],
            nazgul=options["nazgul"] == "on",
            deduction=options["deduction"] == "on",
        )
        step = "start" if starts else "starts"
        return replace(state, variants=variants, step=step, starts=starts, areas=(one, two))

    def remember(self, state: State, memory: Memory) -> Memory:
        if self.board.practice:
            return memory
        # The board's own cards need no remembering, and it may not be the published game.
        typed = (card for card in state.journeys if not cards.is_on_board(self.board, card))
        return super().remember(replace(state, journeys=tuple(typed)), memory)

    def apply(self, state: State, action: Action, log: Log) -> State:
        relinking.note_move(self.board, state, action, log)
        after = super().apply(state, action, log)
        if self.board.practice and state.step == "start":
            log.tell("practice")
        if after.part != state.part:
            log.tell("charted", havens=state.variants.havens)
            after = replace(after, nazgul=(), active_nazgul=0, markers=())
        if (
            after.answers_given > state.answers_given
            and after.answer
            and after.answer.reply == "here"
        ):
            after = replace(after, found_at=(*after.found_at, after.answer.target))
        return self._settle(state, after, log)

    def correct(self, state: State, action: Action, log: Log, past: Sequence[Event]) -> State:
        return self._settle(state, super().correct(state, action, log, past), log)

    def _settle(self, before: State, state: State, log: Log) -> State:
        """Do what the table would otherwise be asked for."""
        chart = self.board.map(state.part)
        while (place := state.unplaced) and place in chart.area_of:
            known = (*state.areas[state.part - 1], (place, chart.area_of[place]))
            state = with_areas(state, known)
        if self._tracks[state.part]:
            state = figures.settle(chart, state, log)
        if self._deals:
            state = dealing.settle(self.board, state, log)
        if state.lord_figure and not state.lord:
            state = replace(state, lord_figure=0)
        if state.found_at and not state.frodo_found:
            state = replace(state, found_at=())
        recording.record(before, state, log)
        return state

    def view(self, state: State, seat: str) -> views.TableView:
        chart = self.board.map(state.part)
        view = replace(
            super().view(state, seat),
            tracking=self._tracks[state.part],
            nazgul_starts=chart.all_starts(NAZGUL_START),
            dealing=not state.ending and self.steps[state.part][state.step].dealt,
        )
        if not isinstance(view, views.BearerView):
            return view
        last = JOURNEY_STEPS[state.journeys[-1].length] if state.journeys else LAST_STEP
        chart = corrected(self.board, state.links).map(state.part)
        return replace(
            view,
            links=state.links,
            areas=chart.area_of | view.areas,
            known_journeys=()
            if self._deals
            else cards.known_cards(self.board, state.known_journeys),
            reach=moves.in_reach(chart, state),
            to_exit=moves.to_exit(chart, state),
            steps_left=last - state.track,
        )
