"""The Ring-bearer's secret moves and tokens, held to the map."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import inf

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.games.hunt.boards.model import Map
from companion.games.hunt.notation import (
    DOT,
    SLASH,
    USUAL_LOCATIONS,
    dots_written,
    is_exit,
    last_location,
    read_entry,
    read_number,
)
from companion.games.hunt.rules import gandalf
from companion.games.hunt.rules.encounter import MOST_TILES
from companion.games.hunt.rules.on_map.wrapping import Offers, Steps, guarded, note_override
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import DEEDS_DRAWN, ESCAPE_BONUS, INFORMATION_DRAWN

NOT_ON_THE_MAP = N_("Location {location} is not on this map.")
NOT_CONNECTED = N_("{goal} is not connected to {place}.")
NO_SUCH_TOKEN = N_("No token bears the number {location}.")


def standing(state: State) -> tuple[str, float]:
    """The last location of the one whom the journal follows, and the dots that he may cross."""
    if state.part == 2:
        return "".join(state.gandalf[-1:]), inf
    bonus = ESCAPE_BONUS if state.step == "escape" else 0
    return last_location(state.journal) or "", dots_written(state.journal) + bonus


def in_reach(chart: Map, state: State) -> tuple[str, ...]:
    place, dots = standing(state)
    if not place or (state.part == 2 and state.gandalf_out):
        return ()
    return tuple(p for p in chart.reach(place, dots) if state.step != "escape" or not is_exit(p))


def to_exit(chart: Map, state: State) -> int | None:
    if state.part == 2 or not state.journal:
        return None
    return chart.moves_to_exit(last_location(state.journal) or "", dots_written(state.journal))


def nameable(chart: Map) -> tuple[str, ...]:
    """The numbers worth offering: a partial map may lack some."""
    if chart.complete:
        return chart.numbered
    return tuple(dict.fromkeys((*chart.numbered, *USUAL_LOCATIONS)))


def goals(chart: Map, place: str, dots: float) -> list[str]:
    """The mapped ones first."""
    unmapped = () if chart.is_charted(place) else (*nameable(chart), *(chart.exits or ("A",)))
    allowed = (goal for goal in unmapped if not chart.knows(place, goal))
    return list(dict.fromkeys((*chart.reach(place, dots), *allowed)))


def require_on_map(chart: Map, action: Action, location: str) -> None:
    action.require(
        location in chart.locations or not chart.complete, NOT_ON_THE_MAP, location=location
    )


def require_reach(chart: Map, action: Action, place: str, goal: str, dots: float) -> None:
    if chart.allows(place, goal, dots):
        return
    require_on_map(chart, action, goal)
    between = chart.connections.get(place, {}).get(goal)
    action.require(between is not None, NOT_CONNECTED, goal=goal, place=place)
    action.require(
        False,
        N_("{goal} is out of reach of {place}. Dots between: {between}; dots to count on: {dots}."),
        goal=goal,
        place=place,
        between=between,
        dots=dots,
    )


def _check_move(chart: Map, state: State, action: Action, log: Log) -> None:
    note_override(action, log, "frodo" if state.part == 1 else "gandalf")
    word = action.word(0)
    stays = state.step == "escape" and word.lower() in ("stay", SLASH)
    if not stays and (goal := read_entry(word)) != DOT:
        place, dots = standing(state)
        require_reach(chart, action, place, goal, dots)


def _writes(chart: Map, listed: Offers, state: State) -> Sequence[Action]:
    offers = listed(state)
    if offers[0].verb != "write":
        return offers
    entries = goals(chart, *standing(state))
    if state.part == 1:
        entries.insert(0, "dot")
    return [*(act("write", entry) for entry in entries), *(o for o in offers if o.verb != "write")]


def _escapes(chart: Map, state: State) -> list[Action]:
    places = (goal for goal in goals(chart, *standing(state)) if not is_exit(goal))
    return [act("escape", entry) for entry in ("stay", *places)]


def _set_out(state: State, action: Action, log: Log) -> None:
    log.tell("set-out", starts=[] if action.forced else list(state.starts))


def _check_tokens(chart: Map, state: State, action: Action, log: Log) -> None:
    if state.part == 2:
        note_override(action, log, "deeds")
    require_tokens(chart, action, map(read_number, action.words))


def require_tokens(chart: Map, action: Action, tokens: Iterable[str]) -> None:
    for token in tokens:
        require_on_map(chart, action, token)
        known = chart.all_tokens
        action.require(token in known or not known, NO_SUCH_TOKEN, location=token)


def _token_examples(chart: Map, verb: str, count: int, state: State) -> list[Action]:
    tokens = chart.all_tokens or nameable(chart)
    if len(tokens) < count:
        # A map this small cannot hold the tokens, so the table has to override.
        return [act(verb, *USUAL_LOCATIONS[:count]).overridden()]
    return [act(verb, *tokens[n : n + count]) for n in range(min(3, len(tokens) - count + 1))]


def _spare_tokens(chart: Map, state: State) -> list[Action]:
    drawn, tokens = gandalf.drawn_tokens(state), chart.all_tokens or nameable(chart)
    spare = [act("write", token) for token in tokens if token not in drawn]
    return spare or [act("write", token).overridden() for token in tokens]


def _rescue_count(chart: Map, state: State) -> int | None:
    moves = to_exit(chart, state)
    return min(moves, MOST_TILES) if moves else None


def _rescues(chart: Map, listed: Offers, state: State) -> Sequence[Action]:
    """A way that a partial map lacks can only make the count smaller."""
    if (count := _rescue_count(chart, state)) is None:
        return listed(state)
    return [act("rescue", n) for n in range(count, count - 1 if chart.complete else 0, -1)]


def _check_rescue(chart: Map, state: State, action: Action, log: Log) -> None:
    count = _rescue_count(chart, state)
    if count and chart.complete:
        given = action.number(0, 1, MOST_TILES)
        action.require(given == count, N_("By the map, the count is {count}."), count=count)


def checked_steps(chart: Map, steps: Steps) -> Steps:
    move, tokens = partial(_check_move, chart), partial(_check_tokens, chart)

    def writing(name: str) -> Steps:
        return {name: guarded(steps[name], partial(_writes, chart, steps[name].offers), write=move)}

    if chart.part == 2:
        deeds = partial(_token_examples, chart, "deeds", DEEDS_DRAWN)
        spare = partial(_spare_tokens, chart)
        return writing("ringbearer") | {
            "deeds": guarded(steps["deeds"], deeds, deeds=tokens),
            "flight": guarded(steps["flight"], spare, write=tokens),
            "hide": guarded(steps["hide"], spare, write=tokens),
        }
    information = partial(_token_examples, chart, "information", INFORMATION_DRAWN)
    rescues = partial(_rescues, chart, steps["rescue"].offers)
    return {
        **writing("ringbearer"),
        **writing("extra-move"),
        "start": guarded(steps["start"], start=_set_out),
        "information": guarded(steps["information"], information, information=tokens),
        "escape": guarded(steps["escape"], partial(_escapes, chart), escape=move),
        "rescue": guarded(steps["rescue"], rescues, rescue=partial(_check_rescue, chart)),
    }
