"""What the strip and the voice tell of the Sauron expansion."""

from companion.engine.seat import Seat
from companion.engine.signals import (
    EMBER,
    GOLD,
    GREEN,
    RED,
    WHITE,
    Flourish,
    Look,
    Signals,
    call_to,
    flourish_for,
    told,
)
from companion.games.sauron.terms import MORDOR
from companion.games.sauron.views import TableView, lights

_DUSK = "403060"
_RIDER = "40ffb0"
_HOBBITS = {"frodo": GOLD, "sam": GREEN, "pippin": "3080ff", "merry": WHITE, "fatty": "c050ff"}
_EYE_OPENS = Flourish("opening", EMBER)
_FLOURISHES = {
    "eliminated": Flourish("pulse", RED),
    "meeting": Flourish("pulse", _RIDER),
    "activation-start": _EYE_OPENS,
    "activation-die": _EYE_OPENS,
    "rider-moved": Flourish("sweep", _RIDER),
    "ring-worn": Flourish("opening", GOLD),
}
_SAID = ("arrived", "rolled", "meeting", "rider-turned", "eliminated", "bearer")


def _look(table: Seat[TableView]) -> Look:
    """The bar is the Rider's way: out to the bearer, and home."""
    view = table.view
    if table.result:
        return Look(bar=1, bar_colour=GREEN if view.won else RED)
    shown = lights(view)
    ridden = 0 if view.rider_distance is None else 1 - view.rider_distance / (2 * MORDOR)
    is_saurons = shown.side == "shadow"
    turn = EMBER if table.whose_turn == "sauron" else _HOBBITS[view.active]
    return Look(EMBER if is_saurons else _DUSK, turn, ridden, _RIDER, shown.phase)


def _flourish(table: Seat[TableView]) -> Flourish | None:
    if table.result:
        return Flourish("sweep", GOLD if table.view.won else EMBER)
    return flourish_for(table, _FLOURISHES)


SIGNALS = Signals(
    _look,
    _flourish,
    verdict=lambda table: told(table, _SAID),
    turn=lambda table: call_to(table, table.whose_turn),
    usual=lambda table: (call_to(table, role) for role in ("sauron", *table.view.names)),
)
