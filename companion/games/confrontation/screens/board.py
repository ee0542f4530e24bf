"""The board as a picture: its regions' names, what is lit, and the ways that can be taken."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from companion.games.confrontation.board import REGIONS
from companion.games.confrontation.screens import look
from companion.games.confrontation.screens.geometry import map_for
from companion.games.confrontation.screens.pieces import Pieces
from companion.games.confrontation.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import around
from companion.ui.kit.page import Page, Tap

_NAME, _NAME_RISE, _NAME_OVERHANG = 22, 3, 14
_TOKEN, _WARNING, _ARROWHEAD, _CLEAR_OF_PIECES = 38, 20, 24, 30
_LIT = theme.rgb("ffe9a0")


class Way(NamedTuple):
    """A region that a piece can go to."""

    name: str
    on_tap: Tap
    is_attack: bool = False


def draw_land(page: Page, lit: Collection[str] = ()) -> None:
    board = map_for(page)
    page.backdrop(look.FIELD, look.DUSK)
    page.picture(board.box, board.picture)
    for region in lit:
        page.line(board.outline(region), theme.faded(theme.BRIGHT_GOLD, 0.35), 10)
        page.line(board.outline(region), _LIT, 3)


def draw_names(page: Page, edition: str, blind: Collection[str] = ()) -> None:
    board = map_for(page)
    for region in REGIONS:
        cell = board.cell(region)
        box = cell.split_top(_NAME)[0].inset(-_NAME_OVERHANG, 0)
        box = box.moved(0, -_NAME_RISE if page.is_upright else 1)
        name = names.region(region, edition)
        page.text(box, name, theme.SMALL, look.CREAM, font="bold", outlined=True)
        if region in blind:
            spot = around(cell.x + _WARNING, cell.bottom - _WARNING, _WARNING)
            page.disc(spot.inset(-4), theme.GROUND)
            page.icon(spot, "warning", theme.EMBER)


def draw_arrow(page: Page, origin: str, region: str, seat: str) -> None:
    board, colour = map_for(page), look.COLOURS[seat]
    (x0, y0), (x1, y1) = board.centre(origin), board.centre(region)
    angle = math.atan2(y1 - y0, x1 - x0)
    dx, dy = _CLEAR_OF_PIECES * math.cos(angle), _CLEAR_OF_PIECES * math.sin(angle)
    tip = x1 - 2 * dx, y1 - 1.3 * dy
    page.line((x0 + 0.8 * dx, y0 + 0.8 * dy, *tip), theme.COAL, 9)
    page.line((x0 + 0.8 * dx, y0 + 0.8 * dy, *tip), colour, 5)
    page.icon(around(*tip, _ARROWHEAD), "confrontation/arrowhead", colour, math.degrees(angle))


def taken_whole(ways: Mapping[str, Way], pieces: Pieces) -> list[str]:
    """Where a tap anywhere means the move. Beside a friend, only the gold mark does."""
    return [region for region in ways if not any(piece.is_own for piece in pieces[region])]


def draw_ways(page: Page, ways: Mapping[str, Way], pieces: Pieces, origin: str) -> None:
    board, whole = map_for(page), taken_whole(ways, pieces)
    for region, way in ways.items():
        place = board.free_place(region, len(pieces[region]))
        (x0, y0), (x1, y1) = board.centre(origin), board.centre(region)
        angle = 0 if way.is_attack else math.degrees(math.atan2(y1 - y0, x1 - x0))
        icon = "confrontation/attack" if way.is_attack else "confrontation/go"
        page.icon(around(*place, _TOKEN), icon, theme.WHITE, angle)
        if region in whole:
            page.touch(way.name, board.cell(region), way.on_tap)
        else:
            page.spot(way.name, *place, way.on_tap)
