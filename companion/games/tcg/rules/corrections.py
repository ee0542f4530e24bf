"""`adjust …`: the counters, the path and the players, for card texts and for mistakes."""

from typing import Any

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Move
from companion.games.tcg.cards.card import ARROWS
from companion.games.tcg.rules import in_play, path, ring, turn
from companion.games.tcg.rules.state import (
    Site,
    State,
    check_begun,
    named_player,
    with_player,
    with_site,
)
from companion.games.tcg.terms import FULL, LAST_SITE, MAX_COUNT, MAX_POOL
from companion.games.tcg.words import names

TABLE_COUNTERS = {
    "pool": ("pool", 0, MAX_POOL),
    "moves": ("moves", 0, LAST_SITE),
    "limit": ("move_limit", 1, LAST_SITE),
    "heals": ("heals", 0, MAX_COUNT),
    "minion-archery": ("minion_archery", -MAX_COUNT, MAX_COUNT),
    "fellowship-archery": ("fellowship_archery", -MAX_COUNT, MAX_COUNT),
    "arrows-at-fellowship": ("arrows_at_fellowship", 0, MAX_COUNT),
    "arrows-at-minions": ("arrows_at_minions", 0, MAX_COUNT),
    "bearer-wounds": ("bearer_wounds", 0, MAX_COUNT),
}
PLAYER_COUNTERS = {
    "companions": (1, MAX_COUNT),
    "burdens": (0, MAX_COUNT),
    "resistance": (1, MAX_COUNT),
    "site": (1, LAST_SITE),
    "reshuffled": (0, 1),
    "threats": (0, MAX_COUNT),
}


def open_counters(state: State) -> tuple[str, ...]:
    """The table's counters that mean something at this point of the turn."""
    if not state.turn:
        return ()
    found = ["pool", "moves", "limit"]
    if state.step == "sanctuary":
        found.append("heals")
    if state.depth == FULL and state.step in ("fellowship", "shadow", "maneuver", "archery"):
        found += ["minion-archery", "fellowship-archery"]
    if state.step == "archery-fellowship":
        found.append("arrows-at-fellowship")
    if state.step.startswith("archery-"):
        found.append("arrows-at-minions")
    if state.bearer_wounds:
        found.append("bearer-wounds")
    return tuple(found)


def _table_counter(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    if action.verb not in open_counters(state):
        raise Refusal(N_("That counter is not in use at this point of the game."))
    field, low, high = TABLE_COUNTERS[action.verb]
    value = action.counter(0, getattr(state, field), low, high)
    log.tell("set", counter=action.verb, value=value)
    changed: dict[str, Any] = {field: value}
    return replace(state, **changed)


def _player_counter(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    name, player = action.verb, named_player(state, action, 0)
    low, high = PLAYER_COUNTERS[name]
    if name == "companions" and state.depth == FULL:
        raise Refusal(N_("In full depth, companions are counted from the cards in play."))
    if name == "site":
        high = max(1, len(state.path))
    # The table reads and corrects the resistance with the bearer's items counted in.
    bonus = in_play.resistance(state, player) - player.resistance if name == "resistance" else 0
    value = action.counter(1, getattr(player, name) + bonus, low, high)
    if name == "threats":
        action.require(
            value <= max(player.threats, in_play.companion_count(state, player)),
            N_("No threat is added once there are as many as companions."),
        )
    log.tell("set-player", player=player.number, counter=name, value=value)
    stored = bool(value) if name == "reshuffled" else value - bonus
    return with_player(state, player.number, **{name: stored})


def _named_site(state: State, action: Action) -> Site:
    action.at_most(2)
    number = action.number(0, 1, LAST_SITE)
    if number > len(state.path) or state.path[number - 1].awaited:
        raise Refusal(N_("Site {site} is not on the path yet."), site=number)
    return state.path[number - 1]


def _shadow_number(state: State, action: Action, log: Log) -> State:
    site = _named_site(state, action)
    value = action.counter(1, site.shadow, 0, MAX_COUNT)
    log.tell("set-shadow", site=site.number, value=value)
    return with_site(state, replace(site, shadow=value))


def _arrow(state: State, action: Action, log: Log) -> State:
    site, arrow = _named_site(state, action), action.choice(1, ARROWS)
    log.tell(f"arrow-{arrow}", site=site.number)
    return with_site(state, replace(site, arrow=arrow))


def _place(state: State, action: Action, log: Log) -> State:
    """A card lets a player replace a site, or play the next one."""
    action.at_most(2)
    check_begun(state)
    number = action.number(0, 1, min(LAST_SITE, len(state.path) + 1))
    return path.call_for(state, number, named_player(state, action, 1).number, log)


def _skip(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    phase = action.choice(0, turn.AFTER_A_SKIPPED)
    if phase not in turn.skippable(state):
        raise Refusal(N_("That phase cannot be skipped now."))
    log.tell(f"skip-{phase}")
    return replace(state, skipped=(*state.skipped, phase))


def _out(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    check_begun(state)
    player = named_player(state, action, 0)
    return ring.put_out(state, player.number, action.choice(1, names.LOSSES), log)


CORRECTIONS: dict[str, Move[State]] = {
    **dict.fromkeys(TABLE_COUNTERS, _table_counter),
    **dict.fromkeys(PLAYER_COUNTERS, _player_counter),
    "shadow": _shadow_number,
    "arrow": _arrow,
    "place": _place,
    "skip": _skip,
    "out": _out,
}
