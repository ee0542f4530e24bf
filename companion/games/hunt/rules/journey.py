"""Frodo's moves in Part 2: Journey cards, and changes of route."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.hunt.notation import DOT, USUAL_LOCATIONS, is_exit, read_entry
from companion.games.hunt.rules import day, endings
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, JOURNEY_STEPS, RIVENDELL, Journey, Length

HAVEN = "*"
_START_ROWS = tuple(act("row", entry) for entry in USUAL_LOCATIONS)
_ROWS = (act("row", "dot"), *_START_ROWS)


def card_action(card: Journey) -> Action:
    rows = (row + HAVEN if row in card.havens else row for row in card.rows)
    return act("journey", card.length, *rows)


def with_card(state: State, card: Journey) -> State:
    return replace(state, journeys=(*state.journeys[:-1], card))


def next_row_is_known(state: State) -> bool:
    """The last row is an exit, whose letter changes nothing."""
    card = state.journeys[-1]
    return len(card.rows) > state.track + 1 or state.track + 1 >= JOURNEY_STEPS[card.length]


def move_offers(state: State) -> Sequence[Action]:
    return (act("move"),) if next_row_is_known(state) else _ROWS


def read_move(state: State, action: Action) -> State:
    """Take in the row that Frodo is about to reach, from `row ENTRY` or from `move`."""
    if action.verb == "row":
        action.at_most(1)
        return with_card(state, with_row(state.journeys[-1], state.track + 1, action.word(0)))
    action.at_most(0)
    if not next_row_is_known(state):
        raise Refusal(N_("Enter row {row} of the Journey card."), row=state.track + 1)
    return state


def advance(state: State, log: Log) -> State:
    state = replace(state, track=state.track + 1)
    log.tell("advanced", track=state.track)
    return check_arrival(state, log)


def check_arrival(state: State, log: Log) -> State:
    if state.track >= JOURNEY_STEPS[state.journeys[-1].length]:
        return endings.finish(state, RIVENDELL, log)
    return state


def with_row(card: Journey, row: int, word: str, *, keep_later: bool = False) -> Journey:
    """A row that differs from the remembered one shows that this is another card."""
    entry = read_entry(word.removesuffix(HAVEN))
    last = JOURNEY_STEPS[card.length]
    if row > last:
        raise Refusal(N_("This Journey card ends at row {row}."), row=last)
    if is_exit(entry) != (row == last):
        raise Refusal(N_("Row {row} of this Journey card is its exit, and no other is."), row=last)
    if row == 0 and entry == DOT:
        raise Refusal(N_("A Journey starts on a location."))
    if word.endswith(HAVEN) and (entry == DOT or card.length == "short"):
        raise Refusal(N_("Only a location on a long Journey card can be a Haven."))
    later = card.rows[row + 1 :] if keep_later or card.rows[row : row + 1] == (entry,) else ()
    rows = (*card.rows[:row], entry, *later)
    havens = [haven for haven in card.havens if haven in rows and haven != entry]
    if word.endswith(HAVEN):
        havens.append(entry)
    return replace(card, rows=rows, havens=tuple(havens))


def leave_route(state: State, resume: str, log: Log, *, steps_back: int) -> State:
    log.reveal("new-route", steps_back=steps_back)
    state = with_card(state, replace(state.journeys[-1], left_at=state.track))
    track = max(0, state.track - steps_back)
    return replace(state, step="journey", resume=resume, track=track, track_tokens=())


def _lengths(state: State) -> list[Length]:
    return [state.journeys[-1].length] if state.journeys else list(JOURNEY_STEPS)


def _card_offers(state: State) -> list[Action]:
    lengths = _lengths(state)
    known = [card for card in state.known_journeys if card.length in lengths]
    return [card_action(card) for card in (*map(Journey, lengths), *known)]


def _take_card(state: State, action: Action, log: Log) -> State:
    card = Journey("long" if action.choice(0, JOURNEY_STEPS) == "long" else "short")
    if card.length not in _lengths(state):
        raise Refusal(N_("The new Journey card comes from the same deck as the old one."))
    for row, word in enumerate(action.words[1:]):
        card = with_row(card, row, word)
    log.tell("journey-taken")
    state = replace(state, journeys=(*state.journeys, card), step="rows", rows_entered=0)
    return endings.check_corruption(state, log)


def _row_offers(state: State) -> Sequence[Action]:
    known = card_action(state.journeys[-1]).words[1:]
    if state.rows_entered < len(known):
        return [act("row", known[state.rows_entered].replace(DOT, "dot"))]
    return _ROWS if state.rows_entered else _START_ROWS


def _enter_passed_row(state: State, action: Action, log: Log) -> State:
    """Remembered rows are confirmed too, or the table could tell that the card is a known one."""
    action.at_most(1)
    state = with_card(state, with_row(state.journeys[-1], state.rows_entered, action.word(0)))
    if state.rows_entered < state.track:
        return replace(state, rows_entered=state.rows_entered + 1)
    resumed = replace(state, step=state.resume, resume="", rows_entered=0)
    return day.next_turn(resumed, log) if resumed.step == "route" else resumed


def _change_route(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return leave_route(state, "route", log, steps_back=1)


def _keep_route(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    log.tell("same-route")
    return day.next_turn(state, log)


STEPS: dict[str, Step[State]] = {
    "journey": Step(BEARER, _card_offers, {"journey": _take_card}, private=True),
    "rows": Step(BEARER, _row_offers, {"row": _enter_passed_row}, private=True),
    "route": Step(
        BEARER,
        lambda state: [act("reroute"), act("stay")],
        {"reroute": _change_route, "stay": _keep_route},
    ),
}
