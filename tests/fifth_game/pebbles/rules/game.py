from companion.games.pebbles.views import View

from companion.common.words import N_, _
from companion.engine.action import act
from companion.engine.game import CONCEDED, Frozen, Game, Lights, Result, Step
from companion.engine.offers import ENDS_TURN, Offer

SEATS = {"west": N_("The West"), "east": N_("The East")}
OTHER = {"west": "east", "east": "west"}


class State(Frozen, frozen=True):
    pebbles: int = 7
    seat: str = "west"
    reason: str = "last"


def take(state, action, log):
    count = action.number(0, 1, min(2, state.pebbles))
    log.tell("taken", count=count)
    return State(state.pebbles - count, OTHER[state.seat])


TURN = Step(
    seat=lambda state: state.seat,
    offers=lambda state: [act("take", count) for count in (1, 2) if count <= state.pebbles],
    moves={"take": take},
)


class Pebbles(Game):
    id = "pebbles"
    state_type = State
    options = ()
    corrections = {}  # noqa: RUF012

    def setup(self, options, memory):
        return State()

    def seats(self, state):
        return tuple(SEATS)

    def seat_labels(self, options):
        return {seat: _(label) for seat, label in SEATS.items()}

    def phone_seats(self, table):
        return tuple(SEATS)

    def step(self, state):
        return TURN

    def result(self, state):
        return None if state.pebbles else Result(OTHER[state.seat], state.reason)

    def concede(self, state, seat, log):
        return State(0, seat, CONCEDED)

    def view(self, state, seat):
        return View(state.pebbles, state.seat)

    def lights(self, table):
        return Lights(side="light" if table.seat == "west" else "shadow")

    def prompt(self, view):
        return _("Pebbles left: {count}", count=view.pebbles)

    summary = prompt

    def narrate(self, event):
        return _("Pebbles taken: {count}", **event.facts)

    def offers(self, view, listed):
        return [Offer(action, _("Take {count}", count=action.word(0))) for action in listed]

    def stakes(self, view, action):
        return ENDS_TURN


GAME = Pebbles()
