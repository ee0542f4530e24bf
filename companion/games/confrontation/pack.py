"""The Confrontation, as the rest of the app meets it."""

from collections.abc import Mapping
from typing import Any

from companion.common.words import N_, _
from companion.engine.events import REPLAY
from companion.engine.seat import Seat
from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.content import TILES
from companion.games.confrontation.screens import set_up
from companion.games.confrontation.screens.own import OwnScreen
from companion.games.confrontation.screens.reference import Reference
from companion.games.confrontation.screens.replay import Replay
from companion.games.confrontation.screens.screen import TableScreen
from companion.games.confrontation.words import names
from companion.ui.game.pack import Pack
from companion.ui.game.screen import Frame, GameScreen
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost

_SEATS = {"fellowship": N_("The Fellowship"), "sauron": N_("Sauron")}


def _screen(frame: Frame, seat: Seat[Any]) -> GameScreen[Any]:
    if seat.name == REPLAY and not seat.view.rules.pad:
        return Replay(frame, seat)
    return OwnScreen(frame, seat) if seat.name in _SEATS else TableScreen(frame, seat)


def _tiles() -> dict[str, str]:
    tiles = {faces[0]: " / ".join(dict.fromkeys(map(names.character, faces))) for faces in TILES}
    return tiles | {seat: _("Lock token: {side}", side=_(side)) for seat, side in _SEATS.items()}


def _extras(host: ScreenHost, chosen: Mapping[str, str]) -> list[Item]:
    def open_reference() -> None:
        host.open(Reference(host, chosen["edition"]))

    return [Item("reference", _("Characters and cards"), open_reference, "book")]


PACK = Pack(
    _screen,
    set_up.choices,
    _SEATS,
    _extras,
    role_card=set_up.role_card,
    tiles=_tiles,
    regions=lambda: {region: names.region(region) for region in REGIONS},
)
