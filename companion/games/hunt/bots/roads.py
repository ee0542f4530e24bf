"""The Journey cards as bit masks, so that an imagined chase can rule them out quickly."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from companion.games.hunt.boards.model import Board, Map
from companion.games.hunt.bots.terrain import terrain_of
from companion.games.hunt.notation import last_location, lies_in
from companion.games.hunt.terms import JOURNEY_STEPS, LAST_STEP, Journey


class Roads:
    """Tables are by step of the movement track. Bit N of a mask is card N."""

    def __init__(self, chart: Map, cards: tuple[Journey, ...]) -> None:
        self.cards, self.terrain = cards, terrain_of(chart)
        steps = range(LAST_STEP + 1)
        self.lasts = [[last_location(c.rows[: n + 1]) or "" for n in steps] for c in self.cards]
        self.regions_at = {
            name: [region for region in chart.regions if lies_in(space.area, region)]
            for name, space in chart.spaces.items()
        }
        self.within: list[dict[str, int]] = [defaultdict(int) for _step in steps]
        """By location or region: the cards on which it holds Frodo's last location."""
        self.passed: list[dict[str, int]] = [defaultdict(int) for _step in steps]
        for index, card in enumerate(self.cards):
            for step in range(JOURNEY_STEPS[card.length]):
                last = self.lasts[index][step]
                for place in (last, *self.regions_at[last]):
                    self.within[step][place] |= 1 << index
                for place in card.rows[: step + 1]:
                    self.passed[step][place] |= 1 << index
        self.suspects = lru_cache(maxsize=20_000)(self._suspects)
        self.nearest = lru_cache(maxsize=100_000)(self._nearest)

    def index(self, card: Journey) -> int:
        return next(index for index, known in enumerate(self.cards) if known.rows == card.rows)

    def mask(self, cards: Iterable[Journey]) -> int:
        return sum(1 << self.index(card) for card in cards)

    def _suspects(self, step: int, mask: int) -> tuple[str, ...]:
        return tuple(p for p, cards in self.within[step].items() if cards & mask and p.isdigit())

    def _nearest(self, space: str, by_night: bool, goals: tuple[str, ...]) -> list[str]:
        """Where a Nazgûl rides to close in on any of them."""
        turns = [self.terrain.turns_to(goal) for goal in goals]
        beside = self.terrain.chart.neighbours[goals[0]] if len(goals) == 1 else {}
        left = {
            ride: min(to_goal[ride] for to_goal in turns) - 0.5 * (ride in beside)
            for ride in self.terrain.rides(space, by_night)
        }
        least = min(left.values())
        return [ride for ride, distance in left.items() if distance == least]


@lru_cache(maxsize=2)
def roads_of(board: Board) -> Roads:
    return Roads(board.map(2), board.journeys)
