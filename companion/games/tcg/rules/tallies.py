"""What the table reports by hand: twilight and reshuffles, and in light depth the rest."""

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg import arithmetic
from companion.games.tcg.rules import playing, ring, skirmishes, turn, wounds
from companion.games.tcg.rules.state import State, named_player, with_player, with_twilight
from companion.games.tcg.terms import LIGHT, MAX_COUNT, MAX_POOL, OVERWHELM

ADD_ONE = act("twilight", 1)
MAX_STRENGTH = 999
_SPEND_ONE = act("spend", 1)
_RESHUFFLES = {number: act("reshuffle", number) for number in range(1, 7)}


def offers(state: State) -> list[Action]:
    """What may happen in any step of a turn."""
    found = [ADD_ONE] if state.pool < MAX_POOL else []
    if state.pool:
        found.append(_SPEND_ONE)
    if not state.free.out and not state.free.fallen:
        found += _bearer_offers(state)
    return found + [_RESHUFFLES[p.number] for p in state.players if not p.out and not p.reshuffled]


def _bearer_offers(state: State) -> list[Action]:
    found = []
    if state.ring_on or ring.may_put_on(state):
        found.append(act("ring", "off" if state.ring_on else "on"))
    if state.depth == LIGHT and state.ring_on:
        found.append(act("burden"))
    if state.depth == LIGHT and state.step in ("archery", "skirmish"):
        found += [act("killed", "companion")] if state.free.companions > 1 else []
        found.append(act("killed", "bearer"))
    return found


def add(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    after = with_twilight(state, action.number(0, 1, MAX_COUNT) if action.words else 1)
    log.tell("twilight", added=after.pool - state.pool, pool=after.pool)
    return after


def spend(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    cost = action.number(0, 1, MAX_COUNT)
    action.require(cost <= state.pool, N_("The pool holds only {pool}."), pool=state.pool)
    after = with_twilight(state, -cost)
    log.tell("spent", cost=state.pool - after.pool, pool=after.pool)
    return after


def reshuffle(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    player = named_player(state, action, 0)
    action.require(not player.reshuffled, N_("A player reshuffles only once in a game."))
    log.tell("reshuffled", player=player.number)
    return with_player(state, player.number, reshuffled=True)


def companion_joins(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    cost, player = action.number(0, 0, MAX_COUNT), ring.living_bearer(state)
    action.require(state.step == "fellowship", N_("A companion joins in the fellowship phase."))
    playing.require_room(state, action)
    log.tell("joined", cost=cost)
    state = with_player(state, player.number, companions=min(MAX_COUNT, player.companions + 1))
    return with_twilight(state, cost)


def killed(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    who, player = action.choice(0, ("companion", "bearer")), ring.living_bearer(state)
    if who == "companion" and player.companions < 2:
        raise Refusal(N_("The Ring-bearer is the only companion left."))
    log.tell(f"{who}-killed")
    state = with_player(
        state, player.number, companions=player.companions - 1, lost=player.lost + 1
    )
    state = wounds.spend_threats(state, log)
    return ring.bearer_falls(state, player.number, log) if who == "bearer" else state


def fight(state: State, action: Action, log: Log) -> State:
    """The calculator, with its answer kept for the table. Strengths may be sums, as in `3+3`."""
    action.at_most(5)
    free, shadow = (_strengths(action.word(index)) for index in (0, 1))
    given = len(action.words)
    ours, theirs = (action.number(i, 0, MAX_COUNT) if i < given else 0 for i in (2, 3))
    multiple = action.number(4, OVERWHELM, MAX_COUNT) if given > 4 else OVERWHELM
    state = turn.go(state, state.step)
    return skirmishes.record(state, arithmetic.skirmish(free, shadow, ours, theirs, multiple), log)


def _strengths(word: str) -> list[int]:
    return [act("fight", term).number(0, -MAX_STRENGTH, MAX_STRENGTH) for term in word.split("+")]


def fierce(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(not state.fierce, N_("There is only one fierce round after each move."))
    return turn.fierce_round(state, log)
