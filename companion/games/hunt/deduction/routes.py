"""Part 2: the Journey cards that fit the answers, each with the places Gandalf could be in."""

from collections import defaultdict
from functools import cache, partial
from math import inf
from typing import NamedTuple

from companion.games.hunt.boards.model import Board
from companion.games.hunt.deduction.clues import (
    FREE,
    RIDE,
    TOKEN,
    Clues,
    GandalfMoved,
    GandalfSeen,
    NewRoute,
    Told,
)
from companion.games.hunt.deduction.walks import ELSEWHERE, perceived
from companion.games.hunt.notation import last_location, lies_in
from companion.games.hunt.terms import Journey, draw_pile

Places = frozenset[str]
Discards = frozenset[int] | None
"""None where they are not followed."""
# Beyond this many possible piles, the discards are forgotten, which can only widen the result.
_MOST_DISCARD_PILES = 200


class _Guess(NamedTuple):
    card: int
    """Its number on the board, from 1. After an override it is 0: the rows may be any."""
    gandalf: Places


Guesses = dict[_Guess, frozenset[Discards]]


def possible_cards(board: Board, clues: Clues) -> set[Journey]:
    """For whole decks, on a route with no override in it."""
    search = _Search(board, clues)
    return {board.journeys[guess.card - 1] for guess in search.run() if guess.card}


class _Search:
    def __init__(self, board: Board, clues: Clues) -> None:
        self._chart, self._clues = board.map(2), clues
        self._cards = {n: c for n, c in enumerate(board.journeys, 1) if c.length in clues.lengths}
        self._anywhere = frozenset((*self._chart.locations, ELSEWHERE))
        known = self._chart.all_tokens if clues.tokens_are_known else ()
        numbered = self._chart.numbered if self._chart.complete and clues.tokens_are_known else ()
        self._tokens = frozenset(known or numbered) or self._anywhere
        self._counts_tokens = bool(known) and clues.counts_tokens
        if self._counts_tokens:
            self._tokens -= {*clues.deeds}
        self._has_just_landed = True
        self._ridden = cache(self._ride)
        self._sensed = cache(partial(perceived, self._chart, self._anywhere))

    def run(self) -> Guesses:
        route, follows_discards = 1, self._clues.dealt and not self._clues.amended
        discards: Discards = frozenset() if follows_discards else None
        guesses = self._drawn({_Guess(0, self._tokens): frozenset([discards])}, route)
        for clue in self._clues.timeline:
            if isinstance(clue, NewRoute):
                route += 1
                guesses = self._drawn(guesses, route)
            else:
                self._count_tokens(guesses, clue)
                guesses = self._narrowed(guesses, clue)
        return guesses

    def _count_tokens(self, guesses: Guesses, clue: Told | GandalfMoved | GandalfSeen) -> None:
        """If he can only have been on one token when he leaves it, that token is gone."""
        if not isinstance(clue, GandalfMoved):
            return
        places = {place for guess in guesses for place in guess.gandalf}
        if self._counts_tokens and self._has_just_landed and len(places) == 1:
            self._tokens -= places
        self._has_just_landed = clue.kind == TOKEN

    def _narrowed(self, guesses: Guesses, clue: Told | GandalfMoved | GandalfSeen) -> Guesses:
        narrowed: Guesses = {}
        fitting: dict[int, Places] = {}
        for (card, places), pasts in guesses.items():
            if isinstance(clue, GandalfMoved):
                places = self._moved(places, clue.kind)
            elif isinstance(clue, GandalfSeen):
                exits = {*self._chart.exits, ELSEWHERE}
                places &= {self._named(clue.location)} if clue.location else exits
            else:
                if card not in fitting:
                    fitting[card] = self._gandalf_given(self._cards.get(card), clue)
                places &= fitting[card]
            if places:
                guess = _Guess(card, places)
                narrowed[guess] = narrowed[guess] | pasts if guess in narrowed else pasts
        return narrowed

    def _named(self, location: str) -> str:
        return location if location in self._chart.locations else ELSEWHERE

    def _drawn(self, guesses: Guesses, route: int) -> Guesses:
        if route in self._clues.free_routes:
            return {_Guess(0, guess.gandalf): frozenset([None]) for guess in guesses}
        is_crowded = (
            len({(g.card, past) for g in guesses for past in guesses[g]}) > _MOST_DISCARD_PILES
        )
        drawn: dict[_Guess, set[Discards]] = defaultdict(set)
        for (old, gandalf), pasts in guesses.items():
            length = self._cards[old].length if old else None
            deck = [n for n, card in self._cards.items() if length in (None, card.length)]
            for past in [None] if is_crowded else pasts:
                discards = past | {old} if old and past is not None else past
                for card in draw_pile(deck, discards or ()):
                    drawn[_Guess(card, gandalf)].add(discards)
        return {guess: frozenset(pasts) for guess, pasts in drawn.items()}

    def _moved(self, places: Places, kind: str) -> Places:
        if kind == RIDE:
            return self._ridden(places)
        return self._anywhere if kind == FREE else self._tokens

    def _ride(self, places: Places) -> Places:
        chart = self._chart
        reached = {goal for place in places for goal in chart.reach(place, inf)}
        if not all(map(chart.is_charted, places)):
            reached.update(goal for goal in self._anywhere if not chart.is_charted(goal))
        return frozenset(reached)

    def _gandalf_given(self, card: Journey | None, clue: Told) -> Places:
        """Where he can be if Frodo follows this card: nowhere, if the card does not fit."""
        answer = clue.answer
        trail = card.rows[: clue.moment.track + 1] if card else ()
        last = last_location(trail)
        if answer.question == "perceive":
            return self._perceived(self._chart.area_of.get(last or ""), clue)
        if card:
            is_last = answer.target == last
            sheltered = is_last and self._clues.havens and answer.target in card.havens
            if answer.question == "hunt" and is_last:
                reply = "here"
            else:
                reply = "yes" if answer.target in trail and not sheltered else "no"
            if reply != answer.reply:
                return frozenset()
        if answer.gandalf:
            return frozenset([self._named(answer.target)])
        is_hunted = answer.question == "hunt" and clue.moment.gandalf_entries
        return self._anywhere - {answer.target} if is_hunted else self._anywhere

    def _perceived(self, frodos_area: str | None, clue: Told) -> Places:
        answer = clue.answer
        if not self._clues.areas_are_known:
            return self._anywhere
        frodo_may = [lies_in(frodos_area, answer.target)] if frodos_area else [False, True]
        places: set[str] = set()
        for frodo, gandalf in _SENSED[answer.sensed or answer.reply]:
            if frodo in frodo_may and clue.moment.gandalf_entries:
                places |= self._sensed(answer.target, gandalf)
            elif frodo in frodo_may and not gandalf:
                return self._anywhere
        return frozenset(places)


# Whether Frodo and Gandalf are in the region, for each thing that a Perception can say.
_SENSED = {
    "no": [(False, False)],
    "yes": [(True, False), (False, True), (True, True)],
    "frodo": [(True, False)],
    "gandalf": [(False, True)],
    "both": [(True, True)],
}
