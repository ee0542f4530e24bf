"""Where Frodo is likely to be, and to go: the deduction, weighed by what a sensible route is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from companion.games.hunt.boards.model import Board
from companion.games.hunt.bots.guesswork import fitting_routes
from companion.games.hunt.bots.terrain import Standing, Terrain, terrain_of
from companion.games.hunt.deduction.clues import ESCAPE, Clues, Told
from companion.games.hunt.deduction.routes import possible_cards
from companion.games.hunt.deduction.whereabouts import Deduction
from companion.games.hunt.notation import DOT, SLASH, is_exit, last_location, lies_in
from companion.games.hunt.terms import ESCAPE_BONUS, LAST_STEP, Journey

_DETOUR = 0.12
"""How much less likely each wasted step makes a route."""


@dataclass(frozen=True)
class Sight:
    horizon: int
    """How many of Frodo's steps it weighs, counting the one that he is on."""
    routes: int
    """How many it keeps in mind."""
    knows_journeys: bool


@dataclass(frozen=True)
class Belief:
    ahead: tuple[dict[str, float], ...]
    """The chance of each last location now, and after each further move."""
    passed: dict[str, float]


@dataclass(frozen=True)
class _Route:
    standing: Standing
    passed: frozenset[str]


@lru_cache(maxsize=16)
def believe(board: Board, clues: Clues, sight: Sight) -> Belief:
    """It depends on the clues alone, so a turn's many choices share it."""
    if clues.part == 2:
        cards = _journeys(board, clues, sight)
        steps = range(clues.track + 1, clues.track + 1 + sight.horizon)
        lasts = [[last_location(card.rows[:step]) or "" for step in steps] for card in cards]
        return _tally(lasts, [frozenset(card.rows[: clues.track + 1]) for card in cards])
    possible = Deduction(board, clues).whereabouts.places
    terrain, random = terrain_of(board.map(1)), Random(len(clues.timeline))
    routes = _Filter(terrain, clues, sight.routes, random).run()
    # A few routes stand on every possible place, for a Frodo who has done something unlikely.
    routes += [
        _Route((place, 1), frozenset([place]))
        for place in possible
        for _n in range(1 if routes else 8)
    ]
    return _tally(
        [_onward(terrain, r.standing, sight.horizon, random) for r in routes],
        [r.passed for r in routes],
    )


def _journeys(board: Board, clues: Clues, sight: Sight) -> Sequence[Journey]:
    if sight.knows_journeys:
        return sorted(possible_cards(board, clues), key=lambda card: card.rows) or board.journeys
    if routes := fitting_routes(board.map(2), clues):
        return routes[: sight.routes]
    # On a map too cramped for any imagined route, he may stand anywhere.
    return [Journey("long", (place,)) for place in board.map(2).numbered]


def _tally(lasts: Sequence[Sequence[str]], passed: Sequence[frozenset[str]]) -> Belief:
    def shares(counts: Counter[str]) -> dict[str, float]:
        return {place: counts[place] / len(lasts) for place in sorted(counts) if place.isdigit()}

    ahead = tuple(shares(Counter(places)) for places in zip(*lasts, strict=True))
    return Belief(ahead, shares(Counter(place for places in passed for place in places)))


def _liking(terrain: Terrain, before: Standing, after: Standing) -> float:
    return _DETOUR ** max(0, terrain.to_exit(after) + 1 - terrain.to_exit(before))


def _onward(terrain: Terrain, standing: Standing, horizon: int, random: Random) -> list[str]:
    lasts = [standing[0]]
    while len(lasts) < horizon:
        if not is_exit(standing[0]):
            nexts = [terrain.after(standing, entry) for entry in terrain.entries(standing)]
            standing = random.choices(nexts, [_liking(terrain, standing, n) for n in nexts])[0]
        lasts.append(standing[0])
    return lasts


class _Filter:
    """A particle filter over Frodo's journal, which looks ahead to the answers that it must fit."""

    def __init__(self, terrain: Terrain, clues: Clues, most: int, random: Random) -> None:
        self.most = most
        self.terrain, self.clues, self.random = terrain, clues, random
        self.told = [clue for clue in clues.timeline if isinstance(clue, Told)]
        self.barred_until: dict[str, int] = {}
        self.due_by: dict[str, int] = {}
        for clue in self.told:
            answer, track = clue.answer, clue.moment.track
            if answer.question != "perceive" and answer.target in terrain.chart.locations:
                if answer.reply == "no":
                    self.barred_until[answer.target] = track
                else:
                    self.due_by.setdefault(answer.target, track)

    def run(self) -> list[_Route]:
        starts = self.clues.starts or self.terrain.chart.numbered
        routes = Counter(
            _Route((start, 0), frozenset([start]))
            for start in starts
            if start in self.terrain.chart.locations
        )
        weights = {route: 1.0 for route in routes if self._fits(route, 0)}
        for track, kind in enumerate(self.clues.moves, 1):
            weights = self._step(weights, track, kind == ESCAPE)
        return (
            self.random.choices(list(weights), list(weights.values()), k=self.most)
            if weights
            else []
        )

    def _step(
        self, weights: dict[_Route, float], track: int, is_escape: bool
    ) -> dict[_Route, float]:
        terrain, grown = self.terrain, dict[_Route, float]()
        for route, weight in weights.items():
            place, dots = before = route.standing
            entries = (
                (SLASH, *terrain.chart.reach(place, dots + ESCAPE_BONUS))
                if is_escape
                else terrain.entries(before)
            )
            for entry in entries:
                after = before if entry == SLASH else terrain.after(before, entry)
                longer = _Route(
                    after, route.passed if entry in (DOT, SLASH) else route.passed | {entry}
                )
                if not is_exit(after[0]) and self._fits(longer, track):
                    late = max(0, terrain.to_exit(after) + track - LAST_STEP)
                    grown[longer] = (
                        grown.get(longer, 0) + weight * _liking(terrain, before, after) * 0.5**late
                    )
        if len(grown) <= self.most:
            return grown
        return {
            r: float(n)
            for r, n in Counter(
                self.random.choices(list(grown), list(grown.values()), k=self.most)
            ).items()
        }

    def _fits(self, route: _Route, track: int) -> bool:
        place, dots = route.standing
        if self.barred_until.get(place, -1) >= track:
            return False
        for goal, due in self.due_by.items():
            if (
                goal not in route.passed
                and max(1, self.terrain.moves_to(goal)[place] - dots) > due - track
            ):
                return False
        return all(self._agrees(place, clue) for clue in self.told if clue.moment.track == track)

    def _agrees(self, place: str, clue: Told) -> bool:
        answer = clue.answer
        if answer.question == "perceive":
            return lies_in(self.terrain.chart.area_of.get(place), answer.target) == (
                answer.reply == "yes"
            )
        return answer.question == "search" or (place == answer.target) == (answer.reply == "here")
