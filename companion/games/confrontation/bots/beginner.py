"""The `gentle` level: it forgets who has been seen, and looks no further than the move in hand."""

from collections.abc import Sequence
from random import Random

from companion.engine.action import Action
from companion.games.confrontation.board import MORDOR
from companion.games.confrontation.bots import instinct
from companion.games.confrontation.content import FELLOWSHIP, TILE_OF
from companion.games.confrontation.rules import endings
from companion.games.confrontation.rules.state import State

_NOISE = 4.0
_OUT_OF_THE_QUESTION = -10.0
_TEXT_CARD_LIKING = 0.5


def pick(state: State, actions: Sequence[Action], random: Random) -> Action:
    if state.step == "card" and not instinct.has_ring(state):
        return max(actions, key=lambda action: _card(state, action) + _NOISE * random.random())
    if state.step == "move":
        return max(actions, key=lambda action: _move(state, action) + _NOISE * random.random())
    return instinct.pick(state, actions, random)


def _card(state: State, action: Action) -> float:
    """It likes a high number, whoever the fighters are, and keeps nothing for later."""
    card = action.words[0]
    if instinct.is_idle(state, card):
        return _OUT_OF_THE_QUESTION
    return 0.3 * int(card) if card.isdigit() else _TEXT_CARD_LIKING


def _move(state: State, action: Action) -> float:
    """It sees a win, and never attacks with the Ring. It does not ask who may attack next."""
    if action.verb != "move":
        return 0.0
    tile, region = TILE_OF[action.words[0]], action.words[1]
    if instinct.is_goal(state, tile, region):
        return instinct.WINNING_SCORE
    is_attack = region in state.places(1 - state.side)
    if state.side == FELLOWSHIP and tile == endings.bearer(state):
        return _OUT_OF_THE_QUESTION if is_attack else 0.0
    return 0.0 if is_attack else -1.0 * (state.side == FELLOWSHIP and region == MORDOR)
