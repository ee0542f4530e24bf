"""What the table sees, which in this game is everything, and the lights."""

from typing import Literal, cast

from msgspec.structs import asdict

from companion.engine.game import Eye, Lights
from companion.games.sauron.rules import die, journey, line
from companion.games.sauron.rules.powers import Status, statuses
from companion.games.sauron.rules.state import State, step_name
from companion.games.sauron.terms import Activation

StepName = Literal[
    "setup", "stop", "ready", "turn", "tile", "text", "start", "die", "nazgul", "choose", "throw",
    "roll", "rolled", "life", "ring", "doom", "verdict", "score",
]  # fmt: skip
_EYE: dict[str, Eye] = {"start": "pulsing", "die": "flashing"}


class TableView(State, frozen=True, kw_only=True):
    """The state, and what a screen would otherwise have to work out from it."""

    step: StepName
    scenario: str
    """A scenario, a stop, or Mount Doom."""
    road: tuple[str, ...]
    """Every stop and scenario, behind and ahead. `leg` counts along it too."""
    activation: Activation | None
    meeting: Activation | None
    """The activation that the Rider has caused, while it waits or is being resolved."""
    roll_needs_no_pause: bool
    rider_distance: int | None
    powers: dict[str, Status]
    peace_bonus: int
    win_points: int
    """The part of `points` that a win gives. The rest is the table's shields."""
    score: int | None
    """None until the game has ended, and if it is conceded."""
    won: bool


def table_view(state: State) -> TableView:
    return TableView(
        **asdict(state),
        step=cast("StepName", step_name(state)),
        scenario=state.place,
        activation=state.agenda[0] if state.agenda else None,
        road=journey.road(state),
        meeting=next((each for each in state.agenda if each.cause == "meeting"), None),
        roll_needs_no_pause=die.needs_no_pause(state),
        rider_distance=line.rider_distance(state),
        powers=statuses(state),
        peace_bonus=journey.peace_bonus(state),
        win_points=min(state.points, line.WINNING_POINTS) if state.ending in line.WINS else 0,
        score=journey.score(state) if state.ending and not state.is_conceded else None,
        won=state.ending in line.WINS,
    )


def lights(table: TableView) -> Lights:
    if table.ending or table.step == "setup":
        return Lights()
    if table.activation and table.activation.kind in _EYE:
        return Lights(table.phase, "shadow", _EYE[table.activation.kind])
    return Lights(table.phase, "light", "on" if table.rider and table.rider.homeward else "off")
