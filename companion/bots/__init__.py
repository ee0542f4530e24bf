"""Players that see one seat's view, and what that seat has seen. Nothing else reaches them."""

from collections.abc import Mapping
from importlib import import_module
from random import Random
from typing import Any

from companion.bots.request import Bot, Effort, Request
from companion.core.action import Action
from companion.core.errors import Refusal
from companion.core.game import Game
from companion.core.words import N_

LEVELS = ("random", "easy", "strong")
GAMES_WITH_BOTS = ("hunt", "confrontation")


def check_can_play(game: Game[Any], options: Mapping[str, str], level: str) -> None:
    if level == "random":
        return
    if game.id not in GAMES_WITH_BOTS:
        raise Refusal(N_("This game has only the level “random”."))
    import_module(f"companion.bots.{game.id}.levels").check_options(game, options)


def choose(request: Request) -> Action:
    """The same request, with its effort in iterations, always gives the same action."""
    if len(request.actions) == 1:
        return request.actions[0]
    random = Random(request.seed)
    if request.level == "random":
        return random.choice(request.actions)
    bot: Bot = import_module(f"companion.bots.{request.game}.levels").LEVELS[request.level]
    return bot(request, random)


__all__ = ["LEVELS", "Effort", "Request", "check_can_play", "choose"]
