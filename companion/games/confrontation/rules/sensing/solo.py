"""Moving a bot's tiles on the sensing board, when nobody at the table may know which is which."""

from collections.abc import Mapping

from companion.games.confrontation.board_report import Lifted
from companion.games.confrontation.content import TILE_OF, side_of
from companion.games.confrontation.rules.state import State


def lifted(state: State, face: str, seen: Mapping[int, str]) -> Lifted | None:
    """What the player has picked up in that piece's region. None if it stands there alone."""
    wanted = TILE_OF[face]
    origin = state.where[wanted]
    beside = [
        t
        for t, place in enumerate(state.where)
        if place == origin and side_of(t) == side_of(wanted)
    ]
    if len(beside) < 2:
        return None
    away = [tile for tile in beside if seen.get(tile) != origin]
    return "this" if away == [wanted] else "another" if away else "none"
