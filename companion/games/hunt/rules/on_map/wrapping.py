"""The rules on a map are the steps of the game without one, with checks put before them."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Move, Step
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import BEARER

Steps = dict[str, Step[State]]
Check = Callable[[State, Action, Log], None]
Offers = Callable[[State], Sequence[Action]]


def preceded_by(check: Check, move: Move[State]) -> Move[State]:
    def checked(state: State, action: Action, log: Log) -> State:
        check(state, action, log)
        return move(state, action, log)

    return checked


def guarded(step: Step[State], offers: Offers | None = None, **checks: Check) -> Step[State]:
    """Each check is named after the verb that it guards."""
    moves = {verb: preceded_by(check, step.moves[verb]) for verb, check in checks.items()}
    return replace(step, offers=offers or step.offers, moves={**step.moves, **moves})


def note_override(action: Action, log: Log, secret: str) -> None:
    """A dot is never refused, so the table hears of a forced move only when the game is over."""
    if action.forced and secret in ("frodo", "gandalf"):
        log.whisper(BEARER, "unchecked", secret=secret)
    elif action.forced:
        log.tell("unchecked", secret=secret)
