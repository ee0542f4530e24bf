"""Archery fire, in full depth. Both totals are fixed before the first wound."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg.arithmetic import Volley, volley
from companion.games.tcg.cards.card import FREE, SHADOW
from companion.games.tcg.rules import in_play, turn, wounds
from companion.games.tcg.rules.state import InPlay, State, named_player, to_the_right


def volleys(state: State) -> tuple[Volley, Volley]:
    """The minions', then the fellowship's."""

    def archers(cards: list[InPlay]) -> int:
        return sum(in_play.stat(state, held, "archer") > 0 for held in cards)

    return (
        volley(SHADOW, archers(in_play.minions(state)), state.minion_archery),
        volley(FREE, archers(in_play.defenders(state)), state.fellowship_archery),
    )


def fire(state: State, log: Log) -> State:
    theirs, ours = volleys(state)
    if theirs.total or ours.total:
        log.tell("archery", minions=theirs.total, fellowship=ours.total)
    state = replace(
        state,
        arrows_at_fellowship=theirs.total,
        arrows_at_minions=ours.total,
        minion_archery=0,
        fellowship_archery=0,
    )
    return turn.go(state, "archery-fellowship")


def _targets(state: State) -> list[InPlay]:
    if state.step == "archery-fellowship":
        return in_play.woundable(state, in_play.defenders(state))
    return in_play.woundable(state, in_play.minions(state, state.actor))


def wound_offers(state: State) -> list[Action]:
    return [act("wound", held.id) for held in _targets(state)]


def take_arrow(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    held = in_play.named_character(state, action, 0)
    action.require(
        held in _targets(state), N_("These arrows cannot wound {card}."), card=held.card.title
    )
    if state.step == "archery-fellowship":
        state = replace(state, arrows_at_fellowship=state.arrows_at_fellowship - 1)
    else:
        state = replace(state, arrows_at_minions=state.arrows_at_minions - 1)
    return wounds.wound(state, held, 1, log)


def _owners(state: State) -> list[int]:
    return [n for n in to_the_right(state, state.active) if in_play.minions(state, n)]


def target_offers(state: State) -> list[Action]:
    return [act("target", number) for number in _owners(state)]


def choose_target(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    number = named_player(state, action, 0).number
    if number == state.active:
        raise Refusal(N_("Choose a Shadow player."))
    return turn.go(state, "archery-minions", number)


def go_on(state: State, log: Log) -> State:
    """Skips whatever leaves nobody a choice. Wounds that nobody can take are ignored."""
    if state.step == "archery-fellowship":
        if state.arrows_at_fellowship and _targets(state):
            return state
        return turn.go(replace(state, arrows_at_fellowship=0), "archery-target")
    owners = _owners(state)
    choosing = state.step == "archery-target"
    if not state.arrows_at_minions or not (owners if choosing else _targets(state)):
        return turn.unless_no_minion(replace(state, arrows_at_minions=0), "assignment", log)
    return turn.go(state, "archery-minions", owners[0]) if choosing and len(owners) == 1 else state
