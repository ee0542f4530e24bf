"""The secret choice of a combat card, as a mixed strategy for the matrix of both hands."""

import math
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from companion.engine.action import Action, act
from companion.engine.bots.request import Request
from companion.games.confrontation.bots import instinct
from companion.games.confrontation.bots.belief import imagine
from companion.games.confrontation.bots.search import advance, play_on, worth
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.rules.state import State

_FORESEEN_SHARE = 0.85
"""How far the other side is expected to play as foreseen, rather than to find the best reply."""
_FORESEEN_SHARE_FOR_THE_GAME = 0.3
"""The same, when a wrong guess loses the game."""
_DEPTH_SHARES = (0.2, 0.3, 0.5)
"""It plays its obvious card, or answers ours, or answers our answer to its own."""
_VARIED_SHARE = 0.6
"""How often any card that is nearly as good as the best will do, so that no habit forms."""
_HOPELESS_CHANCE = 0.1
_CHANCE_TEMPERATURE = 0.01
"""Chances of winning that are this close look alike to it."""
_OPENING_TEMPERATURE = 0.035
"""Full hands recur in every game, so a habit there is the one that a regular would learn."""
_HABIT_TEMPERATURE = 1.5
"""Instinct's scores that are this close look alike."""
_REGRET_ROUNDS = 200


def choose_card(request: Request, random: Random) -> Action:
    own = [action for action in request.actions if action.verb == "card"]
    foe = 1 - SEATS.index(request.seat)
    theirs = [act("card", card) for card in request.view.hands[SEATS[foe]]]
    payoffs, samples = [[0.0] * len(theirs) for _card in own], 0
    fatal: set[int] = set()
    for _round in request.effort.rounds(cost=len(own) * len(theirs)):
        state = _before_any_card(imagine(request.view, request.seen, random), foe)
        samples += 1
        for column, reply in enumerate(theirs):
            replied = advance(state, reply)
            for row, card in enumerate(own):
                after = play_on(advance(replied, card), state.turns + 1, random)
                payoffs[row][column] += worth(after, request.seat)
                if after.ending and after.ending.winner != request.seat:
                    fatal.add(row)
    payoffs = [[total / samples for total in row] for row in payoffs]
    own_turn = _before_any_card(state, 1 - foe)
    foreseen = _foreseen(payoffs, _habits(own_turn, own), _habits(state, theirs))
    if not instinct.has_ring(own_turn):
        if not any(state.discards):
            return random.choices(own, _answers(payoffs, foreseen, _OPENING_TEMPERATURE))[0]
        near_best = _answers(payoffs, foreseen)
        mix = _blend(near_best, _best_mix(payoffs, foreseen, _FORESEEN_SHARE), _VARIED_SHARE)
        return random.choices(own, mix)[0]
    rows = range(len(own))
    kept = [r for r in rows if r not in fatal and min(payoffs[r]) > _HOPELESS_CHANCE] or rows
    mix = _best_mix([payoffs[row] for row in kept], foreseen, _FORESEEN_SHARE_FOR_THE_GAME)
    return own[random.choices(kept, mix)[0]]


def _foreseen(payoffs: list[list[float]], ours: list[float], theirs: list[float]) -> list[float]:
    """The other side's card, from each side's obvious ones."""
    their_payoffs = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    depths = (
        theirs,
        _answers(their_payoffs, ours),
        _answers(their_payoffs, _answers(payoffs, theirs)),
    )
    return [_dot(shares, _DEPTH_SHARES) for shares in zip(*depths, strict=True)]


def _answers(
    payoffs: list[list[float]], expected: list[float], temperature: float = _CHANCE_TEMPERATURE
) -> list[float]:
    gains = [_dot(row, expected) for row in payoffs]
    return _shares([math.exp((gain - max(gains)) / temperature) for gain in gains])


def _habits(state: State, cards: Sequence[Action]) -> list[float]:
    return _shares(
        [math.exp(score / _HABIT_TEMPERATURE) for score in instinct.scores(state, cards)]
    )


def _blend(these: Sequence[float], those: Sequence[float], share: float) -> list[float]:
    return [share * this + (1 - share) * that for this, that in zip(these, those, strict=True)]


def _before_any_card(state: State, first: int) -> State:
    return replace(
        state, combat=replace(state.fight, played=("", ""), counted=("", ""), acting=first)
    )


def _shares(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)


def _best_mix(payoffs: list[list[float]], foreseen: list[float], trust: float) -> list[float]:
    """Regret matching, against a foe who is partly foreseen and partly out to exploit the mix."""
    columns = list(zip(*payoffs, strict=True))
    own_regret = [0.0] * len(payoffs)
    their_regret = [0.0] * len(foreseen)
    average = [0.0] * len(payoffs)
    for number in range(_REGRET_ROUNDS):
        mix, their_mix = _shares(own_regret), _shares(their_regret)
        reply = _blend(foreseen, their_mix, trust)
        own_regret = _regrets(own_regret, mix, [_dot(row, reply) for row in payoffs])
        their_regret = _regrets(their_regret, their_mix, [-_dot(column, mix) for column in columns])
        average = [total + number**2 * share for total, share in zip(average, mix, strict=True)]
    return _shares(average)


def _dot(values: Sequence[float], shares: Sequence[float]) -> float:
    return sum(value * share for value, share in zip(values, shares, strict=True))


def _regrets(regrets: list[float], mix: list[float], values: list[float]) -> list[float]:
    expected = _dot(values, mix)
    return [
        max(0.0, regret + value - expected) for regret, value in zip(regrets, values, strict=True)
    ]
