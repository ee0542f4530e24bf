"""The levels of play in The Confrontation."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.bots.request import Bot, Bots, Effort, Request
from companion.games.confrontation.bots import beginner, instinct, line_up
from companion.games.confrontation.bots.belief import imagine
from companion.games.confrontation.bots.card_play import choose_card
from companion.games.confrontation.bots.search import best_action

_STEPS_BEFORE_PLACING = ("draft", "take", "announce")
_FAR_WORSE = 6.0
"""By instinct's scores: an attack with the Ring, or any other move when one wins."""


class _Sight(NamedTuple):
    """Work, not time, so that a level plays alike on any computer."""

    choices: int
    trials: int
    care: float
    """The share of its choices in which it remembers to look ahead."""


_EASY_SIGHT = _Sight(choices=2, trials=2, care=0.6)
_STEADY_SIGHT = _Sight(choices=5, trials=20, care=1.0)


def suited(options: Mapping[str, str]) -> Mapping[str, str]:
    if options["play"] == "pad":
        raise Refusal(N_("An opponent needs every move to be followed, not the combats alone."))
    return options


def gentle(request: Request, random: Random) -> Action:
    return beginner.pick(imagine(request.view, request.seen, random), request.actions, random)


def easy(request: Request, random: Random) -> Action:
    return _glance(request, random, _EASY_SIGHT)


def steady(request: Request, random: Random) -> Action:
    if request.view.step == "place":
        return line_up.place(request.actions, random)
    return _glance(request, random, _STEADY_SIGHT)


def _glance(request: Request, random: Random, sight: _Sight) -> Action:
    """It tries the few choices that catch its eye, to the end of the turn."""
    state = imagine(request.view, request.seen, random)
    if state.step in ("place", "card") or random.random() > sight.care:
        return instinct.pick(state, request.actions, random)
    scores = dict(zip(request.actions, instinct.scores(state, request.actions), strict=True))
    liked = sorted(scores, key=lambda action: -scores[action] - instinct.NOISE * random.random())
    noticed = [a for a in liked[: sight.choices] if scores[a] > scores[liked[0]] - _FAR_WORSE]
    narrowed = replace(request, actions=noticed, effort=Effort(iterations=sight.trials))
    return best_action(narrowed, random, turns_ahead=1)


def strong(request: Request, random: Random) -> Action:
    step = request.view.step
    if step == "place":
        return line_up.place(request.actions, random)
    return choose_card(request, random) if step == "card" else best_action(request, random)


def _play(level: Bot, request: Request, random: Random) -> Action:
    """What every level does alike."""
    if request.view.step in _STEPS_BEFORE_PLACING:
        return random.choice([action for action in request.actions if action.verb != "done"])
    if _ring_can_slip_away(request):
        ways_out = [action for action in request.actions if action.verb != "pass"]
        request = replace(request, actions=ways_out)
    return level(request, random)


def _ring_can_slip_away(request: Request) -> bool:
    """Standing would stake the game on the cards, and a play-out's foe guesses them too badly."""
    is_free = request.view.step in ("flee", "bodyguard") and request.view.combat.exits
    return bool(is_free) and request.view.fighter == "frodo"


LEVELS: dict[str, Bot] = {
    level.__name__: partial(_play, level) for level in (gentle, easy, steady, strong)
}
BOTS = Bots(LEVELS, suited)
