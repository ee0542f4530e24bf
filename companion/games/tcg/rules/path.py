"""The adventure path: who plays each site, and what a move costs."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.tcg.arithmetic import region_twilight
from companion.games.tcg.cards.card import ARROWS, Card
from companion.games.tcg.rules import in_play, turn
from companion.games.tcg.rules.state import (
    Site,
    State,
    on_the_left,
    to_the_right,
    with_player,
    with_site,
    with_twilight,
)
from companion.games.tcg.terms import LAST_SITE, MAX_COUNT

USUAL_SHADOW_NUMBERS = range(10)
_SETS_WITH_REGIONS = range(11, 20)


def needs_arrow(state: State, number: int) -> bool:
    """Only the last arrow of the path is ever read, and only with several Shadow players."""
    return len(state.path) <= number < LAST_SITE and len(state.living) > 2


def call_for(state: State, number: int, owner: int, log: Log) -> State:
    """No fellowship moves to site 1, so its shadow number is never asked."""
    log.tell("site-due", player=owner, site=number)
    return with_site(state, Site(number, owner, awaited=number > 1 or needs_arrow(state, number)))


def drop_an_idle_question(state: State) -> State:
    """Site 1 is asked only for its arrow, which two players do not need."""
    site = state.awaited
    if site and site.number == 1 and not needs_arrow(state, 1):
        return with_site(state, replace(site, awaited=False))
    return state


def next_site_player(state: State) -> int:
    if state.path[-1].arrow == "left":
        return on_the_left(state, state.active)
    return to_the_right(state, state.active)[0]


def offers(state: State) -> list[Action]:
    number = _awaited(state).number
    numbers = [(shadow,) for shadow in USUAL_SHADOW_NUMBERS] if number > 1 else [()]
    arrows = [(arrow,) for arrow in ARROWS] if needs_arrow(state, number) else [()]
    return [act("site", *shadow, *arrow) for shadow in numbers for arrow in arrows]


def describe_site(state: State, action: Action, log: Log) -> State:
    has_number = int(_awaited(state).number > 1)
    action.at_most(has_number + 1)
    shadow = action.number(0, 0, MAX_COUNT) if has_number else 0
    arrow = action.choice(has_number, ARROWS) if len(action.words) > has_number else ""
    return _lay(state, replace(_awaited(state), shadow=shadow, arrow=arrow))


def play_site(state: State, card: Card, by: int | None, action: Action) -> State:
    site = _awaited(state)
    action.require(
        card.site in (0, site.number), N_("The path needs site {site}."), site=site.number
    )
    action.require(
        by in (None, site.owner), N_("Player {player} plays this site."), player=site.owner
    )
    has_region = not card.site and card.set_number in _SETS_WITH_REGIONS
    site = replace(site, owner=by or site.owner, shadow=card.twilight, arrow=card.direction)
    return _lay(state, replace(site, title=card.title, has_region=has_region, block=card.block))


def _awaited(state: State) -> Site:
    if not state.awaited:
        raise Refusal(N_("A site is played only when the path needs one."))
    return state.awaited


def _lay(state: State, site: Site) -> State:
    if not site.arrow and needs_arrow(state, site.number):
        raise Refusal(N_("Say which way the site’s arrow points: left or right."))
    return with_site(state, replace(site, awaited=False))


def for_the_region(state: State, number: int) -> int:
    return region_twilight(number) if any(site.has_region for site in state.path) else 0


def may_move_again(state: State) -> bool:
    return not state.free.out and state.free.site < LAST_SITE and state.moves < state.move_limit


def move_again(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    if state.free.out or state.free.site == LAST_SITE:
        raise Refusal(N_("This fellowship can go no further."))
    action.require(
        may_move_again(state), N_("The move limit is {limit} a turn."), limit=state.move_limit
    )
    if state.ring_on:
        log.tell("ring-off")
    return turn.go(replace(state, ring_on=False), "moving")


def move(state: State, log: Log) -> State:
    """Calls for the next site if the path lacks it, and is run again once that is laid."""
    if state.free.site == LAST_SITE:
        return turn.shadow_phases(state)
    if state.free.site == len(state.path):
        return call_for(state, state.free.site + 1, next_site_player(state), log)
    site = state.path[state.free.site]
    companions = in_play.companion_count(state, state.free)
    log.tell("moved", site=site.number, shadow=site.shadow, companions=companions)
    if region := for_the_region(state, site.number):
        log.tell("region", added=region)
    state = with_twilight(state, site.shadow + region + companions)
    state = with_player(state, state.active, site=site.number)
    return turn.shadow_phases(replace(state, moves=state.moves + 1))
