"""Tracked Nazgûl: where they stand, where they can ride, and who is in an Encounter."""

from functools import partial

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Move, Step
from companion.games.hunt.boards.model import NAZGUL_START, Map, in_order
from companion.games.hunt.rules import encounter, questions
from companion.games.hunt.rules.on_map.wrapping import Offers, Steps
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import (
    BEARER,
    NAZGUL,
    NIGHT,
    WRAITHS,
    Figure,
    figures_of,
    playing_order,
)

ROAD_STEPS = 3
NIGHT_STEPS = 2
PUSH_STEPS = 2
_TOO_FAR = N_("Nazgûl {number} cannot get that far.")


def read_space(chart: Map, word: str) -> str:
    for space in (word.lstrip("0"), word.lower(), word.upper()):
        if space in chart.spaces:
            return space
    # A dot on the way to an exit has that exit's capital in its name.
    if found := [dot for dot in chart.dots if dot.lower() == word.lower()]:
        return found[0]
    raise Refusal(N_("“{word}” is not a space on this map."), word=word)


def with_figure(state: State, number: int, **changes: object) -> State:
    changed = replace(state.nazgul[number - 1], **changes)
    return replace(state, nazgul=(*state.nazgul[: number - 1], changed, *state.nazgul[number:]))


def put(chart: Map, state: State, number: int, space: str, log: Log) -> State:
    if space != state.nazgul[number - 1].space:
        log.tell("nazgul", number=number, space=space, on_dot=space in chart.dots)
    return with_figure(state, number, space=space)


def blocked(chart: Map, state: State) -> set[str]:
    return {*chart.exits, *questions.shielded(state)}


def require_open(chart: Map, state: State, action: Action, space: str) -> None:
    action.require(space not in chart.exits, N_("No Nazgûl can be at an exit."))
    action.require(space not in state.allies, N_("An Ally token shields that location."))
    action.require(space != state.gandalf_revealed, N_("Gandalf shields that location."))


def rides(chart: Map, state: State, number: int) -> dict[str, tuple[bool, int]]:
    """Where it can go, whether its move is then used, and the extra steps that it has left."""
    figure, closed = state.nazgul[number - 1], blocked(chart, state)
    steps = NIGHT_STEPS if state.turn == NIGHT else 1

    def usual(origins: set[str]) -> set[str]:
        by_road = chart.within(origins, ROAD_STEPS, closed, by_road=True)
        return chart.within(origins, steps, closed) | by_road

    found: dict[str, tuple[bool, int]] = {}
    here = {figure.space}
    for extra in range(figure.extra_steps + 1):
        near = chart.within(here, extra, closed)
        left = figure.extra_steps - extra
        found = dict.fromkeys(near, (figure.moved, left)) | found
        if not figure.moved:
            further = usual(near) | chart.within(usual(here), extra, closed)
            found = dict.fromkeys(further, (True, left)) | found
    return {space: found[space] for space in sorted(found.keys() - here, key=in_order)}


def ride(chart: Map, state: State, number: int, action: Action, log: Log) -> State:
    action.at_most(1)
    space, figure = read_space(chart, action.word(0)), state.nazgul[number - 1]
    possible = rides(chart, state, number)
    action.require(
        not figure.moved or figure.extra_steps, N_("Nazgûl {number} has moved."), number=number
    )
    action.require(space != figure.space, N_("Nazgûl {number} is already there."), number=number)
    require_open(chart, state, action, space)
    action.require(space in possible, _TOO_FAR, number=number)
    moved, extra_steps = possible.get(space, (True, 0))
    state = put(chart, state, number, space, log)
    return with_figure(state, number, moved=moved, extra_steps=extra_steps)


def rested(state: State) -> State:
    figures = tuple(Figure(figure.space) for figure in state.nazgul)
    return replace(state, nazgul=figures, active_nazgul=0)


def standing_on(state: State, space: str) -> list[int]:
    return [n for n, figure in enumerate(state.nazgul, 1) if figure.space == space]


def involved(chart: Map, state: State) -> list[int]:
    near = chart.within((p for p in state.found_at if p in chart.spaces), 1, ())
    return [n for n, figure in enumerate(state.nazgul, 1) if figure.space in near]


def settle(chart: Map, state: State, log: Log) -> State:
    """The steps that tracking adds before the first roll, and the one that it takes over."""
    if not state.day and state.step in ("place", "lord", "roll"):
        needs_lord = state.lord and not state.lord_figure
        step = "place" if len(state.nazgul) < NAZGUL else "lord" if needs_lord else "roll"
        return replace(state, step=step)
    if state.step == "encounter":
        numbers = involved(chart, state)
        count = act("involved", len(numbers), *(["lord"] if state.lord_figure in numbers else []))
        return encounter.count_involved(state, count, log)
    return state


def _free_starts(chart: Map, state: State) -> list[str]:
    starts = chart.all_starts(NAZGUL_START)
    room = 1 if state.part == 1 else NAZGUL // 2
    return [start for start in starts if len(standing_on(state, start)) < room] or [*chart.numbered]


def _place(chart: Map, state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    space, free = read_space(chart, action.word(0)), _free_starts(chart, state)
    action.require(space in free, N_("The starts with room are {starts}."), starts=", ".join(free))
    *placed, number = playing_order(state.variants.owners, state.lead)[: len(state.nazgul) + 1]
    log.tell("nazgul", number=number, space=space, on_dot=space in chart.dots)
    at = sum(other < number for other in placed)
    return replace(state, nazgul=(*state.nazgul[:at], Figure(space), *state.nazgul[at:]))


def _lord_offers(state: State) -> list[Action]:
    return [act("lord", number) for number in figures_of(state.variants.owners, state.lead)]


def _crown_at_set_up(state: State, action: Action, log: Log) -> State:
    is_the_leads = action.number(0, 1, NAZGUL) in figures_of(state.variants.owners, state.lead)
    action.require(is_the_leads, N_("The Lord of the Nazgûl replaces a Nazgûl of the Lead player."))
    return crown(state, action, log)


def crown(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    number = action.number(0, 1, NAZGUL)
    log.tell("lord-figure", number=number)
    return replace(state, lord_figure=number)


def _shifts(chart: Map, state: State) -> list[str]:
    """A pushed Nazgûl has to leave Gandalf's location, unless it is hemmed in."""
    here = state.nazgul[state.shifting[0] - 1].space
    is_pushed = state.step == "push"
    near = chart.within([here], PUSH_STEPS if is_pushed else 1, blocked(chart, state))
    return sorted(near - {here} if is_pushed else near, key=in_order) or [here]


def _shift_offers(chart: Map, state: State) -> list[Action]:
    return [act("nazgul", state.shifting[0], "move", space) for space in _shifts(chart, state)]


def _shift(chart: Map, state: State, action: Action, log: Log) -> State:
    action.at_most(3)
    number = state.shifting[0]
    action.choice(0, [str(number)])
    action.choice(1, ["move"])
    space = read_space(chart, action.word(2))
    if space not in _shifts(chart, state):
        require_open(chart, state, action, space)
        action.require(False, _TOO_FAR, number=number)
    state = replace(put(chart, state, number, space, log), shifting=state.shifting[1:])
    return state if state.shifting else replace(state, step=state.resume, resume="")


def _reveal(reveal: Move[State], state: State, action: Action, log: Log) -> State:
    state = reveal(state, action, log)
    there = standing_on(state, state.gandalf[-1])
    action.require(there, N_("Gandalf is revealed only where a Nazgûl stands."))
    return replace(state, step="push", resume=state.step, shifting=tuple(there)) if there else state


def _bearer_offers(listed: Offers, state: State) -> list[Action]:
    can_reveal = standing_on(state, state.gandalf[-1])
    return [offer for offer in listed(state) if offer.verb != "reveal" or can_reveal]


def tracked_steps(chart: Map, steps: Steps) -> Steps:
    shift_offers, shift = partial(_shift_offers, chart), {"nazgul": partial(_shift, chart)}
    added: Steps = {
        "place": Step(
            WRAITHS,
            lambda state: [act("place", start) for start in _free_starts(chart, state)],
            {"place": partial(_place, chart)},
        ),
        "lord": Step(WRAITHS, _lord_offers, {"lord": _crown_at_set_up}),
        "sweep": Step(WRAITHS, shift_offers, shift),
        "push": Step(BEARER, shift_offers, shift),
    }
    if chart.part == 2:
        turn = steps["ringbearer"]
        added["ringbearer"] = replace(
            turn,
            offers=partial(_bearer_offers, turn.offers),
            moves={**turn.moves, "reveal": partial(_reveal, turn.moves["reveal"])},
        )
    return added
