"""What each of Frodo's moves is likely to cost, from quick imagined chases to Bree.

Their Nazgûl ride to the nearest suspected place and ask there, but now and then stray. Frodo keeps
to short routes, steps around them while he has steps to spare, and passes his own tokens gladly.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from random import Random

from companion.engine.action import Action
from companion.engine.bots.request import Request
from companion.games.hunt.boards.model import Board
from companion.games.hunt.bots.flight import pay_from_pool
from companion.games.hunt.bots.suspicion import Levels, masks_of
from companion.games.hunt.bots.terrain import Standing, Terrain, terrain_of
from companion.games.hunt.deduction.clues import clues_in
from companion.games.hunt.deduction.whereabouts import deduce
from companion.games.hunt.notation import is_exit, is_location
from companion.games.hunt.rules import dice
from companion.games.hunt.rules.questions import TWO_DICE_POWER
from companion.games.hunt.terms import DICE, ESCAPE_BONUS, LAST_STEP, NIGHT, SIDES
from companion.games.hunt.views import BearerView

# In points of Corruption.
COST_PER_TILE = 1.45
SAVED_BY_CANCELLING = 1.5
COST_PER_TOKEN_FOUND = 0.1
SPARE_STEP_WORTH = 0.03
COST_OF_A_NIGHT_MOVE = 2.2
"""More than its 1: the imagined Frodo is less careful than the bot, so other risks look larger."""
COST_IF_FOUND = 0.75
COST_PER_NAZGUL_ONE_RIDE_AWAY = 0.1
COST_PER_NAZGUL_TWO_RIDES_AWAY = 0.1
COST_PER_STEP_TO_EXIT = 1.2
COST_OF_NO_SPARE_STEP = 0.15

CHANCE_OF_A_STRAY_RIDE = 0.1
SHARE_OF_DANGER_WITH_NO_SWORD = 0.15
_MOST_CHASES = 400


def expected_corruption(
    request: Request, board: Board, moves: Mapping[Action, Standing], random: Random
) -> dict[Action, float]:
    terrain, view = terrain_of(board.map(1)), request.view
    levels = masks_of(terrain).from_clues(
        clues_in(request.seen), deduce(board, request.seen).places
    )
    totals, hopeful = dict.fromkeys(moves, 0.0), list(moves)
    for number in request.effort.rounds(cost=len(moves)):
        # Every move meets the same luck, so that few chases are enough to tell them apart.
        luck = random.random()
        for action in hopeful:
            totals[action] += _Chase(terrain, view, levels, Random(luck)).after(
                action, moves[action]
            )
        best = min(totals[action] for action in hopeful)
        if number % 10 == 9:
            hopeful = [a for a in hopeful if totals[a] - best < 4.5 * (number + 1) ** 0.5]
        if len(hopeful) == 1 or number == _MOST_CHASES:
            break
    return {action: totals[action] if action in hopeful else float("inf") for action in moves}


class _Chase:
    def __init__(self, terrain: Terrain, view: BearerView, levels: Levels, random: Random) -> None:
        self.terrain, self.masks = terrain, masks_of(terrain)
        self.random, self.levels = random, levels
        # The dice have their own generator, so that two chases that differ still roll alike.
        self.dice = Random(random.random())
        self.spaces = [figure.space for figure in view.nazgul]
        self.track, self.turn, self.powers = view.track, view.turn, view.powers
        self.passed = {entry: step for step, entry in enumerate(view.journal) if is_location(entry)}
        self.searched = {*view.track_tokens, *view.starts}
        self.tokens = set(view.information) - set(view.hidden)
        self.cards = sum(not card.flipped for card in view.company)
        self.pool = dice.unspent(view.dice)
        self.standing: Standing = ("", 0)
        self.is_extra_move = view.step == "extra-move"
        self.cost = 0.0

    def after(self, action: Action, standing: Standing) -> float:
        self.standing = standing
        moves = action.verb != "rest"
        if moves:
            self._write(standing, ESCAPE_BONUS * (action.verb == "escape"))
        if self.is_extra_move:
            # The card has told them that he is close, and a dot does not take him away.
            moves, self.cost = False, COST_PER_TILE * bool(standing[1])
        if action.verb == "escape":
            moves = self._begin_next_turn()
        while not self._is_over():
            if self._ringwraiths(hunts_are_free=moves and self.turn == NIGHT):
                self._encounter()
            moves = self._begin_next_turn()
        spare = LAST_STEP - self.track
        return (
            self.cost
            + COST_PER_TILE * self.terrain.to_exit(self.standing)
            - SPARE_STEP_WORTH * spare
        )

    def _is_over(self) -> bool:
        return self.track >= LAST_STEP or is_exit(self.standing[0])

    def _write(self, standing: Standing, bonus: int = 0) -> None:
        self.standing, self.track = standing, self.track + 1
        self.cost += COST_OF_A_NIGHT_MOVE * (self.turn == NIGHT and not bonus)
        if not standing[1]:
            self.passed[standing[0]] = self.track
            self.tokens.discard(standing[0])
        self.levels = self.masks.moved(self.levels, bonus)

    def _begin_next_turn(self) -> bool:
        self.turn = (self.turn + 1) % (NIGHT + 1)
        if not self.turn:
            self.pool = self.dice.choices(SIDES, k=DICE)
        if self.turn == NIGHT or self._is_over():
            return False
        terrain, here = self.terrain, self.standing
        self._write_safest([terrain.after(here, entry) for entry in terrain.entries(here)])
        return True

    def _write_safest(self, standings: Iterable[Standing], bonus: int = 0) -> None:
        threats = self._threats(reduce(or_, self.masks.moved(self.levels, bonus)))
        can_hunt = bonus or "sword" in self.pool or "shadow" in self.pool
        # After the Day's second move he sits through the Night too.
        stays = (self.turn + bool(bonus)) in (NIGHT - 1, NIGHT)

        def dislike(standing: Standing) -> float:
            place, to_exit = standing[0], self.terrain.to_exit(standing)
            late = to_exit + self.track + 1 - LAST_STEP
            turns = self.terrain.turns_to(place)
            danger = COST_IF_FOUND * min(1, threats.get(place, 0)) + sum(
                COST_PER_NAZGUL_ONE_RIDE_AWAY * (turns[space] <= 1)
                + COST_PER_NAZGUL_TWO_RIDES_AWAY * (stays and turns[space] <= 2)
                for space in self.spaces
            )
            delay = (
                COST_PER_STEP_TO_EXIT * to_exit
                + COST_PER_TILE * max(0, late)
                + COST_OF_NO_SPARE_STEP * (late >= 0)
            )
            return (
                delay
                + danger * (1 if can_hunt else SHARE_OF_DANGER_WITH_NO_SWORD)
                + 0.2 * self.random.random()
            )

        self._write(min(standings, key=dislike), bonus)

    def _threats(self, suspected: int) -> dict[str, float]:
        """How likely a Nazgûl is to ask at each place, in their next turn."""
        bit, threats = self.masks.bit, dict[str, float]()
        for space in self.spaces:
            near = [space] if bit.get(space, 0) & suspected else self.terrain.rides(space, False)
            goals = [place for place in near if bit.get(place, 0) & suspected]
            for place in goals:
                threats[place] = threats.get(place, 0) + 1 / len(goals)
        return threats

    def _pay(self, face: str) -> bool:
        return pay_from_pool(self.pool, face, may_pair=self.powers >= TWO_DICE_POWER)

    def _ringwraiths(self, *, hunts_are_free: bool) -> bool:
        is_found, bit = False, self.masks.bit
        for index, space in enumerate(self.spaces):
            suspected = reduce(or_, self.levels)
            has_moved = (
                not bit.get(space, 0) & suspected or self.random.random() < CHANCE_OF_A_STRAY_RIDE
            )
            if has_moved:
                space = self._ride(space, suspected)
            if (
                not is_found
                and bit.get(space, 0) & suspected
                and (hunts_are_free or self._pay("sword"))
            ):
                is_found = space == self.standing[0]
                self._keep(bit[space] if is_found else ~bit[space])
                self._look_around(space)
            else:
                self._ask(space, suspected)
            suspected = reduce(or_, self.levels)
            if not has_moved and not bit.get(space, 0) & suspected:
                space = self._ride(space, suspected)
            self.spaces[index] = space
        return is_found

    def _ride(self, space: str, suspected: int) -> str:
        rings, luck = self.masks.rings, self.random.random
        best, nearest = space, 99.0
        for ride in self.terrain.rides(space, self.turn == NIGHT):
            distance = luck()
            for ring in rings(ride):
                if ring & suspected or distance > nearest:
                    break
                distance += 1
            if distance < nearest and ride != space:
                best, nearest = ride, distance
        return best

    def _ask(self, space: str, suspected: int) -> None:
        for region in self.masks.regions_at[space]:
            if suspected & region and suspected & ~region and self._pay("ring"):
                self._keep(region if self.masks.bit[self.standing[0]] & region else ~region)
                return
        if space in self.masks.bit and space not in self.searched:
            self._look_around(space)

    def _look_around(self, place: str) -> None:
        if place in self.passed:
            self.searched.add(place)
            self._keep(self.masks.near(place, self.track - self.passed[place] + 1))
            return
        self._keep(~self.masks.bit[place])
        if place in self.tokens:
            self.tokens.remove(place)
            self.powers, self.cost = self.powers + 1, self.cost + COST_PER_TOKEN_FOUND

    def _keep(self, kept: int) -> None:
        self.levels = [mask & kept for mask in self.levels]

    def _encounter(self) -> None:
        place, dots = self.standing
        beside = self.terrain.chart.neighbours[place]
        tiles = sum(space == place or space in beside for space in self.spaces)
        self.cost += max(0.3, COST_PER_TILE * tiles - SAVED_BY_CANCELLING * bool(self.cards))
        self.cards = max(0, self.cards - 1)
        escapes = (
            (goal, 0)
            for goal in self.terrain.chart.reach(place, dots + ESCAPE_BONUS)
            if not is_exit(goal)
        )
        self._write_safest(escapes, ESCAPE_BONUS)
