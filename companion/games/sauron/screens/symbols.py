"""The symbols of Sauron's cards and the faces of the die, as large drawn buttons."""

from collections.abc import Mapping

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
_KEY_HEIGHT = 80
_UPRIGHT_KEYS_ACROSS = 4
_UPRIGHT_GAP = 6
_RIDER_ICON_WIDTH = 56
_RIDER_NAME_WIDTH = 150
_DIVIDER_MARGIN = 12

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


def draw_symbol_keys(page: Page, box: Box, taps: Mapping[str, Tap], *, foes: bool = False) -> None:
    """The Rider's distances on one strip, and the other symbols below."""
    riders = {symbol: tap for symbol, tap in taps.items() if symbol.startswith("rider")}
    others = {symbol: tap for symbol, tap in taps.items() if symbol not in riders}
    strip, rest = box.split_top(box.rows(3 if page.is_upright else 2)[0].h)
    _draw_rider_strip(page, strip, riders)
    draw_choice_keys(page, rest, others, foes=foes)


def _draw_rider_strip(page: Page, box: Box, taps: Mapping[str, Tap]) -> None:
    page.panel(box, theme.faded(theme.MORGUL, 0.6))
    emblem, rest = box.split_left(_RIDER_ICON_WIDTH, gap=0)
    page.icon(emblem.inset(_KEY_MARGIN), "rider", theme.MORGUL)
    if not page.is_upright:
        name, rest = rest.split_left(_RIDER_NAME_WIDTH, gap=0)
        page.text(name, names.symbol_name("rider"), theme.BODY, theme.MORGUL, align="left")
    for (symbol, tap), cell in zip(taps.items(), rest.columns(len(taps), gap=0), strict=True):
        page.rect(cell.inset(0, _DIVIDER_MARGIN)._replace(w=1), theme.EDGE, radius=0)
        page.text(cell, split(symbol)[1], theme.HEADING, theme.MORGUL, font="bold")
        page.touch(f"symbol-{symbol}", cell, tap)
        page.name(f"symbol-{symbol}", names.symbol_name(symbol))


def draw_choice_keys(page: Page, box: Box, taps: Mapping[str, Tap], *, foes: bool = False) -> None:
    """A key with its name for each symbol."""
    across = _UPRIGHT_KEYS_ACROSS if page.is_upright else len(taps)
    down = -(-len(taps) // across)
    rows = box.middle(box.w, min(box.h, down * _KEY_HEIGHT)).rows(down, _UPRIGHT_GAP)
    cells = [
        cell
        for index, row in enumerate(rows)
        for cell in row.lined_up(min(across, len(taps) - index * across), _WIDEST_KEY, _KEY_GAP)
    ]
    for symbol, cell in zip(taps, cells, strict=True):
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
    down = 2 if page.is_upright else 1
    for face, cell in zip(taps, box.grid(len(taps) // down, down), strict=True):
        page.button(f"face-{face}", cell, "", taps[face], _DARK)
        picture, words = cell.inset(_KEY_MARGIN).split_bottom(_FACE_WORDS_HEIGHT, gap=0)
        spots = picture.lined_up(len(FACES[face]), _KEY_ICON_WIDTH, gap=0)
        for symbol, spot in zip(FACES[face], spots, strict=True):
            draw_symbol(page, spot, symbol, theme.EMBER, foes=foes)
        page.text(words, names.face_name(face, foes), theme.SMALL)
