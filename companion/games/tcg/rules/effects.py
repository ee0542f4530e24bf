"""`adjust …`: what a card's text does to the cards in play."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Move
from companion.games.tcg.rules import assignment, in_play, playing, ring, skirmishes, turn, wounds
from companion.games.tcg.rules.in_play import DURATIONS, FOR_GOOD, STATS, SWITCHES
from companion.games.tcg.rules.state import (
    Change,
    InPlay,
    State,
    check_begun,
    named_player,
    with_player,
)
from companion.games.tcg.terms import FULL, MAX_COUNT, OVERWHELM


def _target(state: State, action: Action) -> InPlay:
    action.at_most(1)
    check_begun(state)
    held = in_play.named_character(state, action, 0)
    playing.require_active(state, held, action)
    return held


def _wound(state: State, action: Action, log: Log) -> State:
    return wounds.wound(state, _target(state, action), 1, log)


def _heal(state: State, action: Action, log: Log) -> State:
    return wounds.heal(state, _target(state, action), log)


def _exert(state: State, action: Action, log: Log) -> State:
    held = _target(state, action)
    spare = in_play.life_left(state, held) - 1
    action.require(spare > 0, N_("{card} is exhausted, and cannot exert."), card=held.card.title)
    return wounds.exert(state, held, spare if action.verb == "exhaust" else 1, log)


def _kill(state: State, action: Action, log: Log) -> State:
    return wounds.kill(state, _target(state, action), log)


def _set_wounds(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    held = in_play.named_character(state, action, 0)
    value = action.counter(1, held.wounds, 0, in_play.stat(state, held, "vitality"))
    log.tell("set-wounds", card=held.card.title, value=value)
    return in_play.with_card(state, held.id, wounds=value)


def _discard(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    held = in_play.named_card(state, action, 0)
    if in_play.is_bearer(state, held):
        if state.turn or held.owner != state.active:
            raise Refusal(N_("The Ring-bearer cannot be discarded."))
        state = with_player(state, held.owner, bearer=None)
    playing.require_active(state, held, action)
    log.tell("discarded", card=held.card.title)
    return in_play.without(state, [held.id])


def _change(state: State, action: Action, log: Log) -> State:
    """`+2` and `-2` add to the number, even below the 0 that is shown. `2` sets it."""
    action.at_most(4)
    held, name = in_play.named_character(state, action, 0), action.choice(1, STATS)
    until = action.choice(3, DURATIONS) if len(action.words) > 3 else FOR_GOOD
    before = in_play.raw_stat(state, held, name)
    if name == "overwhelm":
        return _set_multiple(
            state, held, Change(name, action.counter(2, before, OVERWHELM, MAX_COUNT), until), log
        )
    low, high = (0, 1) if name in SWITCHES else (-999, 999)
    amount = action.counter(2, before, low, high) - before
    kept = [change for change in held.changes if (change.stat, change.until) != (name, until)]
    earlier = sum(change.amount for change in held.changes if change not in kept)
    if earlier + amount:
        kept.append(Change(name, earlier + amount, until))
    log.tell("changed", card=held.card.title, stat=name, amount=amount, until=until)
    return in_play.with_card(state, held.id, changes=tuple(kept))


def _set_multiple(state: State, held: InPlay, change: Change, log: Log) -> State:
    """It replaces those that last no longer."""
    replaced = DURATIONS[: DURATIONS.index(change.until) + 1]
    kept = (c for c in held.changes if c.stat != change.stat or c.until not in replaced)
    log.tell("multiple", card=held.card.title, times=change.amount, until=change.until)
    return in_play.with_card(state, held.id, changes=(*kept, change))


def _transfer(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    held = in_play.named_card(state, action, 0)
    if action.word(1) == "none":
        playing.check_bearer(state, held, None, action)
        log.tell("to-support", card=held.card.title)
        return in_play.with_card(state, held.id, on=None)
    bearer = in_play.named_card(state, action, 1)
    playing.check_bearer(state, held, bearer.id, action)
    log.tell("transferred", card=held.card.title, bearer=bearer.card.title)
    return in_play.with_card(state, held.id, on=bearer.id)


def _bearer(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    held = in_play.named_card(state, action, 0)
    if held.card.type != "companion":
        raise Refusal(N_("Only a companion can bear the Ring."))
    log.tell("new-bearer", card=held.card.title)
    return ring.entrust(state, held)


def _assign(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    if turn.phase(state) not in ("assignment", "skirmish"):
        raise Refusal(N_("Minions are assigned in the assignment and skirmish phases only."))
    if action.word(1) != "none":
        return assignment.pair(state, *assignment.named_pair(state, action), log)
    minion = in_play.named_character(state, action, 0)
    log.tell("unassigned", card=minion.card.title)
    state = replace(state, ambush=None) if state.ambush == minion.id else state
    return in_play.with_card(state, minion.id, against=None)


def _cancel(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    if state.depth != FULL or state.step != "skirmish":
        raise Refusal(N_("No skirmish is being fought."))
    action.require(
        state.defender != state.free.bearer, N_("The Ring-bearer’s skirmish cannot be cancelled.")
    )
    return skirmishes.cancel(state, log)


def _unbury(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    player = named_player(state, action, 0)
    if not player.dead:
        raise Refusal(N_("That dead pile is empty."))
    place = action.number(1, 1, min(MAX_COUNT, len(player.dead)))
    log.tell("unburied", card=player.dead[place - 1].title)
    return with_player(state, player.number, dead=player.dead[: place - 1] + player.dead[place:])


CORRECTIONS: dict[str, Move[State]] = {
    "wound": _wound,
    "heal": _heal,
    "exert": _exert,
    "exhaust": _exert,
    "kill": _kill,
    "wounds": _set_wounds,
    "discard": _discard,
    "card": _change,
    "transfer": _transfer,
    "bearer": _bearer,
    "assign": _assign,
    "cancel": _cancel,
    "unbury": _unbury,
}
