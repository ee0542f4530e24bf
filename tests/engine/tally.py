"""A tiny game for testing the core: two players add to a total, or roll a die to add."""

from msgspec.structs import replace

from companion.engine.action import act
from companion.engine.game import CHANCE, Frozen, Game, Lights, Result, Step, as_correction
from companion.engine.offers import ENDS_TURN, NO_STAKES, Offer
from companion.engine.options import Option


class State(Frozen, frozen=True):
    total: int = 0
    seat: str = "left"
    rolling: bool = False


def add(state, action, log):
    points = action.number(0, 1, 99)
    action.require(points <= 6, "At most six.")
    log.whisper(state.seat, "added", points=points)
    return replace(state, total=state.total + points, rolling=False)


PLAY = Step(
    lambda state: state.seat,
    lambda state: [act("add", 1), act("throw"), act("end")],
    {
        "add": add,
        "throw": lambda state, action, log: replace(state, rolling=True),
        "end": lambda state, action, log: replace(
            state, seat={"left": "right"}.get(state.seat, "left")
        ),
    },
)
ROLL = Step(CHANCE, lambda state: [act("add", face) for face in range(1, 7)], {"add": add})


class Tally(Game):
    id = "tally"
    state_type = State
    options = (Option("start", "0", ("0", "90")),)

    def __init__(self):
        self.corrections = {
            "total": as_correction(
                lambda s, a, log: replace(s, total=a.counter(0, s.total, 0, 999))
            )
        }

    def setup(self, options, memory):
        return State(int(options["start"]))

    def seats(self, state):
        return ("left", "right")

    def step(self, state):
        return ROLL if state.rolling else PLAY

    def result(self, state):
        return Result(state.seat, "hundred") if state.total >= 100 else None

    def concede(self, state, seat, log):
        return State(100, {"left": "right"}.get(seat, "left"))

    def view(self, state, seat):
        return state

    def lights(self, table):
        return Lights()

    def prompt(self, view):
        return view.seat

    def summary(self, table):
        return str(table.total)

    def seat_labels(self, options):
        return {"left": "Left", "right": "Right"}

    def help(self, table):
        return "Reach a hundred."

    def offers(self, view, listed):
        return [Offer(action, str(action)) for action in listed]

    def stakes(self, view, action):
        return ENDS_TURN if action.verb == "end" else NO_STAKES

    def narrate(self, event):
        return event.kind


TALLY = Tally()
