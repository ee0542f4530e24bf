"""How a game ends, and the score of a two-game match."""

from msgspec.structs import replace

from companion.engine.game import CONCEDED, Result
from companion.games.confrontation.board import MORDOR, SHIRE
from companion.games.confrontation.content import (
    FELLOWSHIP,
    FRODO,
    PER_SIDE,
    SAM,
    SAURON,
    SEATS,
    TILES_OF,
    WITCH_KING,
)
from companion.games.confrontation.rules.state import DEAD, NOBODY, UNPLACED, Ending, State

SHIRE_FALLS_TO = 3


def bearer(state: State) -> int:
    return SAM if state.where[FRODO] == DEAD else FRODO


def win(state: State, side: int, reason: str) -> State:
    """The first ending stands. Points are counted once the last combat is cleared away."""
    return state if state.ending else replace(state, ending=Ending(SEATS[side], reason, 0))


def concede(state: State, side: int) -> State:
    """It ends a match too. What was half done in secret is dropped, so that none of it shows."""
    unready = TILES_OF[state.side] if state.step == "place" else ()
    return replace(
        state,
        step="over",
        ending=Ending(SEATS[1 - side], CONCEDED, 0),
        where=tuple(UNPLACED if tile in unready else at for tile, at in enumerate(state.where)),
        combat=None,
        mover=NOBODY,
        compelled=NOBODY,
        target="",
        card="",
    )


def check_goals(state: State) -> State:
    if state.where[bearer(state)] == MORDOR:
        return win(state, FELLOWSHIP, "mordor")
    if state.where[WITCH_KING] == SHIRE and state.faces[WITCH_KING] == "witch-king-v":
        return win(state, SAURON, "witch-king")
    if state.places(SAURON).count(SHIRE) >= SHIRE_FALLS_TO and not (
        state.rules.fight_first and SHIRE in state.places(FELLOWSHIP)
    ):
        return win(state, SAURON, "shire")
    return state


def scored(state: State, ending: Ending) -> Ending:
    return replace(ending, points=PER_SIDE - state.places(SEATS.index(ending.winner)).count(DEAD))


def score(state: State) -> dict[str, int]:
    """The points of whoever now sits in each seat."""
    points = dict.fromkeys(SEATS, 0)
    if state.first_ending:
        points[SEATS[1 - SEATS.index(state.first_ending.winner)]] += state.first_ending.points
    if state.ending:
        points[state.ending.winner] += state.ending.points
    return points


def result(state: State) -> Result | None:
    if state.step != "over" or not state.ending:
        return None
    if state.rules.games == 1 or state.ending.reason == CONCEDED:
        return Result(state.ending.winner, state.ending.reason)
    points = score(state)
    if len(set(points.values())) == 1:
        return Result(None, "match-tied")
    return Result(max(SEATS, key=points.__getitem__), "match")
