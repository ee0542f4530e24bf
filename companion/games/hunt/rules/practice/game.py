"""Hunt for the Ring on a complete board, with the practice cards."""

from collections.abc import Mapping
from functools import lru_cache

from companion.engine.events import Log
from companion.engine.game import Memory
from companion.games.hunt.boards.model import Board
from companion.games.hunt.rules.on_map.game import HuntOnMap
from companion.games.hunt.rules.on_map.wrapping import Steps
from companion.games.hunt.rules.practice import allies, hands, sorcery
from companion.games.hunt.rules.state import State


@lru_cache(maxsize=1)
def with_practice_cards(board: Board) -> "HuntWithCards":
    return HuntWithCards(board, deals=True, tracks=True)


class HuntWithCards(HuntOnMap):
    def _steps_of(self, part: int) -> Steps:
        chart, steps = self.board.map(part), super()._steps_of(part)
        return steps | hands.STEPS | allies.steps(chart, steps) | sorcery.steps(chart)

    def setup(self, options: Mapping[str, str], memory: Memory) -> State:
        return hands.set_up(super().setup(options, memory))

    def _settle(self, before: State, state: State, log: Log) -> State:
        state = sorcery.settle(before, super()._settle(before, state, log))
        return hands.settle(before, state, log)
