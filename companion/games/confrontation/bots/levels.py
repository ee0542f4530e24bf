"""The levels of play in The Confrontation."""

from collections.abc import Mapping
from functools import partial
from random import Random

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.bots.request import Bot, Bots, Request
from companion.games.confrontation.bots import instinct, line_up
from companion.games.confrontation.bots.belief import imagine
from companion.games.confrontation.bots.card_play import choose_card
from companion.games.confrontation.bots.search import best_action

_STEPS_BEFORE_PLACING = ("draft", "take", "announce")
_GENTLE_NOISE = 7.0


def suited(options: Mapping[str, str]) -> Mapping[str, str]:
    if options["play"] == "pad":
        raise Refusal(N_("An opponent needs every move to be followed, not the combats alone."))
    return options


def easy(request: Request, random: Random, noise: float = instinct.NOISE) -> Action:
    if request.view.step in _STEPS_BEFORE_PLACING:
        return random.choice([action for action in request.actions if action.verb != "done"])
    state = imagine(request.view, request.seen, random)
    return instinct.pick(state, request.actions, random, noise)


def strong(request: Request, random: Random) -> Action:
    step = request.view.step
    if step in _STEPS_BEFORE_PLACING:
        return easy(request, random)
    if step == "place":
        return line_up.place(request.actions, random)
    return choose_card(request, random) if step == "card" else best_action(request, random)


LEVELS: dict[str, Bot] = {
    "gentle": partial(easy, noise=_GENTLE_NOISE),
    "easy": easy,
    "strong": strong,
}


BOTS = Bots(LEVELS, suited)
