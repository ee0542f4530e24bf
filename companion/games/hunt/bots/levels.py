"""The levels of play in Hunt for the Ring."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.bots.request import Bot, Bots, Effort, Request
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.bots.forgetting import noticed, suspected_places, vague_places
from companion.games.hunt.bots.ringbearer import EasyBearer, GentleBearer, StrongBearer
from companion.games.hunt.bots.ringwraiths import SteadyRingwraiths, StrongRingwraiths, chase
from companion.games.hunt.deduction.clues import clues_in
from companion.games.hunt.terms import BEARER

STEADY_EFFORT = Effort(iterations=40)
"""Counted and not timed, so that it plays alike on every computer."""


def _complete_board(options: Mapping[str, str]) -> Board:
    board = board_of(options)
    if not board or not board.complete:
        raise Refusal(N_("An opponent needs a complete board, such as “practice”."))
    return board


def suited(options: Mapping[str, str]) -> Mapping[str, str]:
    """A bot sees no figures and has no hands, so the app tracks the Nazgûl and draws."""
    _complete_board(options)
    return {**options, "nazgul": "on", "draw": "app"}


def gentle(request: Request, random: Random) -> Action:
    board = _complete_board(request.options)
    if request.seat == BEARER:
        return GentleBearer(request, board, random).choose()
    places = vague_places(board, clues_in(request.seen), request.view)
    actions = noticed(request.view, request.actions, random)
    return chase(replace(request, actions=actions), board, places, random)


def easy(request: Request, random: Random) -> Action:
    board = _complete_board(request.options)
    if request.seat == BEARER:
        return EasyBearer(request, board, random).choose()
    return chase(request, board, suspected_places(board, clues_in(request.seen)), random)


def steady(request: Request, random: Random) -> Action:
    board = _complete_board(request.options)
    if request.seat == BEARER:
        return StrongBearer(replace(request, effort=STEADY_EFFORT), board, random).choose()
    return SteadyRingwraiths(request, board, random).choose()


def strong(request: Request, random: Random) -> Action:
    board = _complete_board(request.options)
    return (StrongBearer if request.seat == BEARER else StrongRingwraiths)(
        request, board, random
    ).choose()


LEVELS: dict[str, Bot] = {"gentle": gentle, "easy": easy, "steady": steady, "strong": strong}


BOTS = Bots(LEVELS, suited)
