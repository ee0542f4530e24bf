"""Where the `gentle` and `easy` Ringwraiths think that Frodo may be."""

from collections import Counter
from dataclasses import replace

from companion.games.hunt.boards.model import Board
from companion.games.hunt.bots.guesswork import fitting_routes
from companion.games.hunt.deduction.clues import Clue, Clues, Told
from companion.games.hunt.deduction.whereabouts import Deduction
from companion.games.hunt.notation import last_location

REMEMBERED_ANSWERS = 6
LONG_SHOT = 0.3
"""In Part 2, a place is not worth a ride if it has less than this share of the best's chance."""


def without_notes(clues: Clues) -> Clues:
    """The last few answers, and those that left a Track token on the board."""
    told = [clue for clue in clues.timeline if isinstance(clue, Told)]
    fresh = told[-REMEMBERED_ANSWERS:]

    def is_remembered(clue: Clue) -> bool:
        if not isinstance(clue, Told) or clue in fresh:
            return True
        return clue.answer.question != "perceive" and clue.answer.reply != "no"

    return replace(clues, timeline=tuple(filter(is_remembered, clues.timeline)))


def suspected_places(board: Board, clues: Clues) -> tuple[str, ...]:
    if clues.part == 2:
        routes = fitting_routes(board.map(2), clues)
        counts = Counter(last_location(route.rows[: clues.track + 1]) or "" for route in routes)
        if counts:
            least = LONG_SHOT * max(counts.values())
            return tuple(place for place, count in counts.items() if count >= least)
    return Deduction(replace(board, journeys=()), clues).whereabouts.places
