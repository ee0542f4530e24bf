"""The symbols of Sauron's cards and the faces of the die, as large drawn buttons."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.sauron.rules.symbols import FACES, split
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
_WIDEST_KEY, _KEY_ICON, _FACE_WORDS = 170, 26, 40


def draw_symbol(page: Page, box: Box, symbol: str, colour: Colour, *, foes: bool = False) -> None:
    kind, number = split(symbol)
    if number:
        both = box.middle(min(box.w, box.h * 1.7), box.h)
        box, figure = both.split_right(min(box.w * 0.42, box.h * 0.7), 0)
        size = round(min(box.h * 0.7, box.w * 0.8))
        page.text(figure.inset(-6), number, size, colour, font="bold")
    page.icon(box, "sauron/foe" if kind == "card" and foes else _ICONS[kind], colour)


def draw_symbol_keys(
    page: Page, box: Box, taps: Mapping[str, Tap], further: Tap | None, *, foes: bool = False
) -> None:
    """The Rider's distances in one row, and the others below. With no `further`, just one row."""
    riders = [symbol for symbol in taps if symbol.startswith("rider")] if further else []
    others = [symbol for symbol in taps if symbol not in riders]
    upper, lower = box.split_top(max(theme.TARGET, box.h * 0.4), 4)
    if further:
        *cells, last = upper.columns(len(riders) + 1, 4)
        for symbol, cell in zip(riders, cells, strict=True):
            page.button(f"symbol-{symbol}", cell, "", taps[symbol], _DARK)
            draw_symbol(page, cell.inset(4), symbol, theme.MORGUL)
        page.button("symbol-further", last, _("Further"), further, _DARK, size=17)
    row = lower if further else box.inset(0, 12)
    for symbol, cell in zip(others, row.lined_up(len(others), _WIDEST_KEY, 4), strict=True):
        page.button(f"symbol-{symbol}", cell, "", taps[symbol], _DARK)
        picture, words = cell.inset(4, 2).split_left(_KEY_ICON, 0)
        draw_symbol(page, picture, split(symbol)[0], theme.EMBER, foes=foes)
        page.text(words, names.symbol_name(symbol, foes), theme.SMALL)


def draw_die(page: Page, box: Box, face: str, foes: bool) -> None:
    body = box.middle(min(box.w, box.h))
    page.rect(body, theme.PARCHMENT, theme.SEPIA, radius=body.w / 6, shaded=True)
    spots = body.inset(body.w * 0.12).columns(len(FACES[face]), 0)
    for symbol, spot in zip(FACES[face], spots, strict=True):
        if symbol == "hobbit":
            page.disc(spot.middle(body.w * 0.2), theme.INK)
        else:
            draw_symbol(page, spot, symbol, theme.INK, foes=foes)


def draw_face_keys(page: Page, box: Box, taps: Mapping[str, Tap], foes: bool) -> None:
    """They show each face's symbols and no die, which would look like a result."""
    for face, cell in zip(taps, box.columns(len(taps)), strict=True):
        page.button(f"face-{face}", cell, "", taps[face], _DARK)
        picture, words = cell.inset(4).split_bottom(_FACE_WORDS, 0)
        spots = picture.lined_up(len(FACES[face]), _KEY_ICON, 0)
        for symbol, spot in zip(FACES[face], spots, strict=True):
            draw_symbol(page, spot, symbol, theme.EMBER, foes=foes)
        page.text(words, names.face_name(face, foes), theme.SMALL)
