"""What the strip and the voice tell of the Trading Card Game."""

from companion.common.words import _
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
from companion.games.tcg.terms import seat_of
from companion.games.tcg.views import TableView, lights

_PLAYERS = ("3080ff", EMBER, GREEN, GOLD, "c050ff", "30e0e0")
_GROUNDS = {"light": "30a060", "shadow": "802010"}
_TWILIGHT = "7030ff"
_FULL_POOL = 20
_FLOURISHES = {
    "out": Flourish("pulse", RED),
    "ring-on": Flourish("opening", GOLD),
    "killed": Flourish("opening", RED),
    "moved": Flourish("sweep", _TWILIGHT),
}
_SIDES = {"free": GREEN, "shadow": EMBER}


def _look(table: Seat[TableView]) -> Look:
    """The bar is the twilight pool."""
    view, shown = table.view, lights(table.view)
    if view.winner:
        return Look(bar=1, bar_colour=_PLAYERS[view.winner - 1])
    ground = _GROUNDS.get(shown.side or "", _GROUNDS["light"])
    pool = min(1, view.pool / _FULL_POOL)
    return Look(ground, _PLAYERS[view.actor - 1], pool, _TWILIGHT, shown.phase)


def _winners(table: Seat[TableView]) -> list[str]:
    return [e.facts["skirmish"]["winner"] for e in table.latest if e.kind == "skirmish"]


def _flourish(table: Seat[TableView]) -> Flourish | None:
    if table.result:
        return Flourish("sweep", WHITE)
    verdicts = (Flourish("opening", _SIDES[winner]) for winner in _winners(table))
    return next(verdicts, None) or flourish_for(table, _FLOURISHES)


def _verdicts() -> dict[str, str]:
    return {"free": _("The Free Peoples win."), "shadow": _("The Shadow wins.")}


SIGNALS = Signals(
    _look,
    _flourish,
    verdict=lambda table: [
        *map(_verdicts().__getitem__, _winners(table)),
        *told(table, ("killed", "out")),
    ],
    turn=lambda table: call_to(table, seat_of(table.view.active)) if table.view.turn else "",
    usual=lambda table: [
        *(call_to(table, seat_of(player.number)) for player in table.view.players),
        *_verdicts().values(),
    ],
)
