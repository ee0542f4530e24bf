"""The `strong` Ring-bearer in Part 2: each plan is tried against many imagined flights."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random

from companion.engine.action import Action, act
from companion.engine.bots.halving import best_of
from companion.engine.bots.request import Request
from companion.games.hunt.boards.model import NAZGUL_START, Board
from companion.games.hunt.bots.flight import Flight
from companion.games.hunt.bots.roads import roads_of
from companion.games.hunt.deduction.clues import clues_in
from companion.games.hunt.deduction.routes import possible_cards
from companion.games.hunt.terms import NAZGUL
from companion.games.hunt.views import BearerView

Plan = tuple[Action, ...]
TURNS_AHEAD = 3
TURNS_TO_THE_END = 30
ROUNDS_A_SECOND = 150
"""More trials than this have not been seen to play better."""


class PartTwoPlanner:
    def __init__(self, request: Request, board: Board, random: Random) -> None:
        self.request, self.board, self.random = request, board, random
        self.view: BearerView = request.view
        self.roads = roads_of(board)

    def turn(self) -> Action:
        """Its cards come before Frodo's move, and Gandalf's deeds after his own."""
        view, actions = self.view, self.request.actions
        if not view.moved:
            return self._best([(a,) for a in actions if self._is_worth_trying(a)], TURNS_AHEAD)
        plans: list[Plan] = [(a,) for a in actions if a.verb in ("write", "end", "reveal")]
        if view.gandalf_moved:
            plans += [(action,) for action in actions if action.verb == "rivendell"]
        elif view.fellowship:
            held = {figure.space for figure in view.nazgul}
            plans += [(a, act("reveal")) for (a,) in plans if a.words and a.word(0) in held]
        return self._best(plans, TURNS_AHEAD)

    def route(self) -> Action:
        plans: list[Plan] = [(action,) for action in self.request.actions]
        return self._best(plans, 2 * TURNS_AHEAD, from_next_turn=True)

    def journey(self) -> Action:
        """Gandalf's tokens are not drawn yet, so he is given some."""
        chart, everyone = self.board.map(2), (1 << len(self.board.journeys)) - 1
        starts = chart.all_starts(NAZGUL_START)
        dealt = {act("journey", card.length): card for card in self.view.dealt_journeys}

        def new_trial() -> Callable[[Action], float]:
            seed, (gandalf, *deeds) = self._seed(), self.random.sample(chart.tokens, 4)

            def trial(action: Action) -> float:
                flight = Flight(self.roads, self.view, everyone, seed)
                flight.follow(self.roads.index(dealt[action]))
                flight.spaces = [starts[n % len(starts)] for n in range(NAZGUL)]
                flight.gandalf, flight.deeds = gandalf, list(deeds)
                return flight.chance_after(TURNS_TO_THE_END, from_next_turn=True)

            return trial

        return best_of(dealt, new_trial, self.request.effort)

    @cached_property
    def _suspected(self) -> int:
        return self.roads.mask(possible_cards(self.board, clues_in(self.request.seen)))

    def _seed(self) -> int:
        return self.random.getrandbits(32)

    def _is_worth_trying(self, action: Action) -> bool:
        view = self.view
        if action.words[:1] == ("watchman",):
            return action.word(1) in view.journey[max(0, view.track - 1) : view.track + 3]
        if action.words[:1] == ("thunder",):
            return action.word(1) in ("sword", "shadow")
        return action.verb in ("move", "rest", "play", "use")

    def _best(self, plans: Sequence[Plan], turns: int, *, from_next_turn: bool = False) -> Action:
        def new_trial() -> Callable[[Plan], float]:
            seed = self._seed()

            def trial(plan: Plan) -> float:
                flight = Flight(self.roads, self.view, self._suspected, seed)
                for action in plan:
                    flight.play(action)
                return flight.chance_after(turns, from_next_turn=from_next_turn)

            return trial

        effort = self.request.effort
        return best_of(plans, new_trial, effort, max(1, round(ROUNDS_A_SECOND * effort.seconds)))[0]
