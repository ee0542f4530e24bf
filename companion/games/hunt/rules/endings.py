"""Corruption, the ends of both Parts, and what the result earns in War of the Ring."""

from msgspec.structs import replace

from companion.engine.events import Log
from companion.engine.game import CONCEDED, Frozen, Result
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, BREE, RIVENDELL, WRAITHS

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


def concede(state: State, seat: str, log: Log) -> State:
    return replace(state, step="over", ending=CONCEDED, conceded_by=seat, question=None)


def reach_bree(state: State, log: Log) -> State:
    log.reveal("bree", rescued=state.rescued)
    return replace(state, step="letter", resume="", night_move=False, frodo_found=False)


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    if state.ending == BREE:
        return Result(None, BREE)
    has_frodo_won = state.ending == RIVENDELL or state.conceded_by == WRAITHS
    return Result(BEARER if has_frodo_won else WRAITHS, state.ending)


def war_tokens(state: State) -> WarTokens | None:
    if state.ending in (None, BREE, CONCEDED):
        return None
    if state.ending != RIVENDELL:
        return WarTokens(0, 1 if state.part == 2 and state.track >= _LATE_STEP else 2)
    unflipped = sum(not card.flipped for card in state.company)
    return WarTokens(2 if unflipped >= 3 else 1, 0 if unflipped else 1)
