"""The Ringwraiths' turn, and the uses of a die that ask no question."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.hunt.notation import read_number
from companion.games.hunt.rules import dice, gandalf, questions
from companion.games.hunt.rules.state import State
from companion.games.hunt.terms import LORD_FACES, NAZGUL, WRAITHS, Die, Spend


class Use(NamedTuple):
    faces: tuple[str, ...]
    power: int = 0


ALL_HAVE_PLAYED = N_("All four Nazgûl have played.")
USES = {
    "sorcery": Use(dice.AS_SORCERY),
    "dark": Use(dice.ALL_FACES),
    "ally": Use(dice.AS_SWORD),
    "step": Use(dice.ALL_FACES, power=1),
    "dash": Use(dice.AS_RING, power=4),
    "sweep": Use(("sweep",)),
}


def spends(pool: Sequence[Die], powers: int, allies: Sequence[str]) -> list[Action]:
    listed = []
    for face in dict.fromkeys(dice.unspent(pool)):
        for name, use in USES.items():
            if face not in use.faces or powers < use.power:
                continue
            if name == "ally":
                listed += [act("spend", face, name, location) for location in allies]
            elif name != "dark" or face not in dice.AS_SORCERY:
                listed.append(act("spend", face, name))
    return listed


def _offers(state: State) -> list[Action]:
    if state.actions_used >= NAZGUL:
        return [act("end")]
    return [*questions.offers(state), *spends(state.dice, state.powers, state.allies), act("end")]


def _spend(state: State, action: Action, log: Log) -> State:
    face, name = action.choice(0, dice.ALL_FACES), action.choice(1, USES)
    action.at_most(3 if name == "ally" else 2)
    action.require(face in USES[name].faces, questions.WRONG_FACE)
    action.require(state.powers >= USES[name].power, questions.NO_POWER, count=USES[name].power)
    state = dice.spend(questions.use_action(state, action), [face], action)
    location = read_number(action.word(2)) if name == "ally" else ""
    if location:
        action.require(location in state.allies, N_("No Ally token is there."))
        state = replace(state, allies=tuple(ally for ally in state.allies if ally != location))
    log.tell("spent", face=face, use=name)
    return replace(state, last_spend=Spend(face, name, location))


def cancel_spend(state: State, action: Action, log: Log) -> State:
    """The Ring-bearer's card undoes the effect. The die and the action stay spent."""
    action.at_most(0)
    if not (spend := state.last_spend):
        raise Refusal(N_("There is no action to cancel."))
    action.require(spend.face not in LORD_FACES, dice.LORDS_DIE_IS_FIXED)
    log.reveal("spend-cancelled", use=spend.use)
    if spend.ally and spend.ally not in state.allies:
        log.tell("ally-placed", location=spend.ally)
        return replace(state, allies=(*state.allies, spend.ally))
    return state


def _pass(state: State, action: Action, log: Log) -> State:
    """The Nazgûl whose turn it is takes no action."""
    action.at_most(0)
    if state.actions_used >= NAZGUL:
        raise Refusal(ALL_HAVE_PLAYED)
    return replace(state, actions_used=state.actions_used + 1)


def _end(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return gandalf.leave_the_board(state, log)


STEPS: dict[str, Step[State]] = {
    "ringwraiths": Step(
        WRAITHS,
        _offers,
        {
            "search": questions.ask,
            "hunt": questions.ask,
            "perceive": questions.ask,
            "spend": _spend,
            "cancel": cancel_spend,
            "pass": _pass,
            "end": _end,
        },
    ),
}
