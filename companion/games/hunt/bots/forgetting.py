"""Where a `gentle` Ringwraith thinks that Frodo may be. Like a person, it takes no notes."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.events import Event
from companion.games.hunt.boards.model import Board
from companion.games.hunt.deduction.clues import Clue, Told, clues_in
from companion.games.hunt.deduction.routes import possible_cards
from companion.games.hunt.deduction.whereabouts import Deduction

REMEMBERED_ANSWERS = 6
VAGUE_STEPS = 1


def vague_places(board: Board, seen: Sequence[Event]) -> tuple[str, ...]:
    """It remembers the last few answers, and those that left a Track token on the board."""
    clues = clues_in(seen)
    told = [clue for clue in clues.timeline if isinstance(clue, Told)]
    fresh = told[-REMEMBERED_ANSWERS:]

    def is_remembered(clue: Clue) -> bool:
        if not isinstance(clue, Told) or clue in fresh:
            return True
        return clue.answer.question != "perceive" and clue.answer.reply != "no"

    timeline = tuple(filter(is_remembered, clues.timeline))
    clues = replace(clues, timeline=timeline)
    if clues.part == 1:
        return Deduction(board, clues).whereabouts.places
    # It knows the roads that the Journey cards take, but not just how far along Frodo is.
    fitting = Deduction(replace(board, journeys=()), clues).whereabouts.places
    rows = slice(max(0, clues.track - VAGUE_STEPS), clues.track + 1)
    about_there = {row for card in possible_cards(board, clues) for row in card.rows[rows]}
    return tuple(place for place in fitting if place in about_there) or fitting
