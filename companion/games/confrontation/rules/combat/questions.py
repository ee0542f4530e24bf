"""All that a combat needs to know of the board.

Full play answers from the position. One-pad play has none: it asks the players a named question,
or offers a choice that might be open and lets them judge.
"""

from collections.abc import Callable

from companion.engine.action import Action
from companion.engine.events import TABLE, Log
from companion.engine.game import Step
from companion.games.confrontation.board import (
    ANDUIN,
    AROUND,
    BACKWARD,
    FANGORN,
    FORWARD,
    GONDOR,
    ROHAN,
    SIDEWAYS,
    TOUCHING,
)
from companion.games.confrontation.content import FELLOWSHIP, SAURON
from companion.games.confrontation.rules import knowledge, movement, pieces
from companion.games.confrontation.rules.state import DEAD, State, in_combat

UNNAMED = ""
"""The region of a retreat in one-pad play."""
CARD_RETREAT = ("backward", "sideways")
CAN_RETREAT = ("fellowship-can-retreat", "sauron-can-retreat")


def tracks_pieces(state: State) -> bool:
    return not state.rules.pad


def may_name_a_secret(state: State) -> bool:
    """With one pad, the actions show only whether a secret Draft chose the piece."""
    return tracks_pieces(state) or state.rules.secret_draft


def exits(state: State, side: int, *directions: str) -> tuple[str, ...]:
    """Where a fighter can retreat."""
    if state.rules.pad:
        return (UNNAMED,)
    here = state.fight.region
    ways = {"forward": FORWARD[side], "backward": BACKWARD[side], "sideways": SIDEWAYS}
    heeds_river = side == FELLOWSHIP and not state.rules.upstream
    return tuple(
        region
        for direction in directions
        for region in ways[direction][here]
        if movement.is_free(state, side, region) and not (heeds_river and (region, here) in ANDUIN)
    )


def empty_behind_sauron(state: State) -> tuple[str, ...]:
    return tuple(r for r in exits(state, SAURON, "backward") if r not in state.where)


def stand_ins(state: State) -> list[int]:
    """Who can change places with the Fellowship's fighter, who must be alone."""
    fight = state.fight
    others = [t for t in pieces.living(state, FELLOWSHIP) if t != fight.fighters[FELLOWSHIP]]
    if state.rules.pad:
        return others
    if any(state.where[tile] == fight.region for tile in others):
        return []
    return [tile for tile in others if state.where[tile] in AROUND[fight.region]]


def could_be_near(state: State, tile: int, *, next_door: bool = False) -> bool:
    """From what the table knows: the owner is asked even when the piece is elsewhere."""
    if state.rules.pad:
        return state.where[tile] != DEAD
    return knowledge.could_be_in(state, tile, _near(state, next_door))


def is_near(state: State, tile: int, *, next_door: bool = False) -> bool:
    """In one-pad play its owner's word is taken."""
    if state.rules.pad:
        return state.where[tile] != DEAD
    return state.where[tile] in _near(state, next_door)


def _near(state: State, next_door: bool) -> tuple[str, ...]:
    region = state.fight.region
    return (region, *TOUCHING[region]) if next_door else (region,)


def _gondor_is_closed(state: State) -> bool:
    return state.fight.region != GONDOR and not movement.is_free(state, SAURON, GONDOR)


_FROM_POSITION: dict[str, Callable[[State], bool]] = {
    "first-attack": lambda state: state.fought == 0,
    "in-fangorn": lambda state: state.fight.region == FANGORN,
    "in-rohan-or-gondor": lambda state: state.fight.region in (ROHAN, GONDOR),
    "gondor-closed": _gondor_is_closed,
    "fellowship-can-retreat": lambda state: bool(exits(state, FELLOWSHIP, "backward")),
    "sauron-can-retreat": lambda state: bool(exits(state, SAURON, "sideways")),
}


def answer(state: State, question: str) -> bool | None:
    """None if the players have to be asked."""
    if not state.rules.pad:
        return _FROM_POSITION[question](state)
    if question == "first-attack" and not _could_be_fighting_on(state):
        return True
    return dict(state.fight.answers).get(question)


def _could_be_fighting_on(state: State) -> bool:
    last, side = state.last_combat, state.fight.attacker
    if last is None or last.attacker != side:
        return False
    return last.fighters[side] == state.fight.fighters[side] and not last.retreated[side]


def ask(state: State, question: str) -> State:
    """The stage that asks is run again once the answer is in."""
    return in_combat(state, "question", question=question, then=state.step)


def _reply(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    fight = state.fight
    answers = (*fight.answers, (fight.question, action.verb == "yes"))
    return in_combat(state, fight.then, question="", answers=answers)


STEPS: dict[str, Step[State]] = {
    "question": Step(
        TABLE, lambda state: (Action("yes"), Action("no")), {"yes": _reply, "no": _reply}
    )
}
