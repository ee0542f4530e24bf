"""Where the `gentle` and `easy` Ringwraiths think that Frodo may be."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from companion.engine.action import Action
from companion.games.hunt.boards.model import Board
from companion.games.hunt.bots.guesswork import fitting_routes
from companion.games.hunt.deduction.clues import Clue, Clues, Told
from companion.games.hunt.deduction.whereabouts import Deduction
from companion.games.hunt.notation import last_location
from companion.games.hunt.views import TableView

REMEMBERED_ANSWERS = 4
LONG_SHOT = 0.3
"""In Part 2, a place is not worth a ride if it has less than this share of the best's chance."""
MOST_VAGUE_STEPS = 5
PAR = {1: (0.0, 0.0), 2: (2.0, 0.3)}
"""The Corruption of an even game as each Part begins, and what each step adds to it."""
POINTS_A_VAGUE_STEP = 1.5
OVERLOOKED_A_POINT = 0.4
MOST_OVERLOOKED = 0.9


@lru_cache(maxsize=4)
def suspected_places(board: Board, clues: Clues, steps_back: int = 0) -> tuple[str, ...]:
    """With steps back, also where he may have been up to so many steps ago."""
    steps = range(max(0, clues.track - steps_back), clues.track + 1)
    if clues.part == 2 and (routes := fitting_routes(board.map(2), clues)):
        counts = Counter(last_location(r.rows[: step + 1]) or "" for r in routes for step in steps)
        least = LONG_SHOT * max(counts.values())
        return tuple(place for place, count in counts.items() if count >= least)
    unlearnt = replace(board, journeys=())
    then = (Deduction(unlearnt, _as_at(clues, step)).whereabouts.places for step in steps)
    return tuple(dict.fromkeys(place for places in then for place in places))


def vague_places(board: Board, clues: Clues, view: TableView) -> tuple[str, ...]:
    """Like a beginner, it takes no notes, and loses count of Frodo's steps when it is ahead."""
    steps_back = min(MOST_VAGUE_STEPS, round(_lead(view) / POINTS_A_VAGUE_STEP))
    return suspected_places(board, _without_notes(clues), steps_back)


def noticed(view: TableView, actions: Sequence[Action], random: Random) -> Sequence[Action]:
    """When it is ahead, it may overlook that it can Hunt, and Search instead."""
    if random.random() >= min(MOST_OVERLOOKED, OVERLOOKED_A_POINT * _lead(view)):
        return actions
    return [action for action in actions if action.words[1:2] != ("hunt",)]


def _lead(view: TableView) -> float:
    """Maps differ so much that no fixed carelessness gives Frodo a fair game on all of them."""
    at_first, a_step = PAR[view.part]
    return max(0, view.corruption - view.resistance - at_first - a_step * view.track)


def _as_at(clues: Clues, step: int) -> Clues:
    timeline = (c for c in clues.timeline if not isinstance(c, Told) or c.moment.track <= step)
    return replace(clues, track=step, moves=clues.moves[:step], timeline=tuple(timeline))


def _without_notes(clues: Clues) -> Clues:
    """The last few answers, and those that left a Track token on the board."""
    told = [clue for clue in clues.timeline if isinstance(clue, Told)]
    fresh = told[-REMEMBERED_ANSWERS:]

    def is_remembered(clue: Clue) -> bool:
        if not isinstance(clue, Told) or clue in fresh:
            return True
        return clue.answer.question != "perceive" and clue.answer.reply != "no"

    return replace(clues, timeline=tuple(filter(is_remembered, clues.timeline)))
