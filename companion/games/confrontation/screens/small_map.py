"""The board in small, beside a combat: where it is, who is near, and the ways out."""

from collections.abc import Collection

from companion.common.words import _
from companion.games.confrontation.board import MOUNTAINS, ROW, ROWS
from companion.games.confrontation.screens import look
from companion.games.confrontation.screens.geometry import grid_place
from companion.games.confrontation.views import TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Patch
from companion.ui.kit.page import Page, Tap

_ROW_COLOURS = tuple(
    map(theme.rgb, ("4f7a34", "436b38", "3a5a40", "56636e", "3c4c32", "4c362c", "561c14"))
)
_PIP_COLOURS = {look.FELLOWSHIP: theme.rgb("cfe2ff"), look.SAURON: theme.EMBER}
_LARGEST_WIDTH = 266
_HEXAGON_POINT_WIDTH = 4
_PIP_SIZE = 8
_LENS_SIZE = 20
_CELL_GAP_X = 2
_CELL_GAP_Y = 1.5
_EXIT_STROKE = 2
_PIP_OUTLINE = 1
_SQUARE_PIP_RADIUS = 1


def draw_small_map(
    page: Page,
    box: Box,
    view: TableView,
    here: str | None,
    exits: Collection[str],
    on_tap: Tap | None,
) -> None:
    box = box.middle(min(_LARGEST_WIDTH, box.w), box.h)
    (x, y), w, h = box.centre, box.w / len(ROWS), box.h / len(MOUNTAINS)
    for region, sides in view.regions.items():
        along, across = grid_place(region)
        cell = around(x + along * w, y + across * h, w - _CELL_GAP_X, h - _CELL_GAP_Y)
        outline = _hexagon(cell)
        page.marks.append(
            Patch(outline, theme.GOLD if region == here else _ROW_COLOURS[ROW[region]])
        )
        if region in exits:
            page.line((*outline, *outline[:2]), theme.WHITE, _EXIT_STROKE)
        pips = [s for s, there in sides.items() for _n in range(there.hidden + len(there.revealed))]
        for seat, spot in zip(pips, cell.lined_up(len(pips), _PIP_SIZE, _PIP_OUTLINE), strict=True):
            radius = _PIP_SIZE / 2 if seat == look.FELLOWSHIP else _SQUARE_PIP_RADIUS
            pip = spot.middle(spot.w)
            page.rect(pip.inset(-_PIP_OUTLINE), theme.GROUND, radius=radius + _PIP_OUTLINE)
            page.rect(pip, _PIP_COLOURS[seat], radius=radius)
    if on_tap:
        lens = around(box.right - _LENS_SIZE, box.bottom - _LENS_SIZE / 2, _LENS_SIZE)
        page.icon(lens, "lens", theme.GOLD)
        page.touch("map", box, on_tap)
        page.name("map", _("The board"))


def _hexagon(cell: Box) -> tuple[float, ...]:
    left, right, middle = (
        cell.x + _HEXAGON_POINT_WIDTH / 2,
        cell.right - _HEXAGON_POINT_WIDTH / 2,
        cell.centre[1],
    )
    corners = (
        (left, cell.y),
        (right, cell.y),
        (right + _HEXAGON_POINT_WIDTH, middle),
        (right, cell.bottom),
        (left, cell.bottom),
        (left - _HEXAGON_POINT_WIDTH, middle),
    )
    return tuple(value for corner in corners for value in corner)
