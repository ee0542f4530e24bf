"""`adjust`: figures moved by events, and anything else that the table puts right."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action
from companion.engine.events import Log
from companion.engine.game import Move, as_correction
from companion.games.sauron.rules import activation, journey, line, powers
from companion.games.sauron.rules.state import State
from companion.games.sauron.terms import (
    HOBBITS,
    MAX_POINTS,
    MORDOR,
    NAZGUL_CARDS,
    RESOURCE_CARDS,
    SAURON_CARDS,
    TOKENS,
    TOKENS_PER_SCENARIO,
    Hobbit,
    Rider,
)

_NO_RIDER = N_("There is no Black Rider in this game.")
_COUNTS = ("hand", "nazgul-up", "nazgul-left", "tokens", "tokens-left", "bag")


class Reading(NamedTuple):
    value: int
    most: int


def readings(state: State) -> dict[str, Reading]:
    """The counters that this game has now. Each runs from 0."""
    if state.ending:
        return {"points": Reading(state.points, MAX_POINTS)}
    found = {hobbit.name: Reading(hobbit.position, MORDOR) for hobbit in state.hobbits}
    found["sauron"] = Reading(state.sauron, MORDOR)
    if state.rider:
        found |= {
            "rider": Reading(state.rider.position, MORDOR),
            "hand": Reading(state.hand, SAURON_CARDS),
            "nazgul-up": Reading(state.nazgul_up, NAZGUL_CARDS - state.nazgul_left),
            "nazgul-left": Reading(state.nazgul_left, NAZGUL_CARDS - state.nazgul_up),
            "tokens": Reading(state.tokens, TOKENS_PER_SCENARIO),
            "tokens-left": Reading(state.tokens_left, TOKENS),
        }
    if state.variants.dark_tiles:
        found["bag"] = Reading(state.bag, state.variants.tiles_in_bag)
    return found


def _counter(name: str, state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    reading = readings(state).get(name)
    if reading is None:
        raise Refusal(N_("There is no such counter in this game now."))
    value = action.counter(0, reading.value, 0, reading.most)
    if name == "rider":
        return line.place_rider(state, value, log)
    if name == "sauron":
        return line.move_sauron(state, reading.value - value, log)
    if name in HOBBITS:
        return _place_hobbit(state, name, value, log)
    log.tell("counter", counter=name, value=value)
    return replace(state, **{name.replace("-", "_"): value})


def _place_hobbit(state: State, name: str, position: int, log: Log) -> State:
    hobbit = state.hobbit(name)
    if hobbit.out:
        raise Refusal(N_("That hobbit is out of the game."))
    return line.move_hobbit(state, name, position - hobbit.position, log)


def _out(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    return line.eliminate(state, activation.read_living(state, action, 0), log)


def _back_in(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    hobbit = state.hobbit(action.choice(0, state.names))
    position = min(hobbit.position, state.sauron - 1)
    log.tell("back-in", hobbit=hobbit.name, position=position)
    return line.with_hobbit(state, Hobbit(hobbit.name, position))


def _active(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    name = activation.read_living(state, action, 0)
    log.tell("turn", hobbit=name)
    agenda = (replace(a, target=name) if a.cause in ("turn", "doom") else a for a in state.agenda)
    return replace(state, active=name, agenda=tuple(agenda))


def _bearer(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    if state.bearer is None:
        raise Refusal(powers.NO_BEARER)
    return line.pass_ring(state, activation.read_living(state, action, 0), log)


def can_turn_rider(state: State) -> bool:
    """Not where he would at once turn back, or end the game."""
    rider = state.rider
    if rider is None:
        return False
    return rider.position > line.turning_point(state) if rider.homeward else rider.position < MORDOR


def _heading(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    homeward = action.choice(0, ("hobbits", "mordor")) == "mordor"
    if state.rider is None:
        raise Refusal(_NO_RIDER)
    if homeward != state.rider.homeward and not can_turn_rider(state):
        raise Refusal(N_("The Rider cannot face that way on this space: move him first."))
    log.tell("rider-turned" if homeward else "rider-outward")
    return replace(state, rider=Rider(state.rider.position, homeward))


def _ring(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    status = action.choice(0, ("ready", "used"))
    log.tell(f"ring-{status}")
    return replace(state, ring_used=status == "used")


def _power(state: State, action: Action, log: Log) -> State:
    action.at_most(2)
    name = action.choice(0, powers.statuses(state))
    is_resource = name in RESOURCE_CARDS
    status = action.choice(1, ("ready", "used", "pile") if is_resource else ("ready", "used"))
    log.tell("power-set", power=name, status=status)
    used = tuple(other for other in state.used if other != name)
    held = tuple(other for other in state.held if other != name)
    return replace(
        state,
        used=(*used, name) if status == "used" else used,
        held=(*held, name) if is_resource and status != "pile" else held,
    )


def _place(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    leg = state.route.index(action.choice(0, state.route))
    bearer = state.bearer or state.left_of(state.active)[-1]
    return journey.arrive(replace(journey.cleared(state), bearer=bearer), leg, log)


def _before_the_end(move: Move[State]) -> Move[State]:
    def guarded(state: State, action: Action, log: Log) -> State:
        if state.ending:
            raise Refusal(N_("The game has ended. Undo the last action to change that."))
        return move(state, action, log)

    return guarded


_IN_PLAY: dict[str, Move[State]] = {
    **{name: partial(_counter, name) for name in (*HOBBITS, "sauron", "rider", *_COUNTS)},
    "out": _out,
    "in": _back_in,
    "active": _active,
    "bearer": _bearer,
    "heading": _heading,
    "ring": _ring,
    "place": _place,
}
CORRECTIONS = {name: as_correction(_before_the_end(move)) for name, move in _IN_PLAY.items()} | {
    "power": as_correction(_power),
    "points": as_correction(partial(_counter, "points")),
}
