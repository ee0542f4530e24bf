"""Private corrections. The table learns that one was made, and which answers it changed."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from companion.core.action import Action
from companion.core.errors import Refusal
from companion.core.events import Event, Log
from companion.core.game import Correction
from companion.core.words import N_
from companion.games.hunt import answers, endings, journey
from companion.games.hunt.history import Asked, questions_asked
from companion.games.hunt.notation import (
    SLASH,
    is_exit,
    is_location,
    read_area,
    read_entry,
    read_location,
    read_number,
)
from companion.games.hunt.setup import with_area
from companion.games.hunt.state import JOURNEY_STEPS, Journey, State

_NOTHING_WRITTEN = N_("Nothing is written there yet.")


def _space(action: Action, entries: Sequence[str]) -> int:
    if not entries:
        raise Refusal(_NOTHING_WRITTEN)
    return action.number(0, 0, len(entries) - 1)


def _placed(state: State, entry: str, action: Action) -> State:
    """A location that is new to the app comes with its area, after the entry."""
    if len(action.words) > 2 and is_location(entry):
        return with_area(state, entry, read_area(" ".join(action.words[2:]), state.part))
    if state.unplaced == entry:
        raise Refusal(N_("The area of {location} is not known: add it."), location=entry)
    return state


def _journal(state: State, action: Action) -> State:
    """`journal SPACE ENTRY [AREA]`: Frodo's journal in Part 1, Gandalf's in Part 2."""
    written = state.journal if state.part == 1 else state.gandalf
    space, word = _space(action, written), action.word(1)
    if state.part == 2:
        entry = read_location(word)
    elif space == 0:
        entry = read_number(word)
        starts = ", ".join(state.starts)
        action.require(entry in state.starts, N_("Frodo starts on one of {starts}."), starts=starts)
    else:
        entry = SLASH if word == SLASH else read_entry(word)
        if is_exit(entry) or is_exit(written[space]):
            raise Refusal(N_("An exit ends the Part, so it cannot be amended in or out."))
    written = (*written[:space], entry, *written[space + 1 :])
    state = replace(state, journal=written) if state.part == 1 else replace(state, gandalf=written)
    return _placed(state, entry, action)


def _card(state: State) -> Journey:
    if not state.journeys or state.step == "journey":
        raise Refusal(_NOTHING_WRITTEN)
    return state.journeys[-1]


def _row(state: State, action: Action) -> State:
    row = _space(action, _card(state).rows)
    card = journey.with_row(_card(state), row, action.word(1), keep_later=True)
    return _placed(journey.with_card(state, card), card.rows[row], action)


def _length(state: State, action: Action) -> State:
    card = Journey("long" if action.choice(0, JOURNEY_STEPS) == "long" else "short")
    if state.track >= JOURNEY_STEPS[card.length]:
        raise Refusal(N_("This Journey card ends at row {row}."), row=JOURNEY_STEPS[card.length])
    _card(state)
    earlier = (replace(old, length=card.length) for old in state.journeys[:-1])
    return replace(state, journeys=(*earlier, replace(card, rows=state.trail)))


def _area(state: State, action: Action) -> State:
    location = read_location(action.word(0))
    return with_area(state, location, read_area(" ".join(action.words[1:]), state.part))


def _token(state: State, action: Action) -> State:
    """`held OLD NEW`: an Information token in Part 1, a Deed token in Part 2."""
    old, new = read_number(action.word(0)), read_number(action.word(1))
    held = state.information if state.part == 1 else state.deeds
    if old not in held:
        raise Refusal(N_("You do not hold that token."))
    if new in held:
        raise Refusal(N_("You already hold that token."))
    held = tuple(new if token == old else token for token in held)
    if state.part == 2:
        return replace(state, deeds=held)
    given = state.variants.information_given
    gifts = tuple(new if token == old else token for token in state.found[:given])
    return replace(state, information=held, found=gifts + state.found[given:])


def _answer_again(state: State, asked: list[Asked], log: Log) -> State:
    found = state.found[: state.variants.information_given] if state.part == 1 else state.found
    standing: list[Asked] = []
    changed: set[str] = set()
    for old in asked:
        # A question from a step that was since rubbed out keeps its answer.
        rubbed_out = state.part == 1 and old.moment.track > state.track
        answer = (
            old.answer if rubbed_out else answers.answer_at(state, old.moment, old.question, found)
        )
        found += (answer.target,) * answer.information
        standing.append(Asked(old.number, old.moment, old.question, answer))
        if answer != old.answer:
            log.reveal("answer-changed", number=old.number, answer=msgspec.to_builtins(answer))
            changed.add(answer.target)
    if not changed:
        return state
    powers = min(5, max(0, state.powers + len(found) - len(state.found)))
    state = replace(state, found=found, powers=powers, answer=standing[-1].answer)
    return _redo_consequences(state, standing, changed)


def _redo_consequences(state: State, asked: list[Asked], changed: set[str]) -> State:
    """Track tokens follow the new answers, and so does an Encounter that has not begun."""
    tokens = tuple(token for token in state.track_tokens if token[0] not in changed)
    for question in asked:
        if question.moment.route == len(state.journeys) and question.answer.target in changed:
            tokens = answers.with_track_token(tokens, question.answer)
    state = replace(state, track_tokens=tokens)
    if state.step not in ("ringwraiths", "question", "flight", "hide"):
        return state
    this_turn = [q for q in asked if (q.moment.day, q.moment.turn) == (state.day, state.turn)]
    return replace(state, frodo_found=any(q.answer.reply == "here" for q in this_turn))


def _amendment(change: Callable[[State, Action], State]) -> Correction[State]:
    def amend(state: State, action: Action, log: Log, past: Sequence[Event]) -> State:
        state = change(state, action)
        log.tell("amended")
        asked = [old for old in questions_asked(past) if old.moment.part == state.part]
        return endings.check_corruption(_answer_again(state, asked, log), log)

    return amend


CORRECTIONS = {
    "journal": _amendment(_journal),
    "row": _amendment(_row),
    "length": _amendment(_length),
    "area": _amendment(_area),
    "held": _amendment(_token),
}
