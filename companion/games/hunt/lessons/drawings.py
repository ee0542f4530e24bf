"""The slides' pictures for rules whose topics have no diagram."""

from companion.common.words import N_, _
from companion.games.hunt.lessons.slides import Drawing
from companion.games.hunt.notation import DOT
from companion.games.hunt.screens.art import draw_tile
from companion.games.hunt.screens.figures import draw_rider
from companion.games.hunt.terms import NAZGUL, Tile
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_ENTRIES = ("5", DOT, "7", "8", DOT)
_LAST_LOCATION = 3
_CELL = 62
_LINE = 40


def journal(page: Page, box: Box) -> None:
    head, row, foot = box.inset(0, 10).rows(3, 0)
    _write(page, head, N_("Frodo’s secret journal"))
    cells = row.lined_up(len(_ENTRIES), _CELL)
    for entry, cell in zip(_ENTRIES, cells, strict=True):
        page.rect(cell, theme.faded(theme.WHITE, 0.5), theme.SEPIA)
        if entry == DOT:
            page.disc(cell.middle(14), theme.INK)
        else:
            page.text(cell, entry, theme.TITLE, theme.INK, font="bold")
    last = cells[_LAST_LOCATION]
    page.rect(last, None, theme.BLOOD, stroke=4)
    arrow, words = foot._replace(x=last.x, w=last.w).split_top(24, 0)
    page.icon(arrow, "up", theme.BLOOD)
    _write(page, words.middle(200, _LINE), N_("last location"), theme.BLOOD)


def riders(page: Page, box: Box) -> None:
    row, words = box.split_bottom(2 * _LINE)
    for figure, cell in enumerate(row.columns(NAZGUL), 1):
        draw_rider(page, cell, figure)
    _write(page, words, N_("Each one: a move and one action"))


def tiles(page: Page, box: Box) -> None:
    drawn = ((Tile(2), "+2"), (Tile(None), "+1"), (Tile(None), "+2"))
    for (tile, cost), cell in zip(drawn, box.inset(20).columns(len(drawn), 20), strict=True):
        face, words = cell.split_bottom(_CELL)
        draw_tile(page, face, tile)
        page.text(words, cost, theme.HEADLINE - 8, theme.BLOOD, font="bold")


def emblems(*captioned: tuple[str, str]) -> Drawing:
    """Icons side by side, each over its name."""

    def draw(page: Page, box: Box) -> None:
        cells = box.inset(0, 20).columns(len(captioned))
        for (icon, name), cell in zip(captioned, cells, strict=True):
            picture, words = cell.split_bottom(2 * _LINE)
            page.icon(picture.inset(12), icon, theme.INK)
            _write(page, words, name)

    return draw


def _write(page: Page, box: Box, words: str, colour: theme.Colour = theme.INK) -> None:
    page.text(box, _(words), theme.LARGE, colour, font="bold")
