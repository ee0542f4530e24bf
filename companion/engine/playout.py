"""Whole games played without saving anything, for `simulate` and the tests."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from companion.engine.action import Action
from companion.engine.chance import dice_for
from companion.engine.events import Log
from companion.engine.game import CHANCE, Game

S = TypeVar("S")
Player = Callable[[S, str, Sequence[Action], Log], Action]
"""Chooses for a seat. Seats with none play at random."""
MAX_ACTIONS = 20_000


@dataclass(frozen=True)
class Playout(Generic[S]):
    """A game that stalled has a state with no result."""

    state: S
    log: Log


def play_out(
    game: Game[S, Any],
    options: Mapping[str, str],
    seed: int,
    players: Mapping[str, Player[S]] | None = None,
) -> Playout[S]:
    """The options are resolved and complete, and the game is configured by them."""
    state = game.setup(options, {})
    random, log, rolls = Random(seed), Log(), 0
    for _action in range(MAX_ACTIONS):
        seat = game.seat(state)
        if seat == CHANCE:
            action = game.roll(state, dice_for(seed, rolls))
            rolls += 1
        elif offers := game.actions(state):
            player = players.get(seat) if players and seat else None
            action = player(state, seat or "", offers, log) if player else random.choice(offers)
        else:
            break
        state = game.apply(state, action, log)
    return Playout(state, log)
