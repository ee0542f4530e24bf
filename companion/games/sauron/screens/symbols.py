"""The symbols of Sauron's cards and the faces of the die, as large drawn buttons."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.sauron.symbols import FACES, split
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Style, Tap
from companion.ui.kit.theme import Colour

_DARK = Style(theme.COAL, theme.BLOOD, theme.TEXT)
_ICONS = {
    "rider": "rider",
    "sauron": "tower",
    "hobbit": "pawn",
    "card": "card",
    "life": "heart",
    "ring": "ring",
    "shields": "shield",
    "die": "die",
}
_KEY_GAP = 4
_KEY_MARGIN = 4
_WORDED_KEY_MARGINS = (4, 2)
_WIDEST_KEY = 170
_KEY_ICON_WIDTH = 26
_FACE_WORDS_HEIGHT = 40
_SINGLE_ROW_MARGIN = 12
_RIDER_ROW_SHARE = 0.4  # Of the height of both rows.

# A symbol with a number beside it. Shares are of the whole symbol's box.
_NUMBERED_ASPECT = 1.7
_NUMBER_WIDTH_SHARE = 0.42
_NUMBER_HEIGHT_SHARE = 0.7
_NUMBER_TO_ICON_WIDTH = 0.8
_NUMBER_OVERHANG = 6

# Shares of the die's side.
_DIE_RADIUS_SHARE = 1 / 6
_DIE_MARGIN_SHARE = 0.12
_PIP_SHARE = 0.2


def draw_symbol(page: Page, box: Box, symbol: str, colour: Colour, *, foes: bool = False) -> None:
    kind, number = split(symbol)
    if number:
        both = box.middle(min(box.w, box.h * _NUMBERED_ASPECT), box.h)
        box, figure = both.split_right(
            min(box.w * _NUMBER_WIDTH_SHARE, box.h * _NUMBER_HEIGHT_SHARE), gap=0
        )
        size = round(min(box.h * _NUMBER_HEIGHT_SHARE, box.w * _NUMBER_TO_ICON_WIDTH))
        page.text(figure.inset(-_NUMBER_OVERHANG), number, size, colour, font="bold")
    page.icon(box, "sauron/foe" if kind == "card" and foes else _ICONS[kind], colour)


def draw_symbol_keys(
    page: Page, box: Box, taps: Mapping[str, Tap], further: Tap | None, *, foes: bool = False
) -> None:
    """The Rider's distances in one row, and the others below. With no `further`, just one row."""
    riders = [symbol for symbol in taps if symbol.startswith("rider")] if further else []
    others = [symbol for symbol in taps if symbol not in riders]
    upper, lower = box.split_top(max(theme.TARGET, box.h * _RIDER_ROW_SHARE), _KEY_GAP)
    if further:
        *cells, last = upper.columns(len(riders) + 1, _KEY_GAP)
        for symbol, cell in zip(riders, cells, strict=True):
            page.button(f"symbol-{symbol}", cell, "", taps[symbol], _DARK)
            draw_symbol(page, cell.inset(_KEY_MARGIN), symbol, theme.MORGUL)
        page.button("symbol-further", last, _("Further"), further, _DARK, size=theme.BODY)
    row = lower if further else box.inset(0, _SINGLE_ROW_MARGIN)
    for symbol, cell in zip(others, row.lined_up(len(others), _WIDEST_KEY, _KEY_GAP), strict=True):
        page.button(f"symbol-{symbol}", cell, "", taps[symbol], _DARK)
        picture, words = cell.inset(*_WORDED_KEY_MARGINS).split_left(_KEY_ICON_WIDTH, gap=0)
        draw_symbol(page, picture, split(symbol)[0], theme.EMBER, foes=foes)
        page.text(words, names.symbol_name(symbol, foes), theme.SMALL)


def draw_die(page: Page, box: Box, face: str, foes: bool) -> None:
    body = box.middle(min(box.w, box.h))
    page.rect(body, theme.PARCHMENT, theme.SEPIA, radius=body.w * _DIE_RADIUS_SHARE, shaded=True)
    spots = body.inset(body.w * _DIE_MARGIN_SHARE).columns(len(FACES[face]), 0)
    for symbol, spot in zip(FACES[face], spots, strict=True):
        if symbol == "hobbit":
            page.disc(spot.middle(body.w * _PIP_SHARE), theme.INK)
        else:
            draw_symbol(page, spot, symbol, theme.INK, foes=foes)


def draw_face_keys(page: Page, box: Box, taps: Mapping[str, Tap], foes: bool) -> None:
    """They show each face's symbols and no die, which would look like a result."""
    for face, cell in zip(taps, box.columns(len(taps)), strict=True):
        page.button(f"face-{face}", cell, "", taps[face], _DARK)
        picture, words = cell.inset(_KEY_MARGIN).split_bottom(_FACE_WORDS_HEIGHT, gap=0)
        spots = picture.lined_up(len(FACES[face]), _KEY_ICON_WIDTH, gap=0)
        for symbol, spot in zip(FACES[face], spots, strict=True):
            draw_symbol(page, spot, symbol, theme.EMBER, foes=foes)
        page.text(words, names.face_name(face, foes), theme.SMALL)
