"""The board in small, beside a combat: where it is, who is near, and the ways out."""

from collections.abc import Collection

from companion.games.confrontation.board import ROW
from companion.games.confrontation.screens import look
from companion.games.confrontation.screens.geometry import grid_place
from companion.games.confrontation.views import TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Patch
from companion.ui.kit.page import Page, Tap

_LANDS = tuple(
    map(theme.rgb, ("4f7a34", "436b38", "3a5a40", "56636e", "3c4c32", "4c362c", "561c14"))
)
_PIPS = {look.FELLOWSHIP: theme.rgb("cfe2ff"), look.SAURON: theme.EMBER}
_WIDEST, _POINT, _PIP, _LENS = 266, 4, 8, 20


def draw_small_map(
    page: Page,
    box: Box,
    view: TableView,
    here: str | None,
    exits: Collection[str],
    on_tap: Tap | None,
) -> None:
    box = box.middle(min(_WIDEST, box.w), box.h)
    (x, y), w, h = box.centre, box.w / 7, box.h / 4
    for region, sides in view.regions.items():
        along, across = grid_place(region)
        cell = around(x + along * w, y + across * h, w - 2, h - 1.5)
        outline = _hexagon(cell)
        page.marks.append(Patch(outline, theme.GOLD if region == here else _LANDS[ROW[region]]))
        if region in exits:
            page.line((*outline, *outline[:2]), theme.WHITE, 2)
        pips = [s for s, there in sides.items() for _n in range(there.hidden + len(there.revealed))]
        for seat, spot in zip(pips, cell.lined_up(len(pips), _PIP, 1), strict=True):
            radius = _PIP / 2 if seat == look.FELLOWSHIP else 1
            page.rect(spot.middle(spot.w + 2), theme.GROUND, radius=radius + 1)
            page.rect(spot.middle(spot.w), _PIPS[seat], radius=radius)
    if on_tap:
        page.icon(around(box.right - _LENS, box.bottom - _LENS / 2, _LENS), "lens", theme.GOLD)
        page.touch("map", box, on_tap)


def _hexagon(cell: Box) -> tuple[float, ...]:
    left, right, middle = cell.x + _POINT / 2, cell.right - _POINT / 2, cell.centre[1]
    corners = (
        (left, cell.y),
        (right, cell.y),
        (right + _POINT, middle),
        (right, cell.bottom),
        (left, cell.bottom),
        (left - _POINT, middle),
    )
    return tuple(value for corner in corners for value in corner)
