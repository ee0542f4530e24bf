"""How close the Nazgûl came in Part 1, and laying that Part open at Bree."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Event, Log
from companion.games.hunt.notation import last_location
from companion.games.hunt.rules.history import Asked, questions_asked
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import CloseCall, Recap


def close_calls(journal: Sequence[str], asked: Iterable[Asked]) -> Iterator[CloseCall]:
    """Those that the journal alone can show, with no map."""
    for question in asked:
        answer, track = question.answer, question.moment.track
        if question.moment.part != 1 or question.rubbed_out or answer.question == "perceive":
            continue
        if answer.target == last_location(journal[: track + 1]):
            if answer.question == "search":
                yield CloseCall(track, "searched", answer.target)
        elif answer.target == last_location(journal[:track]):
            yield CloseCall(track, "too-late", answer.target)
        elif answer.target in journal[track + 1 : track + 2]:
            yield CloseCall(track, "too-early", answer.target)


def lay_open(state: State, action: Action, log: Log, past: Sequence[Event]) -> State:
    action.at_most(0)
    if state.step != "letter":
        raise Refusal(N_("Part 1 is laid open only at Bree."))
    log.reveal("recap", journal=list(state.journal))
    calls = dict.fromkeys(close_calls(state.journal, questions_asked(past)))
    return replace(state, recap=Recap(state.journal, tuple(calls)))


CORRECTIONS = {"recap": lay_open}
