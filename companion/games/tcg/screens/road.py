"""The adventure path, as a road with nine waystones."""

import math
from collections.abc import Callable
from functools import partial

from companion.games.tcg.screens.tokens import draw_owner, draw_pawn, draw_twilight
from companion.games.tcg.views import SiteView, TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_UPRIGHT_ACROSS = 5
_STONE_SIZE = 32
_STONE_GLOW_SIZE = 83
_STONE_SHIFT = 4
"""To the right of its cell's middle, which leaves room for the pawns."""
_SWAY_HEIGHT = 4
_HOUSE_SIZE = 42
_HOUSE_INSIDE_SIZE = 37
_HOUSE_LIFT = 3
_HOUSE_INSIDE_LIFT = 2.6
_SHADOW_NUMBER_SIZE = 22
_SHADOW_NUMBER_OFFSET = 7
_PAWN_SIZE = 21
_PAWN_DISTANCE = 33
"""From the middle of its stone."""
_CROWDED_PAWN_STRIDE = 16
_OWNER_CHIP = around(0, 0, 27, 20)
_PAWN_DISC = around(5, 0, _PAWN_SIZE)
_PAWN_SECONDS = 0.7
_DOT_STEPS = 8
_DOT_SIZE = 4


def draw_road(page: Page, box: Box, view: TableView, on_site: Callable[[int], object]) -> None:
    across = _UPRIGHT_ACROSS if page.is_upright else len(view.path)
    cells = box.grid(across, math.ceil(len(view.path) / across), 0)
    # On a second row the road winds back.
    cells = [*cells[:across], *reversed(cells[across:])][: len(view.path)]
    stops = [
        (
            cell.centre[0] + _STONE_SHIFT,
            cell.centre[1] + (_SWAY_HEIGHT if index % 2 else -_SWAY_HEIGHT),
        )
        for index, cell in enumerate(cells)
    ]
    for site, start, end in zip(view.path[1:], stops, stops[1:], strict=False):
        _draw_stretch(page, start, end, is_laid=site.owner is not None)
    for site, cell, stop in zip(view.path, cells, stops, strict=True):
        _draw_stone(page, stop, site, view)
        page.touch(f"site-{site.number}", cell, partial(on_site, site.number))
    for site, cell, (x, _y) in zip(view.path, cells, stops, strict=True):
        down, apart = (2, _PAWN_SIZE) if len(site.pawns) <= 4 else (3, _CROWDED_PAWN_STRIDE)
        for index, player in enumerate(site.pawns):
            column, row = divmod(index, down)
            left = _PAWN_DISTANCE + column * _CROWDED_PAWN_STRIDE
            at = Pose(x - left, cell.centre[1] + (row - (down - 1) / 2) * apart)
            with page.group(("pawn", player), at, seconds=_PAWN_SECONDS):
                if len(site.pawns) <= 2:
                    draw_owner(page, _OWNER_CHIP, player)
                else:
                    draw_pawn(page, _PAWN_DISC, player, is_active=player == view.active)


def _draw_stretch(page: Page, start: Point, end: Point, *, is_laid: bool) -> None:
    if is_laid:
        page.line((*start, *end), theme.GOLD, 3)
        return
    for dot in range(2, _DOT_STEPS - 1):
        x, y = (a + (b - a) * dot / _DOT_STEPS for a, b in zip(start, end, strict=True))
        page.disc(around(x, y, _DOT_SIZE), theme.OLD_GOLD)


def _draw_stone(page: Page, stop: Point, site: SiteView, view: TableView) -> None:
    """A sanctuary is a house. The site's shadow number is at its top right."""
    stone = around(*stop, _STONE_SIZE)
    is_here = bool(view.turn) and site.number == view.free.site
    is_due = site.number == view.site_due
    fill, edge, ink = theme.PANEL, theme.WHITE if is_due else theme.OLD_GOLD, theme.MUTED
    if is_here:
        fill, edge, ink = theme.BRIGHT_GOLD, theme.PARCHMENT, theme.INK
    elif site.shadow is not None:
        fill, edge, ink = theme.BRONZE, theme.GOLD, theme.WHITE
    if is_here or is_due:
        page.glow(stone.middle(_STONE_GLOW_SIZE), edge)
    if site.sanctuary:
        page.icon(stone.middle(_HOUSE_SIZE).moved(0, -_HOUSE_LIFT), "tcg/sanctuary", edge)
        inside = stone.middle(_HOUSE_INSIDE_SIZE).moved(0, -_HOUSE_INSIDE_LIFT)
        page.icon(inside, "tcg/sanctuary", fill)
    else:
        page.disc(stone, fill, edge, stroke=1.5)
    page.text(stone, site.number, theme.LEAD, ink, font="bold")
    if site.shadow is not None and site.number > 1:
        x, y = stone.right + _SHADOW_NUMBER_OFFSET, stone.y + _SHADOW_NUMBER_OFFSET
        draw_twilight(page, around(x, y, _SHADOW_NUMBER_SIZE), site.shadow)
