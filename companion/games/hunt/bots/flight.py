"""An imagined stretch of Part 2, and the Ring-bearer's chance of winning at the end of it.

Its Nazgûl know every Journey card. They ride to the nearest place that fits the answers, Hunt there
if they can, and otherwise ask what rules most cards out.
"""

import math
from random import Random

from companion.engine.action import Action
from companion.games.hunt.bots.roads import Roads
from companion.games.hunt.notation import is_exit
from companion.games.hunt.practice_decks import ABILITY_COSTS, HEALS, TOKEN_COSTS
from companion.games.hunt.rules import dice
from companion.games.hunt.rules.questions import TWO_DICE_POWER
from companion.games.hunt.terms import DICE, JOURNEY_LIMIT, JOURNEY_STEPS, NIGHT, SIDES
from companion.games.hunt.views import BearerView

# In points of Corruption.
COST_PER_STEP_LEFT = 0.9
COMPANY_CARD_WORTH = 1.6
TOKEN_WORTH = 0.4
POOL_PLACE_WORTH = 0.5
GANDALF_GOAL_WORTH = 0.85
DECOY_WORTH_PER_STEP = 0.05
COST_IF_PINPOINTED = 2.0
CARD_WORTH = {
    "hollow-tree": 2.5,
    "crossroads": 0.9,
    "shortcut": 0.35,
    "thunder": 0.4,
    "watchman": 0.5,
    "hearth": 1.7,
    "false-trail": 0.2,
}
_TILES = (0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, None, None, None, None, None)
"""A rough bag, which does for any board."""
_CHANCE_OF_A_STRAY_RIDE = 0.1
_COST_PER_GANDALF_HOP = 0.08


class Flight:
    def __init__(self, roads: Roads, view: BearerView, suspected: int, seed: int) -> None:
        self.roads, self.terrain, self.suspected = roads, roads.terrain, suspected
        # The dice have their own generator, so that two flights that differ still roll alike.
        self.random, self.dice = Random(seed), Random(-seed - 1)
        self.track, self.turn, self.powers = view.track, view.turn, view.powers
        self.corruption, self.eyes, self.resistance = view.corruption, view.eyes, view.resistance
        self.moved, self.by_night = view.moved, view.night_move
        self.spaces = [figure.space for figure in view.nazgul]
        self.lord, self.pool = view.lord_figure - 1, dice.unspent(view.dice)
        self.company = sum(not card.flipped for card in view.company)
        self.tokens, self.most_tokens, self.hand = view.fellowship, view.pool, list(view.hand)
        self.allies, self.revealed = set(view.allies), view.gandalf_revealed
        self.gandalf = "" if view.gandalf_out else "".join(view.journal[-1:])
        self.deeds, self.gandalf_moved = list(view.deeds), view.gandalf_moved
        self.card, self.last_step, self.limit = 0, 0, 0
        if view.journeys:
            self.follow(roads.index(view.journeys[-1]))

    def follow(self, card: int) -> None:
        length = self.roads.cards[card].length
        self.card, self.last_step, self.limit = card, JOURNEY_STEPS[length], JOURNEY_LIMIT[length]

    def play(self, action: Action) -> None:
        verb, word = action.verb, "".join(action.words[:1])
        if verb in ("move", "rest"):
            self._move(rests=verb == "rest")
        elif verb == "write":
            self._ride_to(word)
        elif verb == "reveal":
            self._reveal()
        elif verb == "rivendell":
            self.gandalf, self.resistance = "", self.resistance + 1
        elif verb == "reroute":
            self._reroute(steps_back=1)
        elif verb in ("play", "use"):
            self._play_card(word, "".join(action.words[1:]))

    def chance_after(self, turns: int, *, from_next_turn: bool = False) -> float:
        if from_next_turn:
            self._next_turn()
        for _turn in range(turns):
            self._finish_own_turn()
            if self._is_over():
                break
            if self._ringwraiths():
                self._encounter()
            self._next_turn()
        return self._chance()

    # The Ring-bearer.

    def _move(self, *, rests: bool) -> None:
        self.moved, self.by_night = True, self.turn == NIGHT and not rests
        self.track += not rests
        self.corruption += self.by_night

    def _play_card(self, card: str, target: str) -> None:
        self.tokens -= TOKEN_COSTS.get(card, 0) + ABILITY_COSTS.get(card, 0)
        if card in self.hand:
            self.hand.remove(card)
        if card in ("shortcut", "strider", "hollow-tree"):
            self.track += 1
        elif card in HEALS:
            self.corruption = max(0, self.corruption - HEALS[card])
        elif card == "watchman":
            self.allies.add(target)
        elif card in ("thunder", "merry"):
            self.pool.remove(target or "ring")
        elif card == "crossroads":
            self._reroute(steps_back=0)
        elif card == "frodo":
            self.pool = [self.random.choice(SIDES) if f == "sword" else f for f in self.pool]

    def _reroute(self, steps_back: int) -> None:
        cards = self.roads.cards
        deck = [n for n, card in enumerate(cards) if card.length == cards[self.card].length]
        self.card = self.random.choice([n for n in deck if n != self.card])
        self.track, self.suspected = max(0, self.track - steps_back), (1 << len(cards)) - 1

    def _finish_own_turn(self) -> None:
        if not self.moved and not self._is_over():
            self._move(rests=self.turn == NIGHT and self.track + 1 < self.last_step)
        if self.gandalf and not self.gandalf_moved:
            rides = self.terrain.chart.connections[self.gandalf]
            self._ride_to(min(rides, key=self._hops_to_a_goal))

    def _hops_to_a_goal(self, place: str) -> int:
        goals = self.deeds or self.terrain.chart.exits
        return min(self.terrain.hops_to(goal)[place] for goal in goals)

    def _ride_to(self, place: str) -> None:
        self.gandalf, self.gandalf_moved = place, True
        if place in self.deeds:
            self.deeds.remove(place)
            self.resistance += 1

    def _reveal(self) -> None:
        self.revealed = self.gandalf
        self.tokens, self.most_tokens = self.tokens - 1, self.most_tokens - 1
        turns = self.terrain.turns_to(self.roads.lasts[self.card][self.track])
        away = max(sorted(self.terrain.chart.within([self.gandalf], 2, ())), key=turns.__getitem__)
        self.spaces = [away if s == self.gandalf and not is_exit(away) else s for s in self.spaces]
        self._pay("sword", or_two=False)

    def _encounter(self) -> None:
        here = self.roads.lasts[self.card][self.track]
        beside = self.terrain.chart.neighbours[here]
        near = [n for n, space in enumerate(self.spaces) if space == here or space in beside]
        tiles = self.dice.choices(_TILES, k=len(near) + (self.lord in near))
        if self.company and any(tile != 0 for tile in tiles):
            tiles.remove(max(tiles, key=lambda tile: self.eyes + 1.5 if tile is None else tile))
            self.company -= 1
        for tile in tiles:
            self.eyes += tile is None
            self.corruption += self.eyes if tile is None else tile
        self.lord = -1 if self.lord in near else self.lord
        if not self._is_over():
            self._reroute(steps_back=1)

    def _next_turn(self) -> None:
        if self.revealed:
            self.gandalf = self.random.choice(self.terrain.chart.tokens)
        self.turn = (self.turn + 1) % (NIGHT + 1) if self.turn <= NIGHT else 0
        self.moved = self.gandalf_moved = self.by_night = False
        self.revealed = None
        if not self.turn:
            self.pool = self.dice.choices(SIDES, k=DICE)
            self.tokens = min(self.most_tokens, self.tokens + self.pool.count("shadow"))

    # The Nazgûl.

    def _pay(self, face: str, *, or_two: bool = True) -> bool:
        return pay_from_pool(self.pool, face, may_pair=or_two and self.powers >= TWO_DICE_POWER)

    def _ringwraiths(self) -> bool:
        roads, is_found = self.roads, False
        here, within = roads.lasts[self.card][self.track], roads.within[self.track]
        for index, space in enumerate(self.spaces):
            suspects = roads.suspects(self.track, self.suspected) or (here,)
            if space not in suspects or self.random.random() < _CHANCE_OF_A_STRAY_RIDE:
                ride = self.random.choice(roads.nearest(space, self.turn == NIGHT, suspects))
                if ride not in self.allies and ride != self.revealed:
                    space = self.spaces[index] = ride
            if is_found:
                continue
            is_free = self.by_night or index == self.lord
            if space not in suspects or not (is_free or self._pay("sword")):
                self._ask(space, here)
            elif space != here:
                self.suspected &= ~within[space]
            elif "hollow-tree" in self.hand and self.tokens:
                self._play_card("hollow-tree", "")
                if self._is_over():
                    break
                here, within = roads.lasts[self.card][self.track], roads.within[self.track]
            else:
                is_found, self.suspected = True, self.suspected & within[here]
        return is_found

    def _ask(self, space: str, here: str) -> None:
        roads, suspected = self.roads, self.suspected
        for region in roads.regions_at[space]:
            cards = roads.within[self.track][region]
            if suspected & cards and suspected & ~cards and self._pay("ring", or_two=False):
                # While Gandalf is about, a yes proves nothing.
                if region not in roads.regions_at[here]:
                    is_decoyed = self.gandalf and region in roads.regions_at[self.gandalf]
                    self.suspected &= -1 if is_decoyed else ~cards
                elif not self.gandalf:
                    self.suspected &= cards
                return
        if space.isdigit():
            cards = roads.passed[self.track][space]
            self.suspected &= cards if cards >> self.card & 1 else ~cards

    # The outlook.

    def _is_over(self) -> bool:
        return self.track >= self.last_step or self.corruption >= self.limit + self.resistance

    def _chance(self) -> float:
        if self._is_over():
            return float(self.corruption < self.limit + self.resistance)
        steps = self.last_step - self.track
        means = COMPANY_CARD_WORTH * min(self.company, 1 + steps / 4) + TOKEN_WORTH * self.tokens
        means += POOL_PLACE_WORTH * self.most_tokens + sum(map(CARD_WORTH.__getitem__, self.hand))
        exposure = COST_IF_PINPOINTED / max(1, len(self.roads.suspects(self.track, self.suspected)))
        margin = (
            self.limit + self.resistance - self.corruption - self.eyes - COST_PER_STEP_LEFT * steps
        )
        margin += (means - exposure) * min(1, steps / 4) + self._gandalfs_worth(steps)
        return 1 / (1 + math.exp(-margin / (0.5 + 0.8 * math.sqrt(steps))))

    def _gandalfs_worth(self, steps: int) -> float:
        if not self.gandalf:
            return 0
        hops, goals = self._hops_to_a_goal(self.gandalf), len(self.deeds) + 1
        in_time = min(1, steps / (1 + hops + 3 * len(self.deeds)))
        return (
            GANDALF_GOAL_WORTH * goals * in_time
            - _COST_PER_GANDALF_HOP * hops
            + DECOY_WORTH_PER_STEP * steps
        )


def pay_from_pool(pool: list[str], face: str, *, may_pair: bool) -> bool:
    """Takes the dice out of an imagined pool, if it has them."""
    for usable in (face, "shadow"):
        if usable in pool:
            pool.remove(usable)
            return True
    if not may_pair or len(pool) < 2:
        return False
    pool.sort(key=dice.CHEAPEST_FIRST.index)
    del pool[:2]
    return True
