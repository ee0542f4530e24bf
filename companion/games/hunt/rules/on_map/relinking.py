"""A wrong link, corrected by the Ring-bearer in mid-game.

He would find it beside his route, so it counts for his secret steps alone. The table's map, its
Nazgûl and its deduction keep to the board as it was.
"""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from companion.engine.action import Action
from companion.engine.events import Event, Log
from companion.games.hunt.boards.links import require_link
from companion.games.hunt.boards.map_reader import MOST_DOTS
from companion.games.hunt.boards.model import Board, Link
from companion.games.hunt.rules.on_map import figures, moves
from companion.games.hunt.rules.on_map.wrapping import note_override
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER

NAME = "link"
SECRET_STEPS = ("ringbearer", "extra-move", "escape", "rescue", "journey", "rows")


def correct(board: Board, state: State, action: Action, log: Log, past: Sequence[Event]) -> State:
    """`link 19 22 path 1`, `link 19 22 road 0`, `link 19 22 none`."""
    one, other = (figures.read_space(board.map(state.part), action.word(n)) for n in (0, 1))
    kind = action.choice(2, ("road", "path", "none"))
    action.at_most(3 if kind == "none" else 4)
    dots = None if kind == "none" else action.number(3, 0, MOST_DOTS)
    link = Link(state.part, one, other, dots, kind == "road")
    require_link(board, state.links, link)
    log.whisper(BEARER, "relinked", **msgspec.to_builtins(link))
    return replace(state, links=(*state.links, link))


def note_move(board: Board, state: State, action: Action, log: Log) -> None:
    """To the replay, which has the board as it was, a move along a new link is an override."""
    if not state.links or action.forced or action.verb not in ("write", "escape"):
        return
    chart, goal = board.map(state.part), action.word(0).upper().lstrip("0")
    place, dots = moves.standing(state)
    is_a_move = state.step in SECRET_STEPS and goal in chart.locations
    if is_a_move and not chart.allows(place, goal, dots):
        secret = "frodo" if state.part == 1 else "gandalf"
        note_override(action.overridden(), log, secret)
