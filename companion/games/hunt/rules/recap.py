"""Laying Part 1 open at Bree."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Event, Log
from companion.games.hunt.deduction.history import close_calls, questions_asked
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import Recap


def lay_open(state: State, action: Action, log: Log, past: Sequence[Event]) -> State:
    action.at_most(0)
    if state.step != "letter":
        raise Refusal(N_("Part 1 is laid open only at Bree."))
    log.reveal("recap", journal=list(state.journal))
    calls = dict.fromkeys(close_calls(state.journal, questions_asked(past)))
    return replace(state, recap=Recap(state.journal, tuple(calls)))


CORRECTIONS = {"recap": lay_open}
