"""Players that see one seat's view, and what that seat has seen. Nothing else reaches them."""

from collections.abc import Iterable, Mapping
from random import Random

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.bots.request import Bots, Effort, Request
from companion.engine.catalogue import MANIFESTS, load_part

LEVELS = ("random", "gentle", "easy", "steady", "strong")


def options_for(game: str, options: Mapping[str, str], levels: Iterable[str]) -> dict[str, str]:
    """The game's options, with whatever those levels need of it switched on."""
    if set(levels) <= {"random"}:
        return dict(options)
    if not MANIFESTS[game].bots:
        raise Refusal(N_("This game has only the level “random”."))
    return dict(_bots_of(game).suited(options))


def choose(request: Request) -> Action:
    """The same request, with its effort in iterations, always gives the same action."""
    if len(request.actions) == 1:
        return request.actions[0]
    random = Random(request.seed)
    if request.level == "random":
        return random.choice(request.actions)
    return _bots_of(request.game).levels[request.level](request, random)


def _bots_of(game: str) -> Bots:
    bots: Bots = load_part(game, MANIFESTS[game].bots)
    return bots


__all__ = ["LEVELS", "Effort", "Request", "choose", "options_for"]
