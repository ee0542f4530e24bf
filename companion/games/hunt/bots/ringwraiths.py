"""The Ringwraiths, one Nazgûl after another."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from companion.engine.action import Action, act
from companion.engine.bots.request import Request
from companion.games.hunt.boards.model import Board
from companion.games.hunt.bots.belief import Belief, Sight, believe
from companion.games.hunt.bots.terrain import terrain_of
from companion.games.hunt.deduction.clues import Told, clues_in
from companion.games.hunt.notation import lies_in
from companion.games.hunt.practice_decks import GALLOP_STEPS
from companion.games.hunt.rules import dice
from companion.games.hunt.rules.practice.sorcery import QUESTIONS
from companion.games.hunt.rules.questions import TWO_DICE_POWER
from companion.games.hunt.terms import NIGHT
from companion.games.hunt.views import TableView, WraithView

# In points of Corruption.
FINDING_FRODO_WORTH = 5.0
TILE_WORTH = 1.7
WORTH_PER_BIT_LEARNT = 0.75
TOKEN_CHANCE_WORTH = 0.28
COVERING_HIS_ROAD_WORTH = 1.4
SWORD_DIE_WORTH = 0.9
_CARD_WORTH = {"": 0.12, "dread": 0.2, "gloom": 0.15}
"""Of the cards that need no target, and first of drawing one."""
_SORCERY_DIE = ("sorcery", "sorcery")


def _own(actions: Sequence[Action], number: int, verb: str) -> list[Action]:
    return [action for action in actions if action.words[:2] == (str(number), verb)]


def chase(request: Request, board: Board, places: Sequence[str], random: Random) -> Action:
    """Each rides to the nearest of those places, and asks the best question that it can."""
    view: TableView = request.view
    terrain = terrain_of(board.map(view.part))

    def halves(region: str) -> bool:
        return 0 < sum(lies_in(terrain.chart.area_of.get(p), region) for p in places) < len(places)

    def distance(space: str) -> float:
        return min(terrain.turns_to(place)[space] for place in places) + random.random() / 2

    if view.step == "sorcery":
        casts = [action for action in request.actions if _is_useful(action, places, halves)]
        return random.choice(casts) if casts else act("draw")
    if view.step in ("lord", "drop-sorcery"):
        return request.actions[0]
    if view.step != "ringwraiths":
        return min(request.actions, key=lambda action: distance(action.words[-1]))
    for number in view.figure_order:
        figure = view.nazgul[number - 1]
        moves, hunts = (_own(request.actions, number, verb) for verb in ("move", "hunt"))
        if figure.space in places and hunts and not view.frodo_found:
            return hunts[0]
        if moves and figure.space not in places:
            return min(moves, key=lambda action: distance(action.word(2)))
        searches = [a for a in _own(request.actions, number, "search") if len(a.words) == 3]
        halving = [a for a in _own(request.actions, number, "perceive") if halves(a.word(2))]
        spends = _own(request.actions, number, "spend") if view.cards else []
        if asks := halving + searches + [a for a in spends if a.words[2:] == _SORCERY_DIE]:
            return asks[0]
    return act("end")


def _is_useful(action: Action, places: Sequence[str], halves: Callable[[str], bool]) -> bool:
    card, *target = action.words or ("",)
    if card == "crows":
        return halves(target[0])
    return target[0] in places if target else card in ("dread", "gloom")


def _bits(chance: float) -> float:
    return -sum(share * math.log2(share) for share in (chance, 1 - chance) if 0 < share < 1)


class StrongRingwraiths:
    """It values each Nazgûl's move and question together, and plays the best one first."""

    sight = Sight(horizon=6, routes=400, knows_journeys=True)

    def __init__(self, request: Request, board: Board, random: Random) -> None:
        self.view: TableView = request.view
        self.actions, self.random = request.actions, random
        self.terrain = terrain_of(board.map(self.view.part))
        clues = clues_in(request.seen)
        self.belief: Belief = believe(board, clues, self.sight)
        self.asked = {clue.answer.target for clue in clues.timeline if isinstance(clue, Told)}
        self.found = max(self.belief.ahead[0], key=self.belief.ahead[0].__getitem__, default="")
        self.position = cache(self._position)
        self.best_question = cache(self._best_question)

    def choose(self) -> Action:
        view = self.view
        if view.step == "lord":
            return self.actions[0]
        if view.step == "sorcery":
            return max(self.actions, key=lambda a: self._cast(view.active_nazgul, *a.words))
        if view.step == "drop-sorcery":
            return min(self.actions, key=lambda action: _CARD_WORTH.get(action.word(0), 0.5))
        if view.step != "ringwraiths":
            number = view.shifting[0] if view.shifting else 0
            return max(self.actions, key=lambda action: self.position(number, action.words[-1]))
        gains = {
            a: self._gain(a) + self.random.random() / 1e4
            for a in self.actions
            if a.verb == "nazgul"
        }
        worthwhile = [action for action, gain in gains.items() if gain > 0.005]
        # A figure's turn ends when another one starts, so it finishes first.
        going_on = [action for action in worthwhile if action.word(0) == str(view.active_nazgul)]
        if view.variants.order == "book" and worthwhile:
            due = min((int(action.word(0)) for action in worthwhile), key=view.figure_order.index)
            going_on = [action for action in worthwhile if action.word(0) == str(due)]
        return max(going_on or worthwhile, key=gains.__getitem__, default=act("end"))

    def _gain(self, action: Action) -> float:
        number, verb = int(action.word(0)), action.word(1)
        figure = self.view.nazgul[number - 1]
        here = self.position(number, figure.space)
        if verb == "move":
            then = 0 if figure.acted else self.best_question(number, action.word(2))
            return self.position(number, action.word(2)) + then - here
        rides = [figure.space, *(a.word(2) for a in _own(self.actions, number, "move"))]
        if verb == "spend" and action.word(3) in ("sorcery", "dark", "ally"):
            value = self._card_or_ally(number, action) - self._price_of(action.word(2))
            best_ride = max(self.position(number, space) for space in rides)
            return value + best_ride - here if value > 0 else -1
        if verb == "spend":
            return self._spending(action, rides, lambda space: self.position(number, space)) - here
        if verb == "search" and len(action.words) > 3:
            return -1
        value = self._question(number, verb, action.word(2))
        return (
            value + max(self.position(number, space) for space in rides) - here if value > 0 else -1
        )

    def _spending(
        self, action: Action, rides: list[str], position: Callable[[str], float]
    ) -> float:
        face, use = action.words[2:4]
        if use not in ("step", "dash"):
            return -math.inf
        chart = self.terrain.chart
        further = max(map(position, sorted(chart.within(rides, 1 + (use == "dash"), chart.exits))))
        price = self._price_of(face)
        return further - price - 0.01 if further - price > max(map(position, rides)) else -math.inf

    def _card_or_ally(self, number: int, action: Action) -> float:
        view, chart = self.view, self.terrain.chart
        if action.word(3) == "ally":
            return (
                FINDING_FRODO_WORTH / 2 * self.belief.ahead[0].get(action.word(4), 0)
                if view.cards
                else 0
            )
        if not isinstance(view, WraithView):
            return 0
        near = chart.within([view.nazgul[number - 1].space], 1, view.allies)
        targets = {
            "crows": chart.regions,
            "spy": [place for place in self.belief.passed if place not in view.track_tokens],
            "wolves": [place for place in chart.numbered if place in near],
        }
        return max(
            self._cast(number, card, target)
            for card in ("", *view.hand)
            for target in targets.get(card, [""])
        )

    def _cast(self, number: int, card: str = "", target: str = "") -> float:
        """With no card, the worth of drawing one."""
        if card in QUESTIONS:
            return self._question(number, QUESTIONS[card], target, is_paid_for=True) - 0.2
        if card != "gallop":
            return _CARD_WORTH[card]
        chart, here = self.terrain.chart, self.view.nazgul[number - 1].space
        near, far = (
            max(self.position(number, space) for space in chart.within([here], steps, chart.exits))
            for steps in (1, 1 + GALLOP_STEPS)
        )
        return far - near - 0.2

    def _price_of(self, face: str) -> float:
        return self._price(
            SWORD_DIE_WORTH
            if face in dice.AS_SWORD
            else SWORD_DIE_WORTH / 2
            if face in dice.AS_RING
            else 0
        )

    def _price(self, worth: float) -> float:
        """A die is worth less as the Day runs out."""
        return worth * (NIGHT - self.view.turn) / NIGHT

    def _can_pay(self, faces: Sequence[str]) -> bool:
        has_two = self.view.powers >= TWO_DICE_POWER and len(dice.unspent(self.view.dice)) >= 2
        return has_two or bool(dice.first_unspent(self.view.dice, faces))

    def _best_question(self, number: int, space: str) -> float:
        chart, view = self.terrain.chart, self.view
        values = [0.0]
        if space in chart.numbered and space not in (*view.track_tokens, *view.starts):
            values.append(self._question(number, "search", space))
        if space in chart.numbered and (self._hunts_free(number) or self._can_pay(dice.AS_SWORD)):
            values.append(self._question(number, "hunt", space))
        if self._can_pay(dice.FOR_PERCEPTION):
            regions = (r for r in chart.regions if lies_in(chart.spaces[space].area, r))
            values += (self._question(number, "perceive", region) for region in regions)
        return max(values)

    def _hunts_free(self, number: int) -> bool:
        return self.view.night_move or number == self.view.lord_figure

    def _question(self, number: int, kind: str, target: str, is_paid_for: bool = False) -> float:
        now, chart, view = self.belief.ahead[0], self.terrain.chart, self.view
        if kind == "perceive":
            chance = sum(
                share for place, share in now.items() if lies_in(chart.area_of[place], target)
            )
            pays_dearly = "ring" not in dice.unspent(view.dice)
            price = 0 if is_paid_for else self._price(SWORD_DIE_WORTH if pays_dearly else 0.15)
            return WORTH_PER_BIT_LEARNT * _bits(chance) - price - 0.02
        may_hold_token = (
            view.part == 1 and target in chart.tokens and target not in (*self.asked, *view.found)
        )
        learnt = (
            WORTH_PER_BIT_LEARNT * 0.8 * _bits(self.belief.passed.get(target, 0))
            + TOKEN_CHANCE_WORTH * may_hold_token
        )
        if kind == "search":
            return learnt
        catch = 0 if view.frodo_found else FINDING_FRODO_WORTH * now.get(target, 0)
        is_free = is_paid_for or self._hunts_free(number)
        return learnt + catch - (0 if is_free else self._price(SWORD_DIE_WORTH) + 0.02)

    def _position(self, number: int, space: str) -> float:
        """How much of Frodo's likely road it can get to in time, where the others cannot."""
        view, terrain = self.view, self.terrain
        others = [figure.space for n, figure in enumerate(view.nazgul, 1) if n != number]
        is_near = view.frodo_found and (
            space == self.found or space in terrain.chart.neighbours[self.found]
        )
        value = 0.0
        for moves, shares in enumerate(self.belief.ahead[1:], 1):
            for place, share in shares.items():
                turns = terrain.turns_to(place)
                rivals = sum(turns[other] <= moves for other in others)
                lateness = turns[space] - moves
                in_time = 0.35**lateness if lateness > 0 else 1 - 0.11 * turns[space]
                value += share * in_time * 0.75**moves * 0.7**rivals
        return COVERING_HIS_ROAD_WORTH * value + TILE_WORTH * is_near


class SteadyRingwraiths(StrongRingwraiths):
    """It looks less far, and has not learnt the Journey cards."""

    sight = Sight(horizon=2, routes=30, knows_journeys=False)
