"""Part 2 for Nazgûl who have not learnt the Journey cards: they imagine routes from the map."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, islice
from random import Random

from companion.games.hunt.boards.model import Map
from companion.games.hunt.bots.roads import Roads
from companion.games.hunt.bots.terrain import FAR, Terrain, terrain_of
from companion.games.hunt.deduction.clues import Clues, Told
from companion.games.hunt.notation import DOT, is_exit
from companion.games.hunt.terms import JOURNEY_STEPS, Journey, Length

_ATTEMPTS = 1500
_OFF_PACE = 0.6
"""How much less likely a place is for each step that it lies off an even pace to Rivendell."""


def fitting_routes(chart: Map, clues: Clues) -> list[Journey]:
    """An older answer that no imagined route fits any more is passed over."""
    roads = _imagined_roads(chart)
    lengths = clues.lengths
    fitting = sum(1 << n for n, card in enumerate(roads.cards) if card.length in lengths)
    for clue in reversed(clues.timeline):
        if isinstance(clue, Told) and clue.moment.route == clues.route:
            for agreeing in _agreeing(roads, clue, clues.havens):
                fitting = fitting & agreeing or fitting
    return [card for n, card in enumerate(roads.cards) if fitting >> n & 1]


def _agreeing(roads: Roads, clue: Told, havens: bool) -> Iterator[int]:
    answer, track = clue.answer, clue.moment.track
    there, passed = (table[track].get(answer.target, 0) for table in (roads.within, roads.passed))
    if answer.question == "perceive":
        if answer.reply == "no" or answer.sensed == "gandalf":
            yield ~there
        elif answer.sensed or not clue.moment.gandalf_entries:
            yield there
        return
    if answer.question == "hunt":
        yield there if answer.reply == "here" else ~there
    if answer.reply != "no":
        yield passed
    else:
        yield ~passed | (there if havens else 0)


@lru_cache(maxsize=2)
def _imagined_roads(chart: Map) -> Roads:
    terrain, random = terrain_of(chart), Random(0)
    away = {place: terrain.to_exit((place, 0)) for place in chart.numbered}
    farthest = max((moves for moves in away.values() if moves < FAR), default=0)
    lengths = islice(cycle(JOURNEY_STEPS), _ATTEMPTS)
    routes = (_walked_back(terrain, length, farthest, random) for length in lengths)
    return Roads(chart, tuple(route for route in routes if route))


def _walked_back(terrain: Terrain, length: Length, farthest: int, random: Random) -> Journey | None:
    """From an exit, and through no place twice. None after a dead end."""
    steps, rows = JOURNEY_STEPS[length], [random.choice(terrain.chart.exits)]
    while len(rows) <= steps:
        ways = [
            (place, dots)
            for place, dots in terrain.chart.connections[rows[-1]].items()
            if place not in rows and not is_exit(place) and len(rows) + dots <= steps
        ]
        if not ways:
            return None
        likings = [
            _OFF_PACE ** abs(terrain.to_exit((place, 0)) - farthest * (len(rows) + dots) / steps)
            for place, dots in ways
        ]
        place, dots = random.choices(ways, likings)[0]
        rows += [*[DOT] * dots, place]
    return Journey(length, tuple(reversed(rows)))
