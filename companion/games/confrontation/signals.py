"""What the strip and the voice tell of The Confrontation."""

from companion.engine.seat import Seat
from companion.engine.signals import (
    EMBER,
    GOLD,
    WHITE,
    Flourish,
    Look,
    Signals,
    call_to,
    told,
)
from companion.games.confrontation.views import TableView, lights

_SIDES = {"fellowship": GOLD, "sauron": EMBER}
_LAMPS = {"light": GOLD, "shadow": EMBER}
_FIELD = "204080"
_COMBAT = "a01010"
_COMBAT_STEPS = 4
_SAID = ("ambush", "retreated", "defeated", "won")


def _look(table: Seat[TableView]) -> Look:
    if table.result:
        return Look(bar=1, bar_colour=_SIDES.get(table.result.winner or "", WHITE))
    shown, ground = lights(table.view), _COMBAT if table.view.combat else _FIELD
    return Look(ground, _LAMPS.get(shown.side or "", ""), phase=shown.phase, phases=_COMBAT_STEPS)


def _flourish(table: Seat[TableView]) -> Flourish | None:
    """A combat's verdict is in the colour of the side that is left standing."""
    fallen = {event.facts["side"] for event in table.latest if event.kind == "defeated"}
    standing = [colour for side, colour in _SIDES.items() if side not in fallen]
    if table.result:
        return Flourish("sweep", WHITE)
    return Flourish("opening", next(iter(standing), WHITE)) if fallen else None


SIGNALS = Signals(
    _look,
    _flourish,
    verdict=lambda table: told(table, _SAID),
    turn=lambda table: "" if table.view.combat else call_to(table, table.view.to_move),
    usual=lambda table: (call_to(table, side) for side in _SIDES),
)
