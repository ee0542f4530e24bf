"""Frodo's moves in Part 1, as the journal records them."""

from msgspec.structs import replace

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.hunt.notation import SLASH, USUAL_LOCATIONS, is_exit, read_location
from companion.games.hunt.rules import day, endings
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER, LAST_STEP

WRITES = tuple(act("write", entry) for entry in ("dot", *USUAL_LOCATIONS, "A"))
_ESCAPES = tuple(act("escape", entry) for entry in ("stay", *USUAL_LOCATIONS))


def write(state: State, entry: str, log: Log) -> State:
    """Any entry costs a step. An exit ends the Part, and so does the last step."""
    state = replace(state, journal=(*state.journal, entry), track=state.track + 1)
    log.whisper(BEARER, "wrote", entry=entry)
    log.tell("advanced", track=state.track)
    if is_exit(entry):
        return endings.reach_bree(state, log)
    if state.track >= LAST_STEP:
        log.reveal("rescue")
        return replace(state, step="rescue", resume="", rescued=True, frodo_found=False)
    return state


def _escape(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    word = action.word(0)
    entry = SLASH if word.lower() in ("stay", SLASH) else read_location(word)
    action.require(not is_exit(entry), N_("An Escape never leads to an exit."))
    log.tell("escaped")
    state = write(state, entry, log)
    return day.next_turn(state, log) if state.step == "escape" else state


STEPS: dict[str, Step[State]] = {
    "escape": Step(BEARER, lambda state: _ESCAPES, {"escape": _escape}, private=True),
}
