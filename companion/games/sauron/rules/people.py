"""Who plays, whose turn it is, and giving up."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.common.words import _
from companion.engine.events import TABLE, Log
from companion.engine.game import Role
from companion.games.sauron.rules.state import State, step_name
from companion.games.sauron.terms import CONCESSIONS, FELLOWSHIP, HOBBITS, SAURON
from companion.games.sauron.words.names import hobbit_name


def roles(options: Mapping[str, str]) -> list[Role]:
    playing = HOBBITS[: int(options["hobbits"])]
    hobbits = [Role(name, FELLOWSHIP, hobbit_name(name)) for name in playing]
    is_opposed = options["opponent"] == "player"
    return [Role(SAURON, SAURON, _("Sauron")), *hobbits] if is_opposed else hobbits


def whose_turn(state: State) -> str:
    step = step_name(state)
    if step in ("setup", "score"):
        return TABLE
    if step in ("start", "die", "nazgul"):
        now = state.agenda[0]
        is_laid = bool(now.symbols) if now.nazgul else now.one_symbol and now.progress == "played"
        return now.target if is_laid else SAURON
    if step in ("choose", "throw", "roll", "rolled"):
        return state.agenda[0].target
    if step == "life":
        return state.owing[0]
    if step in ("turn", "doom", "verdict") or (step, state.tile) == ("tile", "discard"):
        return state.active
    return FELLOWSHIP


def concede(state: State, seat: str, log: Log) -> State:
    """No score is counted."""
    return replace(state, ending=CONCESSIONS[seat], points=0, over=True)
