"""Assigning minions to defenders, in full depth."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg.cards.card import FREE
from companion.games.tcg.rules import in_play, skirmishes, turn
from companion.games.tcg.rules.state import InPlay, State, next_shadow_player, with_twilight


def _unassigned(state: State) -> list[InPlay]:
    """The minions that the actor may assign."""
    owner = None if state.step == "assignment" else state.actor
    free = (held for held in in_play.minions(state, owner) if not held.against)
    free = (held for held in free if _is_in_time(state, held))
    return [held for held in free if not state.fierce or in_play.stat(state, held, "fierce")]


def _is_in_time(state: State, minion: InPlay) -> bool:
    return state.assignable is None or minion.id in state.assignable


def _has_room(state: State, defender: InPlay) -> bool:
    if state.step != "assignment":
        return True
    return len(in_play.attackers(state, defender.id)) <= in_play.stat(state, defender, "defender")


def offers(state: State) -> list[Action]:
    ready = [held for held in in_play.defenders(state) if _has_room(state, held)]
    pairs = (act("assign", minion.id, held.id) for minion in _unassigned(state) for held in ready)
    return [turn.NEXT, *pairs]


def named_pair(state: State, action: Action) -> tuple[InPlay, InPlay]:
    action.at_most(2)
    minion, defender = (in_play.named_character(state, action, index) for index in (0, 1))
    if minion.card.type != "minion" or defender.card.side != FREE or defender.owner != state.active:
        raise Refusal(N_("Name a minion, then a character of the Free Peoples player."))
    return minion, defender


def assign(state: State, action: Action, log: Log) -> State:
    minion, defender = named_pair(state, action)
    action.require(not minion.against, N_("{card} is already assigned."), card=minion.card.title)
    action.require(
        not state.fierce or in_play.stat(state, minion, "fierce"),
        N_("{card} is not fierce, so it does not fight again."),
        card=minion.card.title,
    )
    action.require(
        state.step == "assignment" or minion.owner == state.actor,
        N_("A Shadow player assigns only their own minions."),
    )
    action.require(
        _is_in_time(state, minion),
        N_("{card} is not fierce in time: it had to be when this round began.")
        if state.step == "assignment"
        else N_("A Shadow player assigns only the minions that were left over."),
        card=minion.card.title,
    )
    action.require(
        defender in in_play.defenders(state),
        N_("{card} is an ally, and fights only at home."),
        card=defender.card.title,
    )
    action.require(
        _has_room(state, defender),
        N_("{card} needs a defender bonus to take on another minion."),
        card=defender.card.title,
    )
    if state.step == "assignment" and in_play.stat(state, minion, "ambush"):
        state = replace(state, ambush=minion.id, ambushes=_ambushes_of(state, minion))
    return pair(state, minion, defender, log)


def pair(state: State, minion: InPlay, defender: InPlay, log: Log) -> State:
    log.tell("assigned", minion=minion.card.title, card=defender.card.title)
    return in_play.with_card(state, minion.id, against=defender.id)


def _ambushes_of(state: State, minion: InPlay) -> tuple[int, ...]:
    """Each card's is a choice of its own. One that the table has lowered leaves only a total."""
    printed = [held.card.ambush for held in (minion, *in_play.borne(state, minion))]
    each = [*printed, *(change.amount for change in minion.changes if change.stat == "ambush")]
    return (sum(each),) if min(each) < 0 else tuple(filter(None, each))


def ambush_due(state: State) -> int:
    if not state.ambush:
        return 0
    # Saves from before ambushes were told apart list none.
    total = in_play.stat(state, in_play.find(state, state.ambush), "ambush")
    return state.ambushes[0] if state.ambushes else total


def spring_ambush(state: State, log: Log) -> State:
    minion, added = in_play.find(state, state.ambush or 0), ambush_due(state)
    log.tell("ambush", card=minion.card.title, added=added)
    return with_twilight(decline_ambush(state, log), added)


def decline_ambush(state: State, log: Log) -> State:
    left = state.ambushes[1:]
    return replace(state, ambush=state.ambush if left else None, ambushes=left)


def hand_on(state: State, log: Log) -> State:
    if state.step == "assignment":
        state = replace(state, assignable=tuple(held.id for held in _unassigned(state)))
    if following := next_shadow_player(state):
        return turn.go(state, "shadow-assignment", following)
    return skirmishes.begin(state, log)


def hand_on_if_done(state: State, log: Log) -> State:
    return state if _unassigned(state) else hand_on(state, log)
