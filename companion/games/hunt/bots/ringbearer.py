"""The Ring-bearer's choices, and Gandalf's."""

from collections.abc import Callable, Sequence
from random import Random

from companion.engine.action import Action, act
from companion.engine.bots.request import Request
from companion.games.hunt.boards.model import NAZGUL_START, Board
from companion.games.hunt.bots import ally_play
from companion.games.hunt.bots.part_two import PartTwoPlanner
from companion.games.hunt.bots.routes import expected_corruption
from companion.games.hunt.bots.terrain import Standing, terrain_of
from companion.games.hunt.notation import DOT, dots_written, is_exit, is_location, last_location
from companion.games.hunt.practice_decks import HAND_LIMIT, HEALS
from companion.games.hunt.terms import LAST_STEP
from companion.games.hunt.views import BearerView

CHANCE_OF_FORGETTING = 0.85
_DISCARDED_FIRST = ("sword", "shadow", "ring", "sorcery", "blank")


def standing_of(view: BearerView) -> Standing:
    return last_location(view.journal) or "", dots_written(view.journal)


class EasyBearer:
    """Rules of thumb: the shortest route, rest at Night, and cancel the worst tile."""

    def __init__(self, request: Request, board: Board, random: Random) -> None:
        self.request, self.board, self.random = request, board, random
        self.view: BearerView = request.view
        self.actions = request.actions
        self.terrain = terrain_of(board.map(self.view.part))

    def choose(self) -> Action:
        step = self.view.step
        if step == "ringbearer":
            return self.turn()
        choices: dict[str, Callable[[], Action]] = {
            "question": self.reply,
            "drop-ally": lambda: ally_play.drop(self.actions),
            "escape": self.frodos_move,
            "extra-move": self.frodos_move,
            "shield": self._shield,
            "give": self.give,
            "pick-journey": self.journey,
            "route": self.route,
            "push": lambda: self.best(self.actions, lambda a: -self._turns_to_frodo(a.words[-1])),
            "repel": lambda: self.best(self.actions, lambda a: _DISCARDED_FIRST.index(a.word(0))),
            "gandalf-start": self.gandalfs_move,
            "pick-token": self.gandalfs_move,
        }
        return choices[step]() if step in choices else self.random.choice(self.actions)

    def best(self, actions: Sequence[Action], cost: Callable[[Action], float]) -> Action:
        return min(actions, key=lambda action: cost(action) + self.random.random() / 100)

    def after(self, action: Action) -> Standing:
        standing = standing_of(self.view)
        if action.verb == "rest" or action.word(0) == "stay":
            return standing
        return self.terrain.after(standing, DOT if action.word(0) == "dot" else action.word(0))

    def frodos_move(self) -> Action:
        if act("rest") in self.actions:
            return act("rest")
        if self.view.part == 2:
            return self.actions[0]
        return self.best(self.moves(), lambda action: self.terrain.to_exit(self.after(action)))

    def moves(self) -> list[Action]:
        return [action for action in self.actions if action.verb in ("write", "escape", "rest")]

    def gandalfs_move(self) -> Action:
        """To his Deeds, and then to Rivendell."""
        goals = self.view.deeds or self.terrain.chart.exits
        rides = [action for action in self.actions if action.verb in ("write", "start")]
        return self.best(
            rides, lambda a: min(self.terrain.moves_to(goal)[a.word(0)] for goal in goals)
        )

    def give(self) -> Action:
        return self.random.choice(self.actions)

    def journey(self) -> Action:
        return act("journey", "short")

    def route(self) -> Action:
        return act("reroute")

    def reply(self) -> Action:
        return ally_play.reply(self.view, self.actions)

    def card(self) -> Action | None:
        return ally_play.obvious_card(self.actions)

    def worth_a_card(self, points: int) -> bool:
        return points > 0

    def turn(self) -> Action:
        view = self.view
        announced = ["deed"] if view.deeds else ["deed", "rivendell"]
        if due := [act(verb) for verb in announced if act(verb) in self.actions]:
            return due[0]
        if card := self.card():
            return card
        if not view.moved:
            return self.frodos_move()
        return act("end") if act("end") in self.actions else self.gandalfs_move()

    def _shield(self) -> Action:
        eyes = self.view.eyes + sum(tile.value is None for tile in self.view.tiles)

        def saved(action: Action) -> int:
            return eyes if action.word(1) == "eye" else int(action.word(1))

        flips = [action for action in self.actions if action.verb == "flip"]
        flip = self.best(flips, lambda action: 0.5 * (action.word(0) == "frodo") - saved(action))
        return flip if self.worth_a_card(saved(flip)) else act("suffer")

    def _turns_to_frodo(self, space: str) -> int:
        view = self.view
        road = [
            entry for entry in view.journey[view.track :] if entry != DOT and not is_exit(entry)
        ]
        places = [last_location(view.journey[: view.track + 1]) or "", *road[:1]]
        return min(self.terrain.turns_to(place)[space] for place in places)


class GentleBearer(EasyBearer):
    """It often forgets the cards that it could play out of turn."""

    def reply(self) -> Action:
        return act("answer") if self.random.random() < CHANCE_OF_FORGETTING else super().reply()


class StrongBearer(EasyBearer):
    """It tries each of its choices against many imagined chases."""

    @property
    def planner(self) -> PartTwoPlanner:
        return PartTwoPlanner(self.request, self.board, self.random)

    def turn(self) -> Action:
        if self.view.part == 1:
            return super().turn()
        if act("deed") in self.actions:
            return act("deed")
        return ally_play.spend_a_token(self.view, self.actions) or self.planner.turn()

    def card(self) -> Action | None:
        """At Bree the hand is changed for as many new cards, so none is played idly."""
        view, actions = self.view, self.actions
        if not view.moved:
            return None
        if shelter := ally_play.shelter(view, actions, self.terrain):
            return shelter
        if view.corruption >= HEALS["hearth"] and act("play", "hearth") in actions:
            return act("play", "hearth")
        spare_card = ally_play.obvious_card(actions) if len(view.hand) >= HAND_LIMIT else None
        return spare_card or ally_play.spend_a_token(view, actions)

    def gandalfs_move(self) -> Action:
        """Of the tokens that he may start or hide on, the nearest to his work."""
        view, hops = self.view, self.terrain.hops_to

        def distance(action: Action) -> int:
            goals = [deed for deed in view.deeds if deed != action.word(0)]
            return min(hops(goal)[action.word(0)] for goal in goals or self.terrain.chart.exits)

        return self.best(self.actions, distance)

    def frodos_move(self) -> Action:
        if self.view.part == 2:
            return super().frodos_move()
        moves = {action: self.after(action) for action in self.purposeful_moves()}
        costs = expected_corruption(self.request, self.board, moves, self.random)
        return min(moves, key=costs.__getitem__)

    def purposeful_moves(self) -> list[Action]:
        """Imagined Nazgûl always ride off in the end, so waiting for that has to be limited."""
        view, to_exit, here = self.view, self.terrain.to_exit, standing_of(self.view)
        if view.step == "escape":
            return self.moves()
        is_threatened = any(self.terrain.turns_to(here[0])[n.space] <= 1 for n in view.nazgul)
        places = [entry for entry in view.journal if is_location(entry)]
        may_turn_back = is_threatened and len(places) == len(set(places))
        may_lose_a_step = is_threatened or view.step != "extra-move"

        def has_a_purpose(action: Action) -> bool:
            left = to_exit(self.after(action))
            if action.verb == "rest" or left < to_exit(here):
                return True
            if action.word(0) == here[0] or (action.word(0) in places and not may_turn_back):
                return False
            return may_lose_a_step and view.track + 1 + left <= LAST_STEP

        return list(filter(has_a_purpose, self.moves())) or self.moves()

    def give(self) -> Action:
        """Those that the Nazgûl would soonest find anyway."""
        starts = self.terrain.chart.all_starts(NAZGUL_START)

        def turns(action: Action) -> int:
            return sum(
                min(self.terrain.turns_to(token)[start] for start in starts)
                for token in action.words
            )

        return self.best(self.actions, turns)

    def journey(self) -> Action:
        return self.planner.journey()

    def route(self) -> Action:
        return self.planner.route()

    def worth_a_card(self, points: int) -> bool:
        view = self.view
        cards = sum(not card.flipped for card in view.company)
        is_late = (
            view.corruption + sum(tile.value or view.eyes + 2 for tile in view.tiles) >= view.limit
        )
        return points >= (1 if is_late or (view.part == 2 and cards > 2) else 2)
