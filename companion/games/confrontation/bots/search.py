"""A Monte Carlo search on the real rules, with successive halving.

Each round imagines one position, and tries every action that is still in the running on it, with
the same luck. The other side plays by instinct on what it would know, and so never uses the bot's
secrets against it.
"""

from collections.abc import Callable
from itertools import cycle
from random import Random

from companion.engine.action import Action
from companion.engine.bots.halving import best_of
from companion.engine.bots.request import Request
from companion.engine.events import Log
from companion.engine.game import CHANCE
from companion.games.confrontation.bots import instinct
from companion.games.confrontation.bots.belief import imagine
from companion.games.confrontation.bots.judgement import fellowship_chance
from companion.games.confrontation.content import FELLOWSHIP, SEATS
from companion.games.confrontation.rules import flow
from companion.games.confrontation.rules.state import State

TURNS_AHEAD = 2
_IMAGINED_POSITIONS = 64
_MOST_ACTIONS = 200


class _SilentLog(Log):
    """An imagined game needs no events, and is faster without them."""

    def tell(self, kind: str, /, **facts: object) -> None:
        pass

    reveal = tell

    def whisper(self, seat: str, kind: str, /, **facts: object) -> None:
        pass


_SILENT_LOG = _SilentLog()


def advance(state: State, action: Action) -> State:
    return flow.run(flow.step_of(state).moves[action.verb](state, action, _SILENT_LOG), _SILENT_LOG)


def worth(state: State, seat: str) -> float:
    chance = fellowship_chance(state)
    return chance if seat == SEATS[FELLOWSHIP] else 1 - chance


def is_settled(state: State, until: int) -> bool:
    return bool(state.ending) or (state.turns >= until and state.step == "move")


def play_on(state: State, until: int, random: Random) -> State:
    """By instinct, to the start of that turn."""
    for _action in range(_MOST_ACTIONS):
        if is_settled(state, until):
            break
        step = flow.step_of(state)
        offers = step.offers(state)
        action = (
            random.choice(offers) if step.seat == CHANCE else instinct.pick(state, offers, random)
        )
        state = advance(state, action)
    return state


def best_action(request: Request, random: Random, turns_ahead: int = TURNS_AHEAD) -> Action:
    until, luck = request.view.turns + turns_ahead, Random()
    positions = cycle(
        imagine(request.view, request.seen, random) for _one in range(_IMAGINED_POSITIONS)
    )

    def new_trial() -> Callable[[Action], float]:
        state, seed = next(positions), random.getrandbits(32)

        def trial(action: Action) -> float:
            luck.seed(seed)
            return worth(play_on(advance(state, action), until, luck), request.seat)

        return trial

    return best_of(request.actions, new_trial, request.effort)
