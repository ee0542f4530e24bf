"""Corruption, the ends of both Parts, and what the result earns in War of the Ring."""

from msgspec.structs import replace

from companion.engine.events import Log
from companion.engine.game import Frozen, Result
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, RIVENDELL, WRAITHS

_LATE_STEP = 8


class WarTokens(Frozen, frozen=True):
    free_peoples: int
    shadow: int


def corrupt(state: State, points: int, log: Log) -> State:
    return check_corruption(replace(state, corruption=state.corruption + points), log)


def check_corruption(state: State, log: Log) -> State:
    if state.corruption < state.limit:
        return state
    if state.part == 2:
        return finish(state, "corrupted-in-part-2", log)
    return finish(state, "corrupted-in-rescue" if state.rescued else "corrupted-in-part-1", log)


def finish(state: State, ending: str, log: Log) -> State:
    log.reveal("ended", ending=ending)
    return replace(state, step="over", ending=ending)


def reach_bree(state: State, log: Log) -> State:
    log.reveal("bree", rescued=state.rescued)
    return replace(state, step="letter", resume="", night_move=False, frodo_found=False)


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    return Result(BEARER if state.ending == RIVENDELL else WRAITHS, state.ending)


def war_tokens(state: State) -> WarTokens | None:
    if state.ending is None:
        return None
    if state.ending != RIVENDELL:
        return WarTokens(0, 1 if state.part == 2 and state.track >= _LATE_STEP else 2)
    unflipped = sum(not card.flipped for card in state.company)
    return WarTokens(2 if unflipped >= 3 else 1, 0 if unflipped else 1)
