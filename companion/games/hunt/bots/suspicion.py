"""A rough and fast picture of where the Ringwraiths can think that Frodo is, in bit masks."""

from collections.abc import Iterable
from functools import cache, lru_cache

from companion.games.hunt.bots.terrain import Terrain
from companion.games.hunt.deduction.clues import ESCAPE, Clues, Told
from companion.games.hunt.notation import lies_in
from companion.games.hunt.terms import ESCAPE_BONUS

Levels = list[int]
"""The possible last locations, for each number of dots written since."""
_FARTHEST = 20


class Masks:
    def __init__(self, terrain: Terrain) -> None:
        chart = terrain.chart
        self.terrain = terrain
        self.bit = {place: 1 << index for index, place in enumerate(chart.numbered)}
        self.region = {
            region: self.of(p for p in chart.numbered if lies_in(chart.area_of[p], region))
            for region in chart.regions
        }
        self.regions_at = {
            name: [self.region[r] for r in chart.regions if lies_in(space.area, r)]
            for name, space in chart.spaces.items()
        }
        self.rings = cache(self._rings)
        self.near = cache(self._near)
        self._spread = lru_cache(maxsize=50_000)(self._spread_from)

    def of(self, places: Iterable[str]) -> int:
        return sum(self.bit.get(place, 0) for place in set(places))

    def moved(self, levels: Levels, bonus: int = 0) -> Levels:
        """After one more entry; with a bonus, after an Escape, where the slash keeps the dots."""
        arrived = 0
        for dots, mask in enumerate(levels):
            arrived |= self._spread(mask, dots + bonus)
        if bonus:
            return [arrived | levels[0], *levels[1:]]
        return [arrived, *levels[:-2], levels[-2] | levels[-1]]

    def from_clues(self, clues: Clues, possible: Iterable[str]) -> Levels:
        levels = [self.of(clues.starts or self.bit), *[0] * max(1, self.terrain.most_dots)]
        told = [clue for clue in clues.timeline if isinstance(clue, Told)]
        for track, kind in enumerate(clues.moves, 1):
            levels = self.moved(levels, ESCAPE_BONUS * (kind == ESCAPE))
            for answer in (clue.answer for clue in told if clue.moment.track == track):
                asked = self.region.get(answer.target) or self.bit.get(answer.target, 0)
                if answer.reply == "here" or (answer.question, answer.reply) == ("perceive", "yes"):
                    levels = [mask & asked for mask in levels]
                elif (answer.question, answer.reply) != ("search", "yes"):
                    levels = [mask & ~asked for mask in levels]
        exact = self.of(possible)
        return [mask & exact for mask in levels]

    def _spread_from(self, mask: int, dots: int) -> int:
        places = (place for place, bit in self.bit.items() if mask & bit)
        return self.of(goal for place in places for goal in self.terrain.chart.reach(place, dots))

    def _rings(self, space: str) -> list[int]:
        """The locations that a Nazgûl there needs 0, 1, 2… turns to get to."""
        turns = self.terrain.turns_to(space)
        return [self.of(p for p in self.bit if turns[p] == count) for count in range(_FARTHEST)]

    def _near(self, place: str, moves: int) -> int:
        return self.of(p for p, needed in self.terrain.moves_to(place).items() if needed <= moves)


@lru_cache(maxsize=4)
def masks_of(terrain: Terrain) -> Masks:
    return Masks(terrain)
