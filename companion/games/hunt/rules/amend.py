"""Private corrections. The table learns that one was made, and which answers it changed."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Event, Log
from companion.engine.game import Correction
from companion.games.hunt.deduction.history import Asked, questions_asked
from companion.games.hunt.notation import (
    SLASH,
    is_exit,
    is_location,
    read_area,
    read_entry,
    read_location,
    read_number,
)
from companion.games.hunt.rules import answers, endings, journey
from companion.games.hunt.rules.setup import with_area
from companion.games.hunt.rules.state import State, with_areas
from companion.games.hunt.terms import JOURNEY_STEPS, Journey, Length

_NOTHING_WRITTEN = N_("Nothing is written there yet.")
_ASKING_STEPS = ("ringwraiths", "question", "flight")


def _space(action: Action, entries: Sequence[str]) -> int:
    if not entries:
        raise Refusal(_NOTHING_WRITTEN)
    return action.number(0, 0, len(entries) - 1)


def _placed(state: State, old: str, entry: str, action: Action, *, needs_area: bool) -> State:
    """A location that is new to the app comes with its area, after the entry."""
    state = _without_stray_area(state, old)
    if not is_location(entry):
        action.at_most(2)
    elif len(action.words) > 2:
        return with_area(state, entry, read_area(" ".join(action.words[2:]), state.part))
    elif needs_area and entry not in state.area_of:
        raise Refusal(N_("The area of {location} is not known: add it."), location=entry)
    return state


def _without_stray_area(state: State, mistyped: str) -> State:
    """The area given with a mistyped number may be that of the number meant: ask it again."""
    rows = (row for card in state.journeys for row in card.rows)
    written = state.journal if state.part == 1 else (*state.gandalf, *rows)
    taught = tuple(fact for fact in state.areas_taught if fact[:2] != (state.part, mistyped))
    if mistyped in written or taught == state.areas_taught:
        return state
    known = tuple(pair for pair in state.areas[state.part - 1] if pair[0] != mistyped)
    return replace(with_areas(state, known), areas_taught=taught)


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
    old, written = written[space], (*written[:space], entry, *written[space + 1 :])
    if state.part == 1:
        state = replace(state, journal=written)
    else:
        state = _follow_gandalf(replace(state, gandalf=written), space, old)
    return _placed(state, old, entry, action, needs_area=True)


def _follow_gandalf(state: State, space: int, old: str) -> State:
    """His figure stands on his last entry, and an entry may have been read off a Deed token."""
    entry = state.gandalf[space]
    if state.gandalf_revealed and space == len(state.gandalf) - 1:
        state = replace(state, gandalf_revealed=entry)
    if old not in state.deeds_used or (space and old in state.gandalf):
        return state
    used = tuple(entry if token == old else token for token in state.deeds_used)
    deeds = tuple(old if token == entry and not space else token for token in state.deeds)
    return replace(state, deeds_used=used, deeds=deeds)


def _card(state: State) -> Journey:
    if not state.journeys or state.step == "journey":
        raise Refusal(_NOTHING_WRITTEN)
    return state.journeys[-1]


def _row(state: State, action: Action) -> State:
    old = _card(state)
    row = _space(action, old.rows)
    card = journey.with_row(old, row, action.word(1), keep_later=True)
    state = journey.with_card(state, card)
    return _placed(state, old.rows[row], card.rows[row], action, needs_area=row < len(state.trail))


def _length(state: State, action: Action) -> State:
    action.at_most(1)
    length: Length = "long" if action.choice(0, JOURNEY_STEPS) == "long" else "short"
    if _card(state).length == length:
        return state
    # Rows that Frodo has not reached came from a remembered card of the other deck.
    passed = [card.rows[: (card.left_at or 0) + 1] for card in state.journeys[:-1]] + [state.trail]
    if max(state.track + 1, *map(len, passed)) > JOURNEY_STEPS[length]:
        raise Refusal(N_("This Journey card ends at row {row}."), row=JOURNEY_STEPS[length])
    cards = zip(state.journeys, passed, strict=True)
    return replace(state, journeys=tuple(Journey(length, rows, (), c.left_at) for c, rows in cards))


def _area(state: State, action: Action) -> State:
    location = read_location(action.word(0))
    return with_area(state, location, read_area(" ".join(action.words[1:]), state.part))


def _token(state: State, action: Action) -> State:
    """`held OLD NEW`: an Information token in Part 1, a Deed token in Part 2."""
    action.at_most(2)
    old, new = read_number(action.word(0)), read_number(action.word(1))
    held = state.information if state.part == 1 else state.deeds
    if old not in held:
        raise Refusal(N_("You do not hold that token."))
    if new in held:
        raise Refusal(N_("You already hold that token."))
    if state.part == 2 and new in (*state.deeds_done, *state.deeds_used):
        raise Refusal(N_("That Deed token was drawn earlier."))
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
        answer = old.answer
        if not old.rubbed_out:
            answer = answers.answer_at(state, old.moment, old.question, found)
        if answer.information and answer.target not in found:
            found += (answer.target,)
        standing.append(Asked(old.number, old.moment, old.question, answer))
        if answer != old.answer:
            log.reveal("answer-changed", number=old.number, answer=msgspec.to_builtins(answer))
            changed.add(answer.target)
    if not changed:
        return state
    powers = min(5, max(0, state.powers + len(found) - len(state.found)))
    state = replace(state, found=found, powers=powers, answer=standing[-1].answer)
    return _redo_this_turn(_redo_track_tokens(state, standing, changed), standing)


def _redo_track_tokens(state: State, asked: list[Asked], changed: set[str]) -> State:
    if state.step == "journey":
        return state
    tokens = tuple(token for token in state.track_tokens if token[0] not in changed)
    for question in asked:
        if question.moment.route == len(state.journeys) and question.answer.target in changed:
            tokens = answers.with_track_token(tokens, question.answer)
    return replace(state, track_tokens=tokens)


def _redo_this_turn(state: State, asked: list[Asked]) -> State:
    """An Encounter that has not begun follows the new answers, and so does Gandalf's flight."""
    if (state.resume or state.step) not in (*_ASKING_STEPS, "hide", "encounter"):
        return state
    this_turn = [q for q in asked if (q.moment.day, q.moment.turn) == (state.day, state.turn)]
    state = replace(state, frodo_found=any(q.answer.reply == "here" for q in this_turn))
    if state.step == "encounter" and not state.frodo_found:
        return replace(state, step="ringwraiths")
    if state.step not in _ASKING_STEPS:
        return state
    since_he_moved = (q for q in this_turn if q.moment.gandalf_entries == len(state.gandalf))
    if state.spare_deeds and any(q.answer.gandalf for q in since_he_moved):
        return replace(state, step="flight")
    return replace(state, step="question" if state.question else "ringwraiths")


def _tell_the_table(before: State, after: State, log: Log) -> None:
    """Each thing that must now be changed on the real table."""
    for token in before.found:
        if token not in after.found:
            log.tell("information-back", location=token)
    for token in after.found:
        if token not in before.found:
            log.tell("information-due", location=token)
    for power in range(after.powers + 1, before.powers + 1):
        log.tell("power-lost", power=power)
    for power in range(before.powers + 1, after.powers + 1):
        log.tell("power-gained", power=power)
    old, new = dict(before.track_tokens), dict(after.track_tokens)
    for place in old | new:
        if old.get(place) != new.get(place):
            log.tell(f"track-token-{new.get(place, 'off')}", location=place)
    if before.frodo_found != after.frodo_found:
        log.tell("encounter-due" if after.frodo_found else "encounter-off")
    if (before.step == "flight") != (after.step == "flight"):
        log.tell("flight-due" if after.step == "flight" else "flight-off")
    if before.gandalf_revealed != after.gandalf_revealed:
        log.tell("gandalf-put", location=after.gandalf_revealed)


def _amendment(change: Callable[[State, Action], State]) -> Correction[State]:
    def amend(state: State, action: Action, log: Log, past: Sequence[Event]) -> State:
        after = change(state, action)
        log.tell("amended")
        asked = [old for old in questions_asked(past) if old.moment.part == state.part]
        after = _answer_again(after, asked, log)
        _tell_the_table(state, after, log)
        return endings.check_corruption(after, log)

    return amend


CORRECTIONS = {
    "journal": _amendment(_journal),
    "row": _amendment(_row),
    "length": _amendment(_length),
    "area": _amendment(_area),
    "held": _amendment(_token),
}
