"""Distances on a map, as the bots measure them."""

from functools import cache, lru_cache

from companion.games.hunt.boards.model import Map
from companion.games.hunt.notation import DOT
from companion.games.hunt.rules.on_map.figures import NIGHT_STEPS, ROAD_STEPS

FAR = 99
Standing = tuple[str, int]
"""Frodo's last location, and the dots written since."""


class Terrain:
    """Sets are sorted before use, so that a seed gives the same choice in every process."""

    def __init__(self, chart: Map) -> None:
        self.chart = chart
        self.rides = cache(self._rides)
        self.turns_to = cache(self._turns_to)
        self.to_exit = cache(self._to_exit)
        self.entries = cache(self._entries)
        self.moves_to = cache(self._moves_to)
        self.hops_to = cache(self._hops_to)
        self.most_dots = max(max(near.values()) for near in chart.connections.values())

    def after(self, standing: Standing, entry: str) -> Standing:
        return (standing[0], min(standing[1] + 1, self.most_dots)) if entry == DOT else (entry, 0)

    def _rides(self, space: str, by_night: bool = False) -> tuple[str, ...]:
        """Where a Nazgûl can be after its move."""
        chart = self.chart
        near = chart.within([space], NIGHT_STEPS if by_night else 1, chart.exits)
        return tuple(sorted(near | chart.within([space], ROAD_STEPS, chart.exits, by_road=True)))

    def _turns_to(self, goal: str) -> dict[str, int]:
        """From each space, in Daylight moves of a Nazgûl."""
        turns, front = dict.fromkeys(self.chart.spaces, FAR) | {goal: 0}, [goal]
        for space in front:
            for other in self.rides(space):
                if turns[other] == FAR:
                    turns[other] = turns[space] + 1
                    front.append(other)
        return turns

    def _to_exit(self, standing: Standing) -> int:
        moves = self.chart.moves_to_exit(*standing)
        return FAR if moves is None else moves

    def _entries(self, standing: Standing) -> tuple[str, ...]:
        return (DOT, *self.chart.reach(*standing))

    def _hops_to(self, goal: str) -> dict[str, int]:
        """From each location, in moves of Gandalf, whom no dot slows."""
        hops, front = dict.fromkeys(self.chart.locations, FAR) | {goal: 0}, [goal]
        for place in front:
            for other in self.chart.connections[place]:
                if hops[other] == FAR:
                    hops[other] = hops[place] + 1
                    front.append(other)
        return hops

    def _moves_to(self, goal: str) -> dict[str, int]:
        """From each location, in entries of Frodo's journal."""
        moves, front = dict.fromkeys(self.chart.locations, FAR) | {goal: 0}, [goal]
        for place in front:
            for other, dots in self.chart.connections[place].items():
                if moves[place] + dots + 1 < moves[other]:
                    moves[other] = moves[place] + dots + 1
                    front.append(other)
        return moves


@lru_cache(maxsize=4)
def terrain_of(chart: Map) -> Terrain:
    return Terrain(chart)
