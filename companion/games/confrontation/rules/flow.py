"""Joins the steps, at which someone acts, and runs the stages between them."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import CONCEDED, Step
from companion.games.confrontation.content import FELLOWSHIP, SAURON, SEATS
from companion.games.confrontation.rules import endings, pad, picks, setup, specials, turn
from companion.games.confrontation.rules.combat import (
    abilities,
    cards,
    outcome,
    questions,
    retreats,
)
from companion.games.confrontation.rules.state import NOBODY, State

_STAGES = {
    name: stage
    for module in (setup, turn, picks, pad, abilities, cards, outcome)
    for name, stage in module.STAGES.items()
}
_COMBAT_STEPS = {
    name: step
    for module in (questions, retreats, abilities, cards, outcome)
    for name, step in module.STEPS.items()
}


def run(state: State, log: Log) -> State:
    """Go on until someone has to act, or the game is over."""
    while not state.ending and state.step in _STAGES:
        state = _STAGES[state.step](state, log)
    if not state.ending or state.ending.reason == CONCEDED:
        return state
    ending = endings.scored(state, state.ending)
    if state.combat:
        state = outcome.clear_away(state, log)
    log.reveal("won", side=ending.winner, reason=ending.reason)
    if state.rules.games > 1:
        log.tell("scored", side=ending.winner, points=ending.points)
    last = state.rules.games == 1 or state.first_ending
    return replace(state, step="over" if last else "next", ending=ending, card="", compelled=NOBODY)


def _second_game(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    log.tell("second-game")
    return replace(setup.new_game(state.rules), first_ending=state.ending)


def _with_palantir(step: Step[State]) -> Step[State]:
    """In 2006 Sauron may use it at any of his own choices during his turn."""

    def is_saurons(state: State) -> bool:
        return state.side == SAURON and step.seat_at(state) == SEATS[SAURON]

    def offers(state: State) -> Sequence[Action]:
        if specials.palantir_is_ready(state) and is_saurons(state):
            return [*step.offers(state), *specials.offers(state)]
        return step.offers(state)

    def play(state: State, action: Action, log: Log) -> State:
        if not is_saurons(state):
            raise Refusal(N_("That special card cannot be played now."))
        return specials.play(state, action, log)

    return replace(step, offers=offers, moves={"special": play, **step.moves})


def _with_standing(step: Step[State]) -> Step[State]:
    def offers(state: State) -> Sequence[Action]:
        return list(dict.fromkeys((*step.offers(state), *pad.standing_offers(state))))

    standing = dict.fromkeys(("special", "reveal"), pad.play_standing)
    return replace(
        step, offers=offers, moves={**step.moves, **standing}, open_verbs=tuple(standing)
    )


_COMMON = setup.STEPS | {
    "next": Step(SEATS[FELLOWSHIP], lambda state: (Action("next"),), {"next": _second_game})
}
_MID_TURN = _COMBAT_STEPS | {n: turn.STEPS[n] for n in ("first-move", "second-move", "attack")}
FULL_STEPS = (
    _COMMON | turn.STEPS | picks.STEPS | {n: _with_palantir(step) for n, step in _MID_TURN.items()}
)
PAD_STEPS = _COMMON | pad.STEPS | {n: _with_standing(step) for n, step in _COMBAT_STEPS.items()}


def step_of(state: State) -> Step[State]:
    return (PAD_STEPS if state.rules.pad else FULL_STEPS)[state.step]


def seat_of(state: State) -> str | None:
    return None if state.step == "over" else step_of(state).seat_at(state)
