"""Pointing at one of several hidden pieces, which is chance."""

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import CHANCE, Step
from companion.games.confrontation.rules import knowledge, pieces, specials, turn
from companion.games.confrontation.rules.state import Stage, State, go
from companion.games.confrontation.rules.verbs import offer

_PICKED = {"": turn.defend, "king-revealed": specials.compel, "crebain": specials.mark}
"""By the special card in play."""


def _candidates(state: State) -> list[int]:
    foe = 1 - state.side
    tiles = knowledge.hidden_in(state, foe, state.target)
    if state.rules.edition == "2002" and state.combat:
        return tiles + knowledge.revealed_in(state, foe, state.target)
    return tiles


def _point(state: State, log: Log) -> State:
    tiles = _candidates(state)
    return _PICKED[state.card](state, tiles[0], log) if len(tiles) == 1 else go(state, "pick")


def _pick(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    tile = pieces.named_tile(action, 0)
    if tile not in _candidates(state):
        raise Refusal(N_("That is not one of the tiles to pick from."))
    return _PICKED[state.card](state, tile, log)


STAGES: dict[str, Stage] = {"point": _point}
STEPS: dict[str, Step[State]] = {
    "pick": Step(
        CHANCE,
        lambda state: [offer("pick", state.faces[tile]) for tile in _candidates(state)],
        {"pick": _pick},
        private=True,
    )
}
