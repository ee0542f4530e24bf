"""Players that see one seat's view, and what that seat has seen. Nothing else reaches them."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from random import Random

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.bots.request import Bot, Effort, Request

LEVELS = ("random", "gentle", "easy", "strong")
GAMES_WITH_BOTS = ("hunt", "confrontation")


def options_for(game: str, options: Mapping[str, str], levels: Iterable[str]) -> dict[str, str]:
    """The game's options, with whatever those levels need of it switched on."""
    if set(levels) <= {"random"}:
        return dict(options)
    if game not in GAMES_WITH_BOTS:
        raise Refusal(N_("This game has only the level “random”."))
    return dict(import_module(f"companion.engine.bots.{game}.levels").suited(options))


def choose(request: Request) -> Action:
    """The same request, with its effort in iterations, always gives the same action."""
    if len(request.actions) == 1:
        return request.actions[0]
    random = Random(request.seed)
    if request.level == "random":
        return random.choice(request.actions)
    bot: Bot = import_module(f"companion.engine.bots.{request.game}.levels").LEVELS[request.level]
    return bot(request, random)


__all__ = ["LEVELS", "Effort", "Request", "choose", "options_for"]
