"""The adventure path, as a road with nine waystones."""

from collections.abc import Callable
from functools import partial

from companion.games.tcg.screens.tokens import draw_owner, draw_pawn, draw_twilight
from companion.games.tcg.views import SiteView, TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_STONE, _HOUSE, _NUMBER, _PAWN, _SWAY, _DOTS = 32, 42, 22, 21, 4, 8
_BESIDE, _QUEUE = 33, 16


def draw_road(page: Page, box: Box, view: TableView, on_site: Callable[[int], object]) -> None:
    cells = box.columns(len(view.path), 0)
    stops = [
        (cell.centre[0] + 4, cell.centre[1] + (_SWAY if index % 2 else -_SWAY))
        for index, cell in enumerate(cells)
    ]
    for site, start, end in zip(view.path[1:], stops, stops[1:], strict=False):
        _draw_stretch(page, start, end, is_laid=site.owner is not None)
    for site, cell, stop in zip(view.path, cells, stops, strict=True):
        _draw_stone(page, stop, site, view)
        page.touch(f"site-{site.number}", cell, partial(on_site, site.number))
    for site, (x, _y) in zip(view.path, stops, strict=True):
        down, apart = (2, _PAWN) if len(site.pawns) <= 4 else (3, _QUEUE)
        for index, player in enumerate(site.pawns):
            column, row = divmod(index, down)
            at = Pose(x - _BESIDE - column * _QUEUE, box.centre[1] + (row - (down - 1) / 2) * apart)
            with page.group(("pawn", player), at, seconds=0.7):
                if len(site.pawns) <= 2:
                    draw_owner(page, around(0, 0, _PAWN + 6, _PAWN - 1), player)
                else:
                    draw_pawn(page, around(5, 0, _PAWN), player, is_active=player == view.active)


def _draw_stretch(page: Page, start: Point, end: Point, *, is_laid: bool) -> None:
    if is_laid:
        page.line((*start, *end), theme.GOLD, 3)
        return
    for dot in range(2, _DOTS - 1):
        x, y = (a + (b - a) * dot / _DOTS for a, b in zip(start, end, strict=True))
        page.disc(around(x, y, 4), theme.OLD_GOLD)


def _draw_stone(page: Page, stop: Point, site: SiteView, view: TableView) -> None:
    """A sanctuary is a house. The site's shadow number is at its shoulder."""
    stone = around(*stop, _STONE)
    is_here = bool(view.turn) and site.number == view.free.site
    is_due = site.number == view.site_due
    fill, edge, ink = theme.PANEL, theme.WHITE if is_due else theme.OLD_GOLD, theme.MUTED
    if is_here:
        fill, edge, ink = theme.BRIGHT_GOLD, theme.PARCHMENT, theme.INK
    elif site.shadow is not None:
        fill, edge, ink = theme.BRONZE, theme.GOLD, theme.WHITE
    if is_here or is_due:
        page.glow(stone.middle(_STONE * 2.6), edge)
    if site.sanctuary:
        page.icon(stone.middle(_HOUSE).moved(0, -3), "tcg/sanctuary", edge)
        page.icon(stone.middle(_HOUSE - 5).moved(0, -2.6), "tcg/sanctuary", fill)
    else:
        page.disc(stone, fill, edge, stroke=1.5)
    page.text(stone, site.number, theme.LEAD, ink, font="bold")
    if site.shadow is not None and site.number > 1:
        draw_twilight(page, around(stone.right + 7, stone.y + 7, _NUMBER), site.shadow)
