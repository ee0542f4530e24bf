"""The corruption line: moving its figures, and all that a move can bring about."""

from msgspec.structs import replace

from companion.engine.events import Log
from companion.games.sauron.rules.state import State, die_against
from companion.games.sauron.terms import CONCESSIONS, MORDOR, SAURON, Hobbit, Rider

WINS = ("destroyed", "foes-beaten", CONCESSIONS[SAURON])
WINNING_POINTS = 60


def on_line(position: int) -> int:
    return max(0, min(MORDOR, position))


def end_game(state: State, ending: str, log: Log) -> State:
    """The first ending stands."""
    if state.ending:
        return state
    log.tell("ended", ending=ending)
    points = WINNING_POINTS if ending in WINS else 0
    return replace(state, ending=ending, points=points)


def with_hobbit(state: State, hobbit: Hobbit) -> State:
    return replace(
        state, hobbits=tuple(hobbit if h.name == hobbit.name else h for h in state.hobbits)
    )


def move_hobbit(state: State, name: str, spaces: int, log: Log) -> State:
    """Towards the dark, or with a negative number towards the light."""
    hobbit = state.hobbit(name)
    position = on_line(hobbit.position + spaces)
    if hobbit.out or position == hobbit.position:
        return state
    log.tell("hobbit-moved", hobbit=name, position=position)
    state = with_hobbit(state, replace(hobbit, position=position))
    return check_rider(_check_corruption(state, log), log)


def move_sauron(state: State, spaces: int, log: Log) -> State:
    """Towards the hobbits, or with a negative number away from them."""
    position = on_line(state.sauron - spaces)
    if position == state.sauron:
        return state
    log.tell("sauron-moved", position=position)
    return _check_corruption(replace(state, sauron=position), log)


def eliminate(state: State, name: str, log: Log) -> State:
    if state.hobbit(name).out:
        return state
    log.tell("eliminated", hobbit=name)
    state = with_hobbit(state, replace(state.hobbit(name), out=True))
    if name == state.bearer:
        return end_game(state, "bearer-lost", log)
    if state.variants.first_elimination:
        return end_game(state, "first-elimination", log)
    return state if state.living else end_game(state, "all-lost", log)


def _check_corruption(state: State, log: Log) -> State:
    # The bearer first, so that his fall names the ending when several fall together.
    for hobbit in sorted(state.hobbits, key=lambda hobbit: hobbit.name != state.bearer):
        if hobbit.position >= state.sauron:
            state = eliminate(state, hobbit.name, log)
    return state


def turning_point(state: State) -> int:
    return state.hobbit(state.bearer).position if state.bearer else 0


def rider_distance(state: State) -> int | None:
    """The spaces that the Rider must still cover to end the game, if the bearer stays put."""
    if state.rider is None:
        return None
    if state.rider.homeward:
        return MORDOR - state.rider.position
    return state.rider.position + MORDOR - 2 * turning_point(state)


def ride(state: State, spaces: int, log: Log) -> State:
    """The way he faces, or with a negative number against it."""
    if state.rider is None:
        return state
    direction = 1 if state.rider.homeward else -1
    return place_rider(state, state.rider.position + direction * spaces, log)


def place_rider(state: State, position: int, log: Log) -> State:
    """On his way out he stops where he must turn."""
    rider = state.rider
    if rider is None:
        return state
    position = on_line(position if rider.homeward else max(position, turning_point(state)))
    if position == rider.position:
        return state
    log.tell("rider-moved", position=position)
    return check_rider(replace(state, rider=replace(rider, position=position)), log)


def check_rider(state: State, log: Log) -> State:
    rider = state.rider
    if rider is None or state.ending:
        return state
    if rider.homeward:
        return end_game(state, "rider", log) if rider.position == MORDOR else state
    if rider.position > turning_point(state):
        return state
    state = replace(state, rider=Rider(rider.position, homeward=True))
    if state.bearer is None:
        log.tell("rider-turned")
        return state
    log.tell("meeting", hobbit=state.bearer)
    # Last on the agenda: the card that caused the meeting is finished first.
    meeting = die_against(state, state.bearer, "meeting")
    agenda = (*state.agenda, replace(meeting, pile_was_empty=not state.nazgul_left))
    return turn_up_nazgul(replace(state, agenda=agenda), log)


def turn_up_nazgul(state: State, log: Log) -> State:
    if not state.nazgul_left:
        return state
    if state.nazgul_left == 1:
        # The book: once their pile runs out, all the Nazgûl cards leave the game.
        log.tell("nazgul-gone")
        return replace(state, nazgul_up=0, nazgul_left=0)
    log.tell("nazgul-turned")
    return replace(state, nazgul_up=state.nazgul_up + 1, nazgul_left=state.nazgul_left - 1)


def pass_ring(state: State, name: str, log: Log) -> State:
    log.tell("bearer", hobbit=name)
    active = name if state.scene in ("stop", "ready") else state.active
    # A Dark tile that has not struck yet falls on whoever bears the Ring when it does.
    agenda = tuple(
        replace(each, target=name) if each.cause == "bearer" and each.progress == "open" else each
        for each in state.agenda
    )
    return check_rider(replace(state, bearer=name, active=active, agenda=agenda), log)
