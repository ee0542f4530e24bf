"""The sequence of a turn: how each phase begins, and which ones are skipped."""

from msgspec.structs import replace

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg.arithmetic import move_limit
from companion.games.tcg.rules import in_play
from companion.games.tcg.rules.state import State, next_shadow_player, on_the_left, to_the_right
from companion.games.tcg.terms import FULL, LAST_SITE, SANCTUARIES, SANCTUARY_HEALS

NEXT = act("next")
PHASE_OF_STEP = {
    "sanctuary": "fellowship",
    "archery-fellowship": "archery",
    "archery-target": "archery",
    "archery-minions": "archery",
    "shadow-assignment": "assignment",
    "skirmishes": "skirmish",
    "resolving": "skirmish",
}
AFTER_A_SKIPPED = {"maneuver": "archery", "archery": "assignment"}
_BEFORE_THE_ARROWS = ("fellowship", "shadow", "maneuver", "archery")


def phase(state: State) -> str | None:
    if not state.turn:
        return None
    if state.step == "moving":
        return "regroup" if state.moves else "fellowship"
    return PHASE_OF_STEP.get(state.step, state.step)


def go(state: State, step: str, actor: int | None = None) -> State:
    return replace(state, step=step, actor=actor or state.active, passes=0)


def begin(state: State, player: int, log: Log) -> State:
    log.tell("turn", player=player)
    rests = state.player(player).site in SANCTUARIES
    state = replace(
        in_play.expire(state, "skirmish", "regroup"),
        turn=state.turn + 1,
        active=player,
        pool=0,
        moves=0,
        move_limit=move_limit(len(state.players)),
        ring_on=False,
        heals=SANCTUARY_HEALS if rests else 0,
        fellowship_archery=0,
        minion_archery=0,
        latest=None,
        skipped=(),
    )
    if rests:
        log.tell("sanctuary")
    return go(state, "sanctuary" if rests and state.depth == FULL else "fellowship")


def shadow_phases(state: State) -> State:
    state = replace(state, heals=0, latest=None)
    return go(state, "shadow", to_the_right(state, state.active)[0])


def after_shadow_phase(state: State, log: Log) -> State:
    if following := next_shadow_player(state):
        return go(state, "shadow", following)
    if state.free.out:
        return regroup(state, log)
    if state.stops_at_maneuver or _no_minion(state):
        return unless_no_minion(state, "maneuver", log)
    log.tell("maneuver-passed")
    return go(state, "archery")


def unless_no_minion(state: State, step: str, log: Log) -> State:
    return skip_to_regroup(state, log) if _no_minion(state) else go(state, step)


def _no_minion(state: State) -> bool:
    """In light depth the table says so itself, with `clear`."""
    return state.depth == FULL and not in_play.minions(state)


def skip_to_regroup(state: State, log: Log) -> State:
    log.tell("no-minion")
    return regroup(state, log)


def fierce_round(state: State, log: Log) -> State:
    log.tell("fierce")
    fierce = (held.id for held in in_play.minions(state) if in_play.stat(state, held, "fierce"))
    return go(replace(state, fierce=True, assignable=tuple(fierce)), "assignment")


def skippable(state: State) -> list[str]:
    """The phases ahead, or just begun, that a card may strike out."""
    if state.step not in _BEFORE_THE_ARROWS:
        return []
    ahead = _BEFORE_THE_ARROWS[_BEFORE_THE_ARROWS.index(state.step) :]
    stops = [step for step in AFTER_A_SKIPPED if step != "maneuver" or state.stops_at_maneuver]
    return [step for step in stops if step in ahead and step not in state.skipped]


def regroup(state: State, log: Log) -> State:
    if state.free.site == LAST_SITE and not state.free.out:
        return win(state, state.active, "site-9", log)
    if state.ring_on:
        log.tell("ring-off")
    log.tell("shadow-reconciles")
    state = replace(
        in_play.expire(state, "skirmish", "regroup"),
        ring_on=False,
        fierce=False,
        assignable=None,
        skipped=(),
        heals=0,
        defender=None,
        fellowship_archery=0,
        minion_archery=0,
        arrows_at_fellowship=0,
        arrows_at_minions=0,
    )
    state = replace(state, cards=tuple(replace(held, against=None) for held in state.cards))
    return go(state, "regroup", to_the_right(state, state.active)[0] if state.free.out else None)


def end(state: State, log: Log) -> State:
    log.tell("turn-closed" if state.free.out else "turn-over", player=state.active)
    state = in_play.without(state, [held.id for held in in_play.minions(state)])
    for held in state.cards:
        if held.card.type == "follower" and held.on:
            log.tell("to-support", card=held.card.title)
            state = in_play.with_card(state, held.id, on=None)
    return begin(state, on_the_left(state, state.active), log)


def win(state: State, player: int, reason: str, log: Log) -> State:
    log.tell("won", player=player, reason=reason)
    return replace(state, winner=player, reason=reason)


def clear(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(may_clear(state), N_("Another Shadow player has yet to play."))
    return skip_to_regroup(state, log)


def may_clear(state: State) -> bool:
    return state.step != "shadow" or not next_shadow_player(state)


def pass_action(state: State, action: Action, log: Log) -> State:
    """Only tracks whose action it is. The phase ends with `next`, since not every one is seen."""
    action.at_most(0)
    log.tell("passed", player=state.actor)
    if state.passes + 1 >= len(state.living):
        log.tell("all-passed")
        return go(state, state.step)
    return replace(state, actor=to_the_right(state, state.actor)[0], passes=state.passes + 1)
