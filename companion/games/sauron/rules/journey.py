"""From Bag End to Mount Doom: stops, the start and end of a scenario, and the score."""

from datetime import date

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import Action, act
from companion.engine.events import Log
from companion.engine.game import Step
from companion.games.sauron.rules import activation, line
from companion.games.sauron.rules.state import State, die_against
from companion.games.sauron.terms import (
    FELLOWSHIP,
    FOES_SCENARIO_AFTER,
    FOES_SCENARIOS,
    HOBBITS,
    MAX_POINTS,
    OPENING,
    POINT_CHANGES,
    STOPS,
    TILES,
    TOKENS_PER_SCENARIO,
    Activation,
    Rider,
    Signature,
)

LIFE_KINDS = 3
PEACE_BONUS = 10
MOST_NAME_LETTERS = 40


def start_turn(state: State, name: str, log: Log) -> State:
    state = replace(
        state, scene="turn", active=name, turn=state.turn + 1, phase=TILES, must_accept=False
    )
    log.tell("turn", hobbit=name)
    if not state.variants.sauron_player:
        return state
    # A meeting as the Rider is placed comes before the first turn.
    return replace(state, phase=OPENING, agenda=(*state.agenda, Activation("start", name, "turn")))


def arrive(state: State, leg: int, log: Log) -> State:
    place = state.route[leg]
    log.tell("arrived", place=place)
    scene = "stop" if place in STOPS else "ready"
    return replace(state, leg=leg, scene=scene, active=state.bearer or state.active)


def _set_out(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return arrive(state, 0, log)


def _onward(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return arrive(state, state.leg + 1, log)


def _foes_scenario_after(state: State, stop: str) -> str | None:
    name = FOES_SCENARIO_AFTER.get(stop)
    return name if state.variants.foes and name not in state.route else None


def road(state: State) -> tuple[str, ...]:
    """The route, with the scenarios of Friends & Foes that still lie ahead."""
    places = list(state.route[: state.leg])
    for place in state.route[state.leg :]:
        places += filter(None, (place, _foes_scenario_after(state, place)))
    return tuple(places)


def _stop_offers(state: State) -> list[Action]:
    """Where a scenario of Friends & Foes comes next, `onward` passes it by."""
    usual = [act("onward"), act("call")]
    due = _foes_scenario_after(state, state.place)
    return [act("add", due), *usual] if due else usual


def _add(state: State, action: Action, log: Log) -> State:
    """The added scenario is played now: after this stop, or before the scenario that was due."""
    action.at_most(1)
    name = action.choice(0, FOES_SCENARIOS)
    if name in state.route:
        raise Refusal(N_("That scenario is already part of the journey."))
    action.require(state.variants.foes, N_("That needs the Friends & Foes expansion."))
    leg = state.leg + (state.scene == "stop")
    return arrive(replace(state, route=(*state.route[:leg], name, *state.route[leg:])), leg, log)


def _begin_scenario(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    laid = min(TOKENS_PER_SCENARIO, state.tokens_left)
    state = replace(state, tokens=laid, tokens_left=state.tokens_left - laid)
    rider, start = state.rider, state.variants.rider_start
    if rider and not rider.homeward and rider.position > start:
        log.tell("rider-moved", position=start)
        state = line.check_rider(replace(state, rider=Rider(start)), log)
    return start_turn(state, state.bearer or state.active, log)


def cleared(state: State) -> State:
    """Without all that lasts for one scenario only."""
    return replace(
        state,
        rider=state.rider and Rider(),
        phase=0,
        agenda=(),
        tile=None,
        must_accept=False,
        ring_used=False,
        tokens=0,
        bag=state.variants.tiles_in_bag,
        owing=(),
    )


def end_scenario(state: State, log: Log) -> State:
    # A Nazgûl card may have brought the Rider to the bearer before its text ended the scenario.
    meetings = tuple(each for each in state.agenda if each.cause == "meeting")
    after = replace(cleared(state), agenda=meetings)
    if state.place == "mordor":
        log.tell("volcano")
        state = replace(after, rider=state.rider, scene="doom", bearer=None)
        return activation.refill(state, log) if state.variants.sauron_player else state
    log.tell("scenario-over", place=state.place)
    if state.rider:
        log.tell("rider-reset")
    return line.turn_up_nazgul(replace(after, scene="life", owing=state.living), log)


def _life_offers(state: State) -> list[Action]:
    needed = LIFE_KINDS - (state.owing[0] == "merry")
    return [act("missing", kinds) for kinds in range(needed + 1)]


def _missing(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    kinds = action.number(0, 0, LIFE_KINDS)
    return line.move_hobbit(replace(state, owing=state.owing[1:]), state.owing[0], kinds, log)


def _new_bearer(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    name = activation.read_living(state, action, 0)
    state = line.pass_ring(state, name, log)
    log.tell("bearer-draws", hobbit=name)
    return arrive(state, state.leg + 1, log)


def _attempt(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    state = replace(state, scene="verdict")
    return activation.begin(state, die_against(state, state.active, "doom"), log)


def _destroy(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return line.end_game(state, "destroyed", log)


def _again(state: State, action: Action, log: Log) -> State:
    action.at_most(0)
    return next_attempt(state)


def next_attempt(state: State) -> State:
    return replace(state, scene="doom", active=state.left_of(state.active)[0], turn=state.turn + 1)


def peace_bonus(state: State) -> int:
    return PEACE_BONUS if state.variants.bonus_cards and "peace" not in state.used else 0


def score(state: State) -> int:
    return state.points + peace_bonus(state)


def _score_offers(state: State) -> list[Action]:
    changes = (by for by in reversed(POINT_CHANGES) if 0 <= state.points + by <= MAX_POINTS)
    return [act("score"), *(act("points", f"{by:+}") for by in changes)]


def _points(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    return replace(state, points=action.counter(0, state.points, 0, MAX_POINTS))


def _sign(state: State, action: Action, log: Log) -> State:
    action.at_most(2 + len(HOBBITS))
    try:
        day = date.fromisoformat(action.word(0))
    except ValueError:
        raise Refusal(N_("Write the date as year-month-day, such as 2026-03-25.")) from None
    players = [name[:MOST_NAME_LETTERS] for name in action.words[1:]]
    first, sauron = (*players, "", "")[:2]
    return replace(state, signature=Signature(day.isoformat(), first, sauron, tuple(players[2:])))


def _score(state: State, action: Action, log: Log) -> State:
    action.at_most(1)
    if action.words:
        state = replace(state, points=action.number(0, 0, MAX_POINTS))
    log.tell("scored", score=score(state))
    return replace(state, over=True)


STEPS: dict[str, Step[State]] = {
    "setup": Step(FELLOWSHIP, lambda state: [act("begin")], {"begin": _set_out}),
    "stop": Step(
        FELLOWSHIP,
        _stop_offers,
        {"onward": _onward, "call": activation.call, "add": _add},
    ),
    "ready": Step(
        FELLOWSHIP,
        lambda state: [act("begin"), act("call")],
        {"begin": _begin_scenario, "call": activation.call, "add": _add},
    ),
    "life": Step(FELLOWSHIP, _life_offers, {"missing": _missing}),
    "ring": Step(
        FELLOWSHIP,
        lambda state: [act("bearer", name) for name in state.left_of(state.bearer or state.active)],
        {"bearer": _new_bearer},
    ),
    "doom": Step(
        FELLOWSHIP,
        lambda state: [act("attempt")],
        {"attempt": _attempt, "call": activation.call},
    ),
    "verdict": Step(
        FELLOWSHIP,
        lambda state: [act("destroy"), act("again"), act("call")],
        {"destroy": _destroy, "again": _again, "call": activation.call},
    ),
    "score": Step(FELLOWSHIP, _score_offers, {"score": _score, "points": _points, "sign": _sign}),
}
