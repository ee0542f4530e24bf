"""Noting where everyone stood, for the replay."""

import msgspec

from companion.engine.events import REPLAY, Log
from companion.games.hunt.deduction.replay import WORTH_A_FRAME, Scene
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import spaces_by_number


def record(before: State, state: State, log: Log) -> None:
    """Ends an action's events with where everyone stood, which no seat sees during the game."""
    if not state.trail or state.step == "rows":
        return
    scene = _scene(state)
    if scene != _scene(before) or before.step == "rows" or _is_notable(log):
        log.whisper(REPLAY, "scene", **msgspec.to_builtins(scene))


def _is_notable(log: Log) -> bool:
    for event in reversed(log):
        if event.kind in ("scene", *WORTH_A_FRAME):
            return event.kind != "scene"
    return False


def _scene(state: State) -> Scene:
    return Scene(
        state.part,
        state.day,
        state.turn,
        state.track,
        state.corruption,
        state.trail,
        () if state.gandalf_out else state.gandalf,
        tuple(spaces_by_number(state.nazgul, state.variants.owners, state.lead)),
        state.lord_figure,
    )
