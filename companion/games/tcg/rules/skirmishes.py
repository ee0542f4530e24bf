"""The skirmish phases in full depth, one for each defender."""

from msgspec import to_builtins
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg import arithmetic
from companion.games.tcg.arithmetic import Skirmish
from companion.games.tcg.cards.card import FREE, SHADOW
from companion.games.tcg.rules import in_play, turn, wounds
from companion.games.tcg.rules.state import InPlay, State


def waiting(state: State) -> list[int]:
    """The defenders who have yet to fight."""
    return sorted({held.against for held in state.cards if held.against})


def ready(state: State) -> list[int]:
    """Those who may fight next. A skirmish with a lurker waits for all the others."""
    lurked = {c.against for c in state.cards if c.against and in_play.stat(state, c, "lurker")}
    return [defender for defender in waiting(state) if defender not in lurked] or waiting(state)


def begin(state: State, log: Log) -> State:
    return turn.go(state, "skirmishes") if len(waiting(state)) > 1 else take_next(state, log)


def offers(state: State) -> list[Action]:
    return [turn.NEXT, *(act("skirmish", defender) for defender in ready(state))]


def choose(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    held = in_play.named_character(state, action, 0)
    if held.id not in waiting(state):
        raise Refusal(N_("No minion is assigned to {card}."), card=held.card.title)
    action.require(held.id in ready(state), N_("Skirmishes with a lurker are fought last."))
    return _open(state, held.id)


def take_next(state: State, log: Log) -> State:
    if left := ready(state):
        return _open(state, left[0])
    return turn.fierce_round(state, log) if fierce_is_due(state) else turn.regroup(state, log)


def fierce_is_due(state: State) -> bool:
    return not state.fierce and any(
        in_play.stat(state, m, "fierce") for m in in_play.minions(state)
    )


def _open(state: State, defender: int) -> State:
    return turn.go(replace(state, defender=defender), "skirmish")


def forecast(state: State) -> Skirmish | None:
    """How the current skirmish would end if everyone passed now."""
    minions = in_play.attackers(state, state.defender)
    if state.step != "skirmish" or not minions:
        return None
    defender = in_play.find(state, state.defender or 0)

    def each(cards: list[InPlay], name: str) -> list[int]:
        return [in_play.stat(state, held, name) for held in cards]

    outcome = arithmetic.skirmish(
        each([defender], "strength"),
        each(minions, "strength"),
        sum(each([defender], "damage")),
        sum(each(minions, "damage")),
        in_play.stat(state, defender, "overwhelm"),
        each(minions, "overwhelm"),
    )
    titles = tuple(held.card.title for held in minions)
    return replace(outcome, free_names=(defender.card.title,), shadow_names=titles)


def record(state: State, outcome: Skirmish, log: Log) -> State:
    log.tell("skirmish", skirmish=to_builtins(outcome))
    return replace(state, latest=outcome)


def resolve(state: State, log: Log) -> State:
    outcome = forecast(state)
    if not outcome:
        return close(state, log)
    defender = in_play.find(state, state.defender or 0)
    losers = in_play.attackers(state, defender.id) if outcome.winner == FREE else [defender]
    state = turn.go(record(state, outcome, log), "resolving")
    low, high = sorted((outcome.free_total, outcome.shadow_total))
    for held in losers:
        if arithmetic.overwhelms(high, low, in_play.stat(state, held, "overwhelm")):
            state = wounds.kill(state, held, log)
        else:
            state = wounds.wound(state, held, outcome.wounds, log)
    return state


def close(state: State, log: Log) -> State:
    """Play stops at `skirmishes` even after the last, so that triggered cards can be applied."""
    for minion in in_play.attackers(state, state.defender):
        state = in_play.with_card(state, minion.id, against=None)
    return turn.go(replace(in_play.expire(state, "skirmish"), defender=None), "skirmishes")


def cancel(state: State, log: Log) -> State:
    log.tell("skirmish-off")
    return close(replace(state, latest=None), log)


def resolve_if_a_side_is_gone(state: State, log: Log) -> State:
    """The side that is left wins, and nobody is wounded."""
    if in_play.attackers(state, state.defender):
        return state
    left = [held for held in state.cards if held.id == state.defender]
    strengths = tuple(in_play.stat(state, held, "strength") for held in left)
    outcome = Skirmish(
        strengths,
        (),
        sum(strengths),
        0,
        FREE if left else SHADOW,
        overwhelmed=False,
        wounds=0,
        free_names=tuple(held.card.title for held in left),
        unopposed=True,
    )
    return close(record(state, outcome, log), log)
