"""Wounds, exertion, healing and death, in full depth."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg.cards.card import CHARACTERS, FREE
from companion.games.tcg.rules import in_play, ring, turn
from companion.games.tcg.rules.state import InPlay, State, with_player


def wound(state: State, held: InPlay, count: int, log: Log) -> State:
    """The Ring-bearer's wounds wait for his choice, whenever the Ring could take them."""
    if in_play.stat(state, held, "unwoundable"):
        log.tell("prevented", card=held.card.title, wounds=count)
        return state
    if prevented := min(count, in_play.stat(state, held, "prevent")):
        log.tell("prevented", card=held.card.title, wounds=prevented)
        state, count = _use_up_prevention(state, held, prevented), count - prevented
    if not count:
        return state
    if held.id == state.free.bearer and (state.ring_on or ring.may_put_on(state)):
        return replace(state, bearer_wounds=state.bearer_wounds + count)
    return _place(state, held, count, log)


def _use_up_prevention(state: State, held: InPlay, count: int) -> State:
    """The briefest goes first."""
    kept = []
    for change in sorted(held.changes, key=lambda c: in_play.DURATIONS.index(c.until)):
        used = max(0, min(count, change.amount)) if change.stat == "prevent" else 0
        count -= used
        if change.amount != used:
            kept.append(replace(change, amount=change.amount - used))
    return in_play.with_card(state, held.id, changes=tuple(kept))


def _place(state: State, held: InPlay, count: int, log: Log) -> State:
    count = min(count, in_play.life_left(state, held))
    log.tell("wounded", card=held.card.title, wounds=count)
    return in_play.with_card(state, held.id, wounds=held.wounds + count)


def exert(state: State, held: InPlay, times: int, log: Log) -> State:
    """Unlike a wound, it never becomes a burden."""
    log.tell("exerted", card=held.card.title, times=times)
    return in_play.with_card(state, held.id, wounds=held.wounds + times)


def heal(state: State, held: InPlay, log: Log) -> State:
    if not held.wounds:
        raise Refusal(N_("{card} has no wound to heal."), card=held.card.title)
    log.tell("healed", card=held.card.title)
    return in_play.with_card(state, held.id, wounds=held.wounds - 1)


def kill(state: State, held: InPlay, log: Log) -> State:
    log.tell("killed", card=held.card.title)
    if held.card.side == FREE:
        state = with_player(state, held.owner, dead=(*state.player(held.owner).dead, held.card))
        if held.owner == state.active:
            due = state.threat_wounds + state.free.threats
            state = replace(spend_threats(state, log), threat_wounds=due)
    if not in_play.is_bearer(state, held):
        return in_play.without(state, [held.id])
    # The Ring's card waits on the table in case Sam takes it.
    for item in in_play.borne(state, held):
        if item.card.type == "ring":
            state = in_play.with_card(state, item.id, on=None)
    state = with_player(in_play.without(state, [held.id]), held.owner, bearer=None)
    return ring.bearer_falls(state, held.owner, log)


def spend_threats(state: State, log: Log) -> State:
    if state.free.threats:
        log.tell("threats", threats=state.free.threats)
    return with_player(state, state.active, threats=0)


def _threatened(state: State) -> list[InPlay]:
    return in_play.woundable(state, in_play.companions(state, state.active))


def threat_offers(state: State) -> list[Action]:
    return [act("wound", held.id) for held in _threatened(state)]


def take_threat(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    held = in_play.named_character(state, action, 0)
    action.require(
        held in _threatened(state), N_("Threats cannot wound {card}."), card=held.card.title
    )
    return wound(replace(state, threat_wounds=state.threat_wounds - 1), held, 1, log)


def drop_idle_threats(state: State, log: Log) -> State:
    is_idle = state.threat_wounds and not _threatened(state)
    return replace(state, threat_wounds=0) if is_idle else state


def kill_the_dying(state: State, log: Log) -> State:
    for held in state.cards:
        at_risk = held.wounds or held.changes or held.on
        if at_risk:
            victim = in_play.find(state, held.on) if held.on else held
            if victim.card.type in CHARACTERS and in_play.life_left(state, victim) <= 0:
                return kill(state, victim, log)
    return state


def bearer_takes_wound(state: State, log: Log) -> State:
    state = replace(state, bearer_wounds=state.bearer_wounds - 1)
    return _place(state, _bearer(state), 1, log)


def bearer_takes_burden(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    if not state.ring_on:
        state = ring.put_on(state, action, log)
    return ring.add_burden(replace(state, bearer_wounds=state.bearer_wounds - 1), log)


def bearer_takes_all(state: State, log: Log) -> State:
    """As burdens if the Ring is on, and as wounds if it is not."""
    due, state = state.bearer_wounds, replace(state, bearer_wounds=0)
    if not state.ring_on:
        return _place(state, _bearer(state), due, log)
    for _burden in range(min(due, in_play.resistance(state, state.free) - state.free.burdens)):
        state = ring.add_burden(state, log)
    return state


def bearer_offers(state: State) -> list[Action]:
    may_burden = state.ring_on or ring.may_put_on(state)
    is_same_as_next = state.bearer_wounds == 1 and not state.ring_on
    return [
        turn.NEXT,
        *([] if is_same_as_next else [act("wound")]),
        *([act("burden")] if may_burden else []),
    ]


def _bearer(state: State) -> InPlay:
    return in_play.find(state, state.free.bearer or 0)


def healable(state: State) -> list[InPlay]:
    """At a sanctuary, any companion. Later, a unique character whose copy is discarded."""
    hurt = [held for held in state.cards if held.wounds and held.owner == state.active]
    if state.step == "sanctuary":
        return [held for held in hurt if held.card.type == "companion"]
    return [held for held in hurt if held.card.unique]


def heal_offers(state: State) -> list[Action]:
    return [act("heal", held.id) for held in healable(state)]


def heal_by_rule(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    held = in_play.named_character(state, action, 0)
    allowed = held in healable(state) or not held.wounds
    if state.step == "sanctuary":
        action.require(allowed, N_("A sanctuary heals only the fellowship’s companions."))
        state = replace(state, heals=state.heals - 1)
    else:
        action.require(allowed, N_("Discarding a copy heals only your own unique characters."))
    return heal(state, held, log)


def leave_sanctuary(state: State, log: Log) -> State:
    return turn.go(replace(state, heals=0), "fellowship")


def leave_sanctuary_if_done(state: State, log: Log) -> State:
    return state if state.heals and healable(state) else leave_sanctuary(state, log)
