"""The Ring-bearer's turn, in both Parts, and the extra moves that cards give."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Move, Step
from companion.games.hunt.notation import read_entry
from companion.games.hunt.rules import endings, fellowship, gandalf, journal, journey
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, NIGHT


def _frodo_offers(state: State) -> Sequence[Action]:
    return journal.WRITES if state.part == 1 else journey.move_offers(state)


def gandalf_must_move(state: State) -> bool:
    return state.part == 2 and not state.gandalf_out and not state.gandalf_moved


def _offers(state: State) -> list[Action]:
    if not state.moved:
        offers = list(_frodo_offers(state))
        if state.turn == NIGHT:
            offers.append(act("rest"))
    else:
        offers = list(gandalf.WRITES) if gandalf_must_move(state) else [act("end")]
    if state.fellowship and not state.drew_ally:
        offers.append(act("draw"))
    return offers + gandalf.offers(state) if state.part == 2 else offers


def _step_forward(state: State, action: Action, log: Log, *, by_night: bool) -> State:
    entry = ""
    if state.part == 1:
        action.at_most(1)
        entry = read_entry(action.word(0))
    else:
        state = journey.read_move(state, action)
    if by_night:
        # Corruption comes first, so Frodo can fall on his last move.
        log.tell("night-move")
        state = endings.corrupt(replace(state, night_move=True), 1, log)
        if state.ending:
            return state
    return journal.write(state, entry, log) if state.part == 1 else journey.advance(state, log)


def _move(state: State, action: Action, log: Log) -> State:
    action.require(not state.moved, N_("Frodo moves or rests once a turn, unless a card says so."))
    return _step_forward(replace(state, moved=True), action, log, by_night=state.turn == NIGHT)


def _extra_move(state: State, action: Action, log: Log) -> State:
    return _step_forward(replace(state, step=state.resume, resume=""), action, log, by_night=False)


def _rest(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(not state.moved, N_("Frodo moves or rests once a turn, unless a card says so."))
    action.require(state.turn == NIGHT, N_("Frodo may rest only at Night."))
    log.tell("rested")
    return replace(state, moved=True)


def _end(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.moved, N_("Frodo must move before the turn ends, or rest if it is Night."))
    action.require(not gandalf_must_move(state), N_("Gandalf moves in every turn."))
    return replace(state, step="ringwraiths")


_OPEN_VERBS = ("rest", "draw", "end")
_ALWAYS: dict[str, Move[State]] = {"rest": _rest, "draw": fellowship.draw_ally, "end": _end}
_PART_TWO: dict[str, Move[State]] = {
    "row": _move,
    "move": _move,
    "write": gandalf.ride,
    "deed": gandalf.do_deed,
    "rivendell": gandalf.enter_rivendell,
    "reveal": gandalf.reveal,
}
STEPS_BY_PART: dict[int, dict[str, Step[State]]] = {
    1: {
        "ringbearer": Step(
            BEARER, _offers, {"write": _move, **_ALWAYS}, private=True, open_verbs=_OPEN_VERBS
        ),
        "extra-move": Step(BEARER, _frodo_offers, {"write": _extra_move}, private=True),
    },
    2: {
        "ringbearer": Step(
            BEARER, _offers, _PART_TWO | _ALWAYS, private=True, open_verbs=_OPEN_VERBS
        ),
        "extra-move": Step(
            BEARER, _frodo_offers, {"row": _extra_move, "move": _extra_move}, private=True
        ),
    },
}
