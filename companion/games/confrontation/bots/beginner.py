"""The `gentle` level: it forgets who has been seen, and looks no further than the move in hand."""

from collections.abc import Sequence
from random import Random

from companion.engine.action import Action
from companion.games.confrontation.board import MORDOR
from companion.games.confrontation.bots import instinct
from companion.games.confrontation.content import FELLOWSHIP, STRENGTH, TILE_OF
from companion.games.confrontation.rules import endings
from companion.games.confrontation.rules.state import State

_NOISE = 4.0
_OUT_OF_THE_QUESTION = -10.0
_CAUTION = 1.0
_BOLDNESS = 0.5
_USUAL_STRENGTH = 2


def pick(state: State, actions: Sequence[Action], random: Random) -> Action:
    if state.step == "move":
        return max(actions, key=lambda action: _move(state, action) + _NOISE * random.random())
    return instinct.pick(state, actions, random)


def _move(state: State, action: Action) -> float:
    """It sees a win, and never attacks with the Ring. It does not ask who may attack next."""
    if action.verb != "move":
        return 0.0
    tile, region = TILE_OF[action.words[0]], action.words[1]
    if instinct.is_goal(state, tile, region):
        return instinct.WINNING_SCORE
    is_attack = region in state.places(1 - state.side)
    if state.side == FELLOWSHIP and tile == endings.bearer(state):
        return _OUT_OF_THE_QUESTION if is_attack else -_CAUTION
    if is_attack:
        return _BOLDNESS * (STRENGTH[action.words[0]] - _USUAL_STRENGTH)
    return -_CAUTION * (state.side == FELLOWSHIP and region == MORDOR)
