"""The options, the first player and the starting fellowships."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.options import ON_OFF, Option
from companion.games.tcg.arithmetic import move_limit
from companion.games.tcg.rules import path, turn
from companion.games.tcg.rules.state import Player, State, named_player, with_player
from companion.games.tcg.terms import FULL, LIGHT, MAX_COUNT

OPTIONS = (
    Option("players", "2", ("2", "3", "4", "5", "6")),
    Option("depth", LIGHT, (LIGHT, FULL)),
    Option("maneuver", "off", ON_OFF),
)
USUAL_COMPANIONS = range(1, 7)


def first_state(options: Mapping[str, str]) -> State:
    count = int(options["players"])
    players = tuple(Player(number) for number in range(1, count + 1))
    stops = options["maneuver"] == "on"
    return State(options["depth"], stops, players, move_limit=move_limit(count))


def first_offers(state: State) -> list[Action]:
    return [act("first", number) for number in state.living]


def choose_first(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    first = named_player(state, action, 0).number
    log.tell("first", player=first)
    state = turn.go(replace(state, first=first, active=first), "starting")
    return path.call_for(state, 1, first, log)


def count_companions(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    state = with_player(state, state.active, companions=action.number(0, 1, MAX_COUNT))
    return _hand_on(state, log)


def finish_fellowship(state: State, log: Log) -> State:
    if not state.free.bearer:
        raise Refusal(N_("A fellowship starts with its Ring-bearer: play Frodo."))
    return _hand_on(state, log)


def go_on_without_the_absent(state: State, log: Log) -> State:
    """The player who was setting up may have left the game."""
    if state.turn or state.winner or not state.free.out:
        return state
    if state.step == "first":
        return replace(state, active=state.living[0], actor=state.living[0])
    return _hand_on(state, log)


def _hand_on(state: State, log: Log) -> State:
    def place(number: int) -> int:
        return (number - state.first) % len(state.players)

    in_order = sorted(state.living, key=place)
    if waiting := [number for number in in_order if place(number) > place(state.active)]:
        return turn.go(replace(state, active=waiting[0]), "starting")
    log.tell("draw-hands")
    return turn.begin(state, in_order[0], log)
