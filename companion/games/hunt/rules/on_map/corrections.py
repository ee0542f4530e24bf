"""Card effects and amendments on a map, and the Ringwraiths' reminder tokens."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import inf

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Event, Log
from companion.engine.game import Correction
from companion.games.hunt.boards.links import corrected
from companion.games.hunt.boards.model import Board, Map
from companion.games.hunt.deduction.clues import ESCAPE, FREE, RIDE, Clues, clues_in
from companion.games.hunt.deduction.history import questions_asked
from companion.games.hunt.deduction.replay import close_calls_on
from companion.games.hunt.notation import (
    DOT,
    SLASH,
    dots_written,
    is_location,
    last_location,
    read_region,
)
from companion.games.hunt.rules import amend
from companion.games.hunt.rules.on_map import cards, figures, moves
from companion.games.hunt.rules.on_map.wrapping import note_override
from companion.games.hunt.rules.state import State, with_areas
from companion.games.hunt.terms import ESCAPE_BONUS, LAST_STEP, MARKERS, NAZGUL, Marker
from companion.games.hunt.words import names

Past = Sequence[Event]


def _marker(board: Board, state: State, action: Action, log: Log, past: Past) -> State:
    """`marker 1 crown 22`, `marker 1 ring II-A`, `marker 1 jewel step 7`, `marker 1 off`."""
    number, face = action.number(0, 1, MARKERS), action.choice(1, (*names.MARKERS, "off"))
    others = tuple(marker for marker in state.markers if marker.number != number)
    if face == "off":
        action.at_most(2)
        log.tell("marker-off", number=number)
        return replace(state, markers=others)
    word, chart = action.word(2), board.map(state.part)
    if word.lower() == "step":
        action.at_most(4)
        marker = Marker(number, face, "step", str(action.number(3, 0, LAST_STEP)))
    elif word[:1].upper() in ("I", "V") and not {word.upper(), word.lower()} & chart.spaces.keys():
        marker = Marker(number, face, "region", read_region(" ".join(action.words[2:]), state.part))
    else:
        action.at_most(3)
        marker = Marker(number, face, "space", figures.read_space(chart, word))
    log.tell("marker", number=number)
    return replace(state, markers=tuple(sorted((*others, marker), key=lambda m: m.number)))


def _nazgul(board: Board, state: State, action: Action, log: Log, past: Past) -> State:
    """`nazgul 2 46` puts the figure there, for a card or to mend a slip."""
    action.at_most(2)
    if not state.nazgul:
        raise Refusal(N_("No Nazgûl is tracked on this map."))
    if len(state.nazgul) < NAZGUL:
        raise Refusal(N_("Finish the current step first."))
    number, chart = action.number(0, 1, NAZGUL), board.map(state.part)
    space = figures.read_space(chart, action.word(1))
    figures.require_open(chart, state, action, space)
    return figures.put(chart, state, number, space, log)


def _lord(base: Correction[State], state: State, action: Action, log: Log, past: Past) -> State:
    """He replaces the active Nazgûl, or with `lord 3` the one named."""
    if len(state.nazgul) < NAZGUL or action.words[:1] == ("off",):
        return base(state, action, log, past)
    if not action.words or not state.lord:
        state = base(state, act("lord"), log, past)
    if not action.words and not state.active_nazgul:
        raise Refusal(N_("Say which Nazgûl he replaces, as in “adjust lord 2”."))
    return figures.crown(state, action if action.words else act("lord", state.active_nazgul), log)


def _ally(
    board: Board, base: Correction[State], state: State, action: Action, log: Log, past: Past
) -> State:
    after, chart = base(state, action, log, past), board.map(state.part)
    for place in set(after.allies) - set(state.allies):
        moves.require_on_map(chart, action, place)
        action.require(not figures.standing_on(state, place), N_("A Nazgûl stands there."))
        for origin in set(state.allies) - set(after.allies):
            moves.require_reach(chart, action, origin, place, inf)
    return after


def _slips(chart: Map, state: State, clues: Clues) -> Iterator[int]:
    """The spaces of the journal that break the map, other than by an override."""
    if state.part == 2:
        for space, (place, goal) in enumerate(pairwise(state.gandalf)):
            if clues.gandalf_entries[space : space + 1] == (RIDE,) and not chart.allows(
                place, goal, inf
            ):
                yield space
        return
    for space, (entry, kind) in enumerate(zip(state.journal[1:], clues.moves, strict=False), 1):
        before = state.journal[:space]
        dots = dots_written(before) + ESCAPE_BONUS * (kind == ESCAPE)
        if is_location(entry):
            is_legal = chart.allows(last_location(before) or "", entry, dots)
        else:
            is_legal = entry == (SLASH if kind == ESCAPE else DOT)
        if not is_legal and kind != FREE:
            yield space


def _tokens(state: State, clues: Clues) -> set[str]:
    if state.part == 1:
        return set(state.information)
    entries = zip(state.gandalf[1:], clues.gandalf_entries, strict=False)
    landings = (place for place, kind in entries if kind not in (RIDE, FREE))
    return {*state.deeds, *state.gandalf[:1], *landings}


def _check_amended(board: Board, old: State, state: State, action: Action, clues: Clues) -> None:
    chart = board.map(state.part)
    for place, area in dict(set(state.area_of.items()) - set(old.area_of.items())).items():
        mapped = chart.area_of.get(place, area)
        sentence = N_("The board puts {location} in {area}.")
        action.require(mapped == area, sentence, location=place, area=mapped)
    action.require(
        set(_slips(chart, state, clues)) <= set(_slips(chart, old, clues)),
        N_("The journal would then hold a move that the map does not allow."),
    )
    moves.require_tokens(chart, action, sorted(_tokens(state, clues) - _tokens(old, clues)))
    for before, card in zip(old.journeys, state.journeys, strict=True):
        cards.require_card(board, state, action, before, card)


def _amend(
    board: Board, base: Correction[State], state: State, action: Action, log: Log, past: Past
) -> State:
    if state.shifting or state.dealt_tokens:
        raise Refusal(N_("Finish the current step first."))
    note_override(action, log, "all")
    # The board's areas are lent while the questions are answered again, and not kept.
    mapped, own = board.map(state.part).area_of, state.area_of
    lent = with_areas(state, tuple((mapped | own).items()))
    state = base(lent, action, log, past)
    _check_amended(corrected(board, state.links), lent, state, action, clues_in(past))
    kept = (pair for pair in state.area_of.items() if mapped.get(pair[0]) != pair[1])
    now = (state.part, state.day, state.turn)
    found_at = tuple(
        asked.answer.target
        for asked in questions_asked([*past, *log])
        if asked.answer.reply == "here"
        and (asked.moment.part, asked.moment.day, asked.moment.turn) == now
    )
    return replace(with_areas(state, tuple(kept)), found_at=found_at)


def _recap(
    board: Board, base: Correction[State], state: State, action: Action, log: Log, past: Past
) -> State:
    state = base(state, action, log, past)
    assert state.recap
    calls = close_calls_on(board, past, state.recap.close_calls)
    return replace(state, recap=replace(state.recap, close_calls=calls))


def on_map(board: Board, base: Mapping[str, Correction[State]]) -> dict[str, Correction[State]]:
    return {
        **base,
        **{name: partial(_amend, board, base[name]) for name in amend.CORRECTIONS},
        "ally": partial(_ally, board, base["ally"]),
        "lord": partial(_lord, base["lord"]),
        "recap": partial(_recap, board, base["recap"]),
        "marker": partial(_marker, board),
        "nazgul": partial(_nazgul, board),
    }
