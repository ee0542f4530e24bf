"""The Ringwraiths' turn on a map: any target on it, or with tracking one Nazgûl after another."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Move, Step
from companion.games.hunt.boards.model import DARK, Map, in_order
from companion.games.hunt.notation import lies_in, read_number
from companion.games.hunt.rules import dice, questions, wraiths
from companion.games.hunt.rules.on_map import figures, moves
from companion.games.hunt.rules.on_map.wrapping import guarded
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import (
    NAZGUL,
    PAID_BY_CARD,
    PAID_BY_LORD,
    WRAITHS,
    Question,
    playing_order,
)
from companion.games.hunt.views import table_view

_ASKS = ("search", "hunt", "perceive")
_EXTRA_STEPS = {"step": 1, "dash": 2}
_PAYERS = (*dice.ALL_FACES, PAID_BY_CARD, PAID_BY_LORD)
_UNTRACKED = wraiths.STEPS["ringwraiths"].moves


def _check_target(chart: Map, state: State, action: Action, log: Log) -> None:
    question = questions.read_question(state, action)
    if question.kind != "perceive":
        moves.require_on_map(chart, action, question.target)
    elif chart.complete:
        sentence = N_("This map has no {region}.")
        action.require(question.target in chart.regions, sentence, region=question.target)


def _free_offers(chart: Map, state: State) -> list[Action]:
    if state.actions_used >= NAZGUL:
        return [act("end")]
    asks = questions.offers(state, moves.nameable(chart), chart.regions if chart.complete else None)
    return [*asks, *wraiths.spends(state.dice, state.powers, state.allies), act("end")]


def untracked_step(chart: Map) -> Step[State]:
    checks = dict.fromkeys(_ASKS, partial(_check_target, chart))
    return guarded(wraiths.STEPS["ringwraiths"], partial(_free_offers, chart), **checks)


def _regions(chart: Map, space: str) -> tuple[str, ...]:
    """Its section, then its area."""
    return tuple(region for region in chart.regions if lies_in(chart.spaces[space].area, region))


def _stepping_searches(chart: Map, state: State, here: str) -> Iterator[Action]:
    face = dice.first_unspent(state.dice, dice.AS_SWORD)
    if face and state.powers >= questions.SWORD_SEARCH_POWER:
        near = chart.within([here], 1, figures.blocked(chart, state)) - {here}
        for place in sorted(near - questions.unsearchable(state), key=in_order):
            if place in chart.numbered:
                yield act("search", place, face)


def _choices(chart: Map, state: State, number: int) -> Iterator[Action]:
    figure, is_lord = state.nazgul[number - 1], number == state.lord_figure
    here = figure.space
    yield from (act("move", space) for space in figures.rides(chart, state, number))
    if figure.acted or state.actions_used >= NAZGUL:
        return
    places = (here,) if here in chart.numbered else ()
    asks = questions.offers(replace(state, lord=False), places, _regions(chart, here))
    if is_lord:
        asks = [ask for ask in asks if ask.verb == "perceive"]
        if places and here not in questions.shielded(state) and not state.lord_hunted:
            yield act("hunt", here)
    yield from asks
    yield from _stepping_searches(chart, state, here)
    allies = [ally for ally in state.allies if ally in chart.neighbours[here]]
    for spend in wraiths.spends(state.dice, state.powers, allies):
        if spend.words[1] != "dark" or DARK in chart.spaces[here].kinds:
            yield spend


def _offers(chart: Map, state: State) -> list[Action]:
    return [
        *(
            act("nazgul", number, choice.verb, *choice.words)
            for number, figure in enumerate(state.nazgul, 1)
            if not figure.done
            for choice in _choices(chart, state, number)
        ),
        act("end"),
    ]


def _order(state: State) -> list[int]:
    if state.variants.order == "book":
        return playing_order(state.variants.owners, state.lead)
    return list(range(1, NAZGUL + 1))


def _activate(state: State, number: int, action: Action) -> State:
    sentence = N_("Nazgûl {number} has had its turn: they play one after another.")
    action.require(not state.nazgul[number - 1].done, sentence, number=number)
    if state.active_nazgul not in (0, number):
        state = figures.with_figure(state, state.active_nazgul, done=True, extra_steps=0)
    if state.variants.order == "book":
        order = _order(state)
        for passed_over in order[: order.index(number)]:
            state = figures.with_figure(state, passed_over, done=True, extra_steps=0)
    return replace(figures.with_figure(state, number, done=False), active_nazgul=number)


def _by_figure(chart: Map, state: State, action: Action, log: Log) -> State:
    """`nazgul 2 move 46`, `nazgul 2 hunt`, `nazgul 2 perceive area`, `nazgul 2 spend ring step`."""
    number = action.number(0, 1, NAZGUL)
    deed = Action(action.choice(1, ("move", *_ASKS, "spend")), action.words[2:], action.forced)
    state = _activate(state, number, action)
    if deed.verb == "move":
        return figures.ride(chart, state, number, deed, log)
    if deed.verb != "spend":
        deed = _with_target(chart, state.nazgul[number - 1].space, deed)
        if questions.read_question(state, deed).paid == (PAID_BY_CARD,):
            return _by_whoever(chart, state, deed, log)
    sentence = N_("Nazgûl {number} has taken its action.")
    action.require(not state.nazgul[number - 1].acted, sentence, number=number)
    state = figures.with_figure(state, number, acted=True)
    return (_spend if deed.verb == "spend" else _ask)(chart, state, number, deed, log)


def _with_target(chart: Map, here: str, action: Action) -> Action:
    words = action.words
    if action.verb == "perceive":
        named = dict(zip(("section", "area"), _regions(chart, here), strict=True))
        words = (named.get(action.word(0).lower(), words[0]), *words[1:])
    elif not words or words[0] in _PAYERS:
        if here not in chart.numbered:
            raise Refusal(N_("A Nazgûl Searches or Hunts only in a numbered location."))
        words = (here, *words)
    return Action(action.verb, words, action.forced)


def _is_in_range(chart: Map, here: str, question: Question) -> bool:
    if question.kind == "perceive":
        return question.target in _regions(chart, here)
    steps_there = question.kind == "search" and bool(question.paid)
    return question.target == here or (steps_there and question.target in chart.neighbours[here])


def _ask(chart: Map, state: State, number: int, action: Action, log: Log) -> State:
    question, here = questions.read_question(state, action), state.nazgul[number - 1].space
    action.require(
        _is_in_range(chart, here, question),
        N_("Nazgûl {number} is not in {target}."),
        number=number,
        target=question.target,
    )
    if number != state.lord_figure:
        sentence = N_("Nazgûl {number} is not the Lord.")
        action.require(question.paid != (PAID_BY_LORD,), sentence, number=number)
    elif not question.paid and question.kind != "perceive":
        action.require(question.kind == "hunt", N_("The Lord’s free action is a Hunt."))
        if question.kind == "hunt":
            action = Action("hunt", (question.target, PAID_BY_LORD), action.forced)
    if question.kind == "search" and question.paid and question.target in chart.neighbours[here]:
        state = figures.put(chart, state, number, question.target, log)
    return questions.ask(state, action, log)


def _spend(chart: Map, state: State, number: int, action: Action, log: Log) -> State:
    state = _UNTRACKED["spend"](state, action, log)
    use, here = action.words[1], state.nazgul[number - 1].space
    if use == "dark":
        sentence = N_("Nazgûl {number} is not in a Dark location.")
        action.require(DARK in chart.spaces[here].kinds, sentence, number=number)
    if use == "ally":
        sentence = N_("Nazgûl {number} is not next to that Ally token.")
        action.require(
            read_number(action.word(2)) in chart.neighbours[here], sentence, number=number
        )
    if use == "sweep":
        order = tuple((number + n - 1) % NAZGUL + 1 for n in range(NAZGUL))
        return replace(state, step="sweep", resume="ringwraiths", shifting=order)
    return figures.with_figure(state, number, extra_steps=_EXTRA_STEPS.get(use, 0))


def _by_whoever(chart: Map, state: State, action: Action, log: Log) -> State:
    """With no figure named, the active one acts if it can, or else the first that can."""
    numbers = sorted(_order(state), key=lambda number: number != state.active_nazgul)
    ready = [n for n in numbers if not (state.nazgul[n - 1].done or state.nazgul[n - 1].acted)]
    if action.verb == "spend":
        ready = [number for number in ready if number == state.active_nazgul]
        sentence = N_("Say which Nazgûl does it, as in “nazgul 2 spend ring step”.")
    else:
        _check_target(chart, state, action, log)
        question = questions.read_question(state, action)
        if question.paid == (PAID_BY_CARD,):
            return questions.ask(state, action, log)
        if question.paid == (PAID_BY_LORD,):
            ready = [number for number in ready if number == state.lord_figure]
        ready = [n for n in ready if _is_in_range(chart, state.nazgul[n - 1].space, question)]
        sentence = N_("No Nazgûl with an action left stands there.")
    action.require(ready, sentence)
    if not ready:
        return _UNTRACKED[action.verb](state, action, log)
    named = Action("nazgul", (str(ready[0]), action.verb, *action.words), action.forced)
    return _by_figure(chart, state, named, log)


def _cancel(state: State, action: Action, log: Log) -> State:
    state = wraiths.cancel_spend(state, action, log)
    if not state.active_nazgul:
        return state
    return figures.with_figure(state, state.active_nazgul, extra_steps=0)


def _pass(state: State, action: Action, log: Log) -> State:
    """The Nazgûl whose turn it is does nothing more."""
    action.at_most(0)
    if not (number := table_view(state, tracking=True).rider):
        raise Refusal(wraiths.ALL_HAVE_PLAYED)
    state = figures.with_figure(_activate(state, number, action), number, done=True, extra_steps=0)
    return replace(state, active_nazgul=0)


def _end(state: State, action: Action, log: Log) -> State:
    return _UNTRACKED["end"](figures.rested(state), action, log)


def tracked_step(chart: Map) -> Step[State]:
    unnamed = dict.fromkeys((*_ASKS, "spend"), partial(_by_whoever, chart))
    verbs: dict[str, Move[State]] = {"nazgul": partial(_by_figure, chart), "pass": _pass, **unnamed}
    return Step(WRAITHS, partial(_offers, chart), {**verbs, "cancel": _cancel, "end": _end})
