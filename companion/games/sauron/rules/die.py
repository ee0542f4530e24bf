"""The die really rolled: for the Ring, in the Battle of Spells, or with no Sauron player."""

from msgspec.structs import replace

from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import CHANCE, Step
from companion.games.sauron.rules import activation
from companion.games.sauron.rules.state import State, step_name
from companion.games.sauron.symbols import FACES
from companion.games.sauron.terms import FELLOWSHIP, Activation


def wear_ring(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(not state.ring_used, N_("The Ring is used once in each scenario."))
    roll = Activation("roll", state.bearer or state.active, "ring")
    log.tell("ring-worn", hobbit=roll.target)
    return activation.begin(replace(state, ring_used=True), roll, log)


def battle_of_spells(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    action.require(state.place == "isengard", N_("The Battle of Spells is fought at Isengard."))
    activation.require_active(state, action)
    return activation.begin(state, Activation("roll", state.active, "spells"), log)


def _throw(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return activation.with_current(state, replace(state.agenda[0], progress="rolling"))


def _roll(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    face = action.choice(0, FACES)
    log.reveal("rolled", face=face, foes=state.variants.foes)
    rolled = replace(state.agenda[0], progress="played", face=face, symbols=FACES[face])
    state = activation.with_current(state, rolled)
    return state if rolled.symbols else activation.resolve(state, (), log)


def needs_no_pause(state: State) -> bool:
    """The Ring's roll has been made, and would neither eliminate a hobbit nor meet the Rider."""
    if step_name(state) != "rolled" or state.agenda[0].cause != "ring":
        return False
    after = activation.apply(state, act("apply"), Log())
    return after.living == state.living and after.rider == state.rider


STEPS: dict[str, Step[State]] = {
    # A step of its own, because a roll can be prevented only before it is made.
    "throw": Step(
        FELLOWSHIP,
        lambda state: [act("throw"), act("prevent"), *activation.targets(state)],
        {"throw": _throw, "prevent": activation.prevent, "target": activation.retarget},
    ),
    "roll": Step(CHANCE, lambda state: [act("roll", face) for face in FACES], {"roll": _roll}),
    "rolled": Step(
        FELLOWSHIP,
        lambda state: [*activation.whole_card_offers(state.agenda[0]), *activation.targets(state)],
        {"apply": activation.apply, "cancel": activation.cancel, "target": activation.retarget},
    ),
}
