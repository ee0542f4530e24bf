"""Every journal that fits the answers, followed at once.

A journal matters only by its last location, its dots, and which of the locations that answered
"yes" it has passed. Each subset of those locations is one bit of an integer, so one `|` or `&`
handles all the journals that end alike.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from companion.games.hunt.boards.model import Map
from companion.games.hunt.deduction.clues import ESCAPE, FREE, Told
from companion.games.hunt.notation import lies_in
from companion.games.hunt.terms import ESCAPE_BONUS, LAST_STEP

ELSEWHERE = "?"
"""Any location that the board lacks."""
Layer = dict[str, int]


@lru_cache(maxsize=4)
def _subsets_holding(count: int) -> tuple[int, ...]:
    """For each of `count` locations, the bits of the subsets that it is in."""
    masks: list[int] = []
    for index in range(count):
        size = 1 << index
        masks = [mask | mask << size for mask in masks] + [((1 << size) - 1) << size]
    return tuple(masks)


def last_locations(
    chart: Map, starts: Sequence[str], moves: Sequence[str], told: Sequence[Told], *, exits: bool
) -> set[str]:
    """Each answer is about Frodo alone. No starts means anywhere. `exits`: he ends on one."""
    return _Walks(chart, starts, told).follow(moves, exits)


class _Walks:
    def __init__(self, chart: Map, starts: Sequence[str], told: Sequence[Told]) -> None:
        self._chart = chart
        self._told: dict[int, list[Told]] = defaultdict(list)
        self._not_until: dict[str, int] = {}
        for clue in told:
            self._told[clue.moment.track].append(clue)
        asked = [clue for clue in told if clue.answer.question != "perceive"]
        for clue in sorted(asked, key=lambda clue: clue.moment.track):
            if clue.answer.reply == "no":
                self._not_until[clue.answer.target] = clue.moment.track
        passed = list(dict.fromkeys(c.answer.target for c in asked if c.answer.reply != "no"))
        passed = passed[: LAST_STEP + 1]
        masks = _subsets_holding(len(passed))
        self._holding = {place: (masks[n], 1 << n) for n, place in enumerate(passed)}
        self._places = {*chart.numbered, *passed, *starts, ELSEWHERE}
        self._starts = starts

    def follow(self, moves: Sequence[str], exits: bool) -> set[str]:
        # Layer N holds the journals with N dots or more since their last location.
        first = self._visited(dict.fromkeys(self._starts or self._places, 1), 0)
        layers = self._sifted([first], 0)
        for step, kind in enumerate(moves, 1):
            leaves = exits and step == len(moves)
            goals = {*self._chart.exits, ELSEWHERE} if leaves else self._places
            arrived = self._visited(self._arrivals(layers, kind, goals), step)
            if leaves:
                return set(arrived)
            for place, journals in layers[0].items():
                arrived[place] = arrived.get(place, 0) | journals
            layers = self._sifted([arrived, *layers[kind == ESCAPE :]], step)
        return set(layers[0])

    def _arrivals(self, layers: list[Layer], kind: str, goals: set[str]) -> Layer:
        chart, bonus = self._chart, ESCAPE_BONUS * (kind == ESCAPE)
        arrived: Layer = defaultdict(int)
        unmapped = 0
        for place, journals in layers[0].items():
            if kind == FREE or not chart.is_charted(place):
                unmapped |= journals
            for goal, between in chart.connections.get(place, {}).items():
                dots = max(0, between - bonus)
                if dots < len(layers) and goal in goals:
                    arrived[goal] |= layers[dots].get(place, 0)
        for goal in goals if unmapped else ():
            if kind == FREE or not chart.is_charted(goal):
                arrived[goal] |= unmapped
        return arrived

    def _visited(self, arrived: Layer, step: int) -> Layer:
        visited = {}
        for place, journals in arrived.items():
            if journals and step > self._not_until.get(place, -1):
                holding, shift = self._holding.get(place, (0, 0))
                visited[place] = (journals & holding) | (journals & ~holding) << shift
        return visited

    def _sifted(self, layers: list[Layer], step: int) -> list[Layer]:
        if step not in self._told:
            return layers
        required, places = -1, set(layers[0])
        for clue in self._told[step]:
            answer = clue.answer
            if answer.question == "perceive":
                places = perceived(self._chart, places, answer.target, answer.reply == "yes")
            elif answer.reply != "no":
                required &= self._holding.get(answer.target, (-1, 0))[0]
                if answer.question == "hunt":
                    here = {answer.target}
                    places = places & here if answer.reply == "here" else places - here
        return [
            {
                p: kept
                for p, journals in layer.items()
                if p in places and (kept := journals & required)
            }
            for layer in layers
        ]


def perceived(chart: Map, places: Iterable[str], region: str, inside: bool) -> set[str]:
    """A location whose area is not known fits either answer."""
    areas = chart.area_of
    return {p for p in places if p not in areas or lies_in(areas[p], region) == inside}
