"""The short list of actions, for the terminal and for random play.

A random player takes each listed action equally often, so a rare one that is always listed cuts
every game short. What is left out here is still accepted, and the screen's menu offers it.
"""

from collections.abc import Iterable

from companion.engine.action import Action, act
from companion.games.sauron.rules.state import State, step_name
from companion.games.sauron.symbols import MAX_NUMBER
from companion.games.sauron.terms import CARDS

LISTED_RIDE = 3
_LONG_RIDES = frozenset(
    act("symbol", f"rider-{distance}") for distance in range(LISTED_RIDE + 1, MAX_NUMBER + 1)
)
_DECLARATIONS = ("finish", "defeat", "victory")
_ESCAPES = ("prevent", "cancel", "target")


def listed(state: State, offers: Iterable[Action]) -> list[Action]:
    return [action for action in offers if not _is_rare(state, action)]


def _is_rare(state: State, action: Action) -> bool:
    if action.verb == "finish" and step_name(state) == "text":
        return not state.ring_used
    if action.verb in _DECLARATIONS:
        return state.phase != CARDS
    if action.verb in _ESCAPES:
        return state.bearer is None
    if action.verb == "token":
        return step_name(state) not in ("turn", "tile", "text")
    # The symbols of a card that lies on the table are a real choice, not examples.
    return action in _LONG_RIDES and step_name(state) != "choose"
