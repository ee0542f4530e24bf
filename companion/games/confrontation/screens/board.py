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

_NAME_HEIGHT = 22
_NAME_RISE = 3
_NAME_OVERHANG = 14
_MOVE_MARK_SIZE = 38
_WARNING_SIZE = 20
_ARROWHEAD_SIZE = 24
_NAME_DROP = 1
_WARNING_MARGIN = 4
_ARROW_WIDTH = 5
_ARROW_OUTLINE_WIDTH = 9
_ARROW_TAIL_GAP = 24
_ARROW_TIP_GAP_X = 60
_ARROW_TIP_GAP_Y = 39
_LIT_COLOUR = theme.rgb("ffe9a0")
_LIT_WIDTH = 3
_HALO_COLOUR = theme.faded(theme.BRIGHT_GOLD, 0.35)
_HALO_WIDTH = 10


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
        page.line(board.outline(region), _HALO_COLOUR, _HALO_WIDTH)
        page.line(board.outline(region), _LIT_COLOUR, _LIT_WIDTH)


def draw_names(page: Page, edition: str, blind: Collection[str] = ()) -> None:
    board = map_for(page)
    for region in REGIONS:
        cell = board.cell(region)
        top, _below = cell.split_top(_NAME_HEIGHT)
        box = top.inset(-_NAME_OVERHANG, 0)
        box = box.moved(0, -_NAME_RISE if page.is_upright else _NAME_DROP)
        name = names.region(region, edition)
        page.text(box, name, theme.SMALL, look.CREAM, font="bold", outlined=True)
        if region in blind:
            spot = around(cell.x + _WARNING_SIZE, cell.bottom - _WARNING_SIZE, _WARNING_SIZE)
            page.disc(spot.inset(-_WARNING_MARGIN), theme.GROUND)
            page.icon(spot, "warning", theme.EMBER)


def draw_arrow(page: Page, origin: str, region: str, seat: str) -> None:
    board, colour = map_for(page), look.COLOURS[seat]
    (x0, y0), (x1, y1) = board.centre(origin), board.centre(region)
    angle = math.atan2(y1 - y0, x1 - x0)
    dx, dy = math.cos(angle), math.sin(angle)
    tail = x0 + _ARROW_TAIL_GAP * dx, y0 + _ARROW_TAIL_GAP * dy
    tip = x1 - _ARROW_TIP_GAP_X * dx, y1 - _ARROW_TIP_GAP_Y * dy
    page.line((*tail, *tip), theme.COAL, _ARROW_OUTLINE_WIDTH)
    page.line((*tail, *tip), colour, _ARROW_WIDTH)
    page.icon(around(*tip, _ARROWHEAD_SIZE), "confrontation/arrowhead", colour, math.degrees(angle))


def tappable_all_over(ways: Mapping[str, Way], pieces: Pieces) -> list[str]:
    """Where a tap anywhere means the move. Beside a friend, only the gold mark does."""
    return [region for region in ways if not any(piece.is_own for piece in pieces[region])]


def draw_ways(
    page: Page, ways: Mapping[str, Way], pieces: Pieces, origin: str, edition: str
) -> None:
    board, whole = map_for(page), tappable_all_over(ways, pieces)
    for region, way in ways.items():
        place = board.free_place(region, len(pieces[region]))
        (x0, y0), (x1, y1) = board.centre(origin), board.centre(region)
        angle = 0 if way.is_attack else math.degrees(math.atan2(y1 - y0, x1 - x0))
        icon = "confrontation/attack" if way.is_attack else "confrontation/go"
        page.icon(around(*place, _MOVE_MARK_SIZE), icon, theme.WHITE, angle)
        if region in whole:
            page.touch(way.name, board.cell(region), way.on_tap)
        else:
            page.spot(way.name, *place, way.on_tap)
        page.name(way.name, names.region(region, edition))
