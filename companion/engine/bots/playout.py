"""Whole games between bots."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from companion.engine.action import Action
from companion.engine.bots import choose
from companion.engine.bots.request import Effort, Request
from companion.engine.events import Log
from companion.engine.game import Game
from companion.engine.options import public_options
from companion.engine.playout import Playout, play_out

S = TypeVar("S")


def play_bots(
    game: Game[S, Any],
    options: Mapping[str, str],
    seed: int,
    levels: Mapping[str, str],
    effort: Effort,
) -> Playout[S]:
    """Seats that are not named play at random."""
    shared, asked = public_options(game.options, options), dict.fromkeys(levels, 0)

    def decide(state: S, seat: str, offers: Sequence[Action], log: Log) -> Action:
        asked[seat] += 1
        seen = [event for event in log if event.is_seen_by(seat)]
        view, own_seed = game.view(state, seat), f"{seed}/{seat}/{asked[seat]}"
        return choose(
            Request(game.id, shared, levels[seat], seat, view, offers, seen, effort, own_seed)
        )

    return play_out(
        game, options, seed, {seat: decide for seat in levels if levels[seat] != "random"}
    )
