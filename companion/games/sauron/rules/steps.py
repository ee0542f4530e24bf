"""Every step by name, and what follows by itself after any action."""

from msgspec.structs import replace

from companion.engine.game import Step
from companion.games.sauron.rules import activation, die, journey, powers, turn
from companion.games.sauron.rules.state import State, step_name
from companion.games.sauron.terms import OPENING, TILES

_WITHOUT_POWERS = ("setup", "roll", "score")
# Frodo's card or an elven ring can move a marker over a token while an activation waits.
_WITH_TOKENS = ("die", "nazgul", "choose", "throw")


def _with_powers(step: Step[State]) -> Step[State]:
    return Step(
        step.seat,
        lambda state: [*step.offers(state), *powers.offers(state)],
        {**step.moves, "use": powers.use},
    )


def _with_tokens(step: Step[State]) -> Step[State]:
    return Step(
        step.seat,
        lambda state: [*step.offers(state), *turn.token_offers(state)],
        {**step.moves, "token": turn.collect_token},
    )


_STEPS = {
    name: step if name in _WITHOUT_POWERS else _with_powers(step)
    for module in (activation, die, journey, turn)
    for name, step in module.STEPS.items()
}
_STEPS |= {name: _with_tokens(_STEPS[name]) for name in _WITH_TOKENS}


def current(state: State) -> Step[State]:
    return _STEPS[step_name(state)]


def settled(state: State) -> State:
    """Move on from a step that has nothing left to ask."""
    if state.ending:
        return replace(state, scene="score", agenda=(), tile=None, phase=0, owing=())
    if state.agenda:
        return state
    if state.phase == OPENING:
        return replace(state, phase=TILES)
    if state.scene == "life":
        owing = tuple(name for name in state.owing if name in state.living)
        return replace(state, owing=owing, scene="life" if owing else "ring")
    if state.scene in ("doom", "verdict") and state.active not in state.living:
        return journey.next_attempt(state)
    return state
