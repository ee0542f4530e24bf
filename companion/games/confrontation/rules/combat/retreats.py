"""Leaving a combat, by choice or because a card says so."""

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.rules import pieces
from companion.games.confrontation.rules.combat.questions import UNNAMED
from companion.games.confrontation.rules.state import State, go, in_combat, seat_acting, with_side
from companion.games.confrontation.rules.verbs import PASS, offer


def may_flee(state: State, side: int, exits: tuple[str, ...], otherwise: str) -> State:
    if not exits:
        return go(state, otherwise)
    return in_combat(state, "flee", acting=side, exits=exits, then=otherwise)


def must_retreat(state: State, side: int, exits: tuple[str, ...], then: str, log: Log) -> State:
    state = in_combat(state, "retreat", acting=side, exits=exits, then=then)
    return _leave(state, UNNAMED, then, log) if state.rules.pad else state


def offers(state: State) -> list[Action]:
    return [offer("retreat", region) for region in state.fight.exits]


def _chosen_exit(state: State, action: Action) -> str:
    action.at_most(0 if state.rules.pad else 1)
    region = UNNAMED if state.rules.pad else pieces.named_region(action, 0)
    if region == state.fight.region:
        raise Refusal(N_("That character is there already."))
    action.require(region in state.fight.exits, N_("That retreat is not open to this character."))
    return region


def _leave(state: State, region: str, then: str, log: Log) -> State:
    fight, side = state.fight, state.fight.acting
    log.tell("retreated", side=SEATS[side], piece=state.fighter(side), region=region)
    if region != UNNAMED:
        state = pieces.put(state, fight.fighters[side], region, log)
    return in_combat(state, then, exits=(), retreated=with_side(fight.retreated, side, True))


def flee(state: State, action: Action, log: Log) -> State:
    return _leave(state, _chosen_exit(state, action), "finish", log)


def _retreat(state: State, action: Action, log: Log) -> State:
    return _leave(state, _chosen_exit(state, action), state.fight.then, log)


def decline(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return in_combat(state, state.fight.then, exits=())


STEPS: dict[str, Step[State]] = {
    "flee": Step(
        seat_acting, lambda state: [*offers(state), PASS], {"retreat": flee, "pass": decline}
    ),
    "retreat": Step(seat_acting, offers, {"retreat": _retreat}),
}
