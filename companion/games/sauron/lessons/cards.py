"""The demo's practice cards. They use the rulebook's symbols, and none is a card of the game."""

from typing import NamedTuple

from companion.common.words import N_, _
from companion.games.sauron.screens.symbols import draw_symbol
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

STEP = "step"
"""On a hobbit's card: one space along the board."""
CARD = Box(40, 254, 172, 216)
_PICTURE_HEIGHT, _LINE, _SYMBOL = 104, 24, 52


class Card(NamedTuple):
    title: str
    picture: str
    symbols: tuple[str, ...]


HOOFBEATS = Card(N_("Hoofbeats"), "hoofbeats", ("rider-6", "card"))
LIDLESS_EYE = Card(N_("The Lidless Eye"), "lidless-eye", ("hobbit", "hobbit", "rider-5"))
WHISPER = Card(N_("A Cold Whisper"), "whisper", ("hobbit", "rider-3"))
LAST_FURY = Card(N_("The Last Fury"), "last-fury", ("hobbit", "rider-3"))
HIDDEN_PATH = Card(N_("A Hidden Path"), "hidden-path", (STEP, STEP))


def draw_card(page: Page, card: Card) -> None:
    is_saurons = STEP not in card.symbols
    fill, edge = (theme.COAL, theme.EMBER) if is_saurons else (theme.rgb("1c3320"), theme.GOLD)
    dealt = Pose(x=-120, y=40, angle=14, opacity=0)
    with page.group(card.picture, pivot=CARD.centre, enters_from=dealt, seconds=0.5):
        page.glow(CARD.inset(-50, -16), theme.faded(edge, 0.45))
        page.rect(CARD, fill, edge, radius=10, stroke=2, shaded=True)
        title, rest = CARD.inset(8, 5).split_top(_LINE, 2)
        picture, rest = rest.split_top(_PICTURE_HEIGHT, 4)
        symbols, label = rest.split_bottom(_LINE - 2, 2)
        page.text(title, _(card.title), theme.BODY, theme.BRIGHT_GOLD, font="bold")
        page.picture(picture, f"sauron/practice/{card.picture}")
        page.rect(picture, None, theme.OLD_GOLD, radius=2)
        page.parchment(symbols)
        _draw_symbols(page, symbols.inset(6), card.symbols)
        page.text(label, _("Practice card"), theme.SMALL, theme.VELLUM, font="italic")


def _draw_symbols(page: Page, box: Box, symbols: tuple[str, ...]) -> None:
    """One with a number takes more room."""
    widths = [_SYMBOL * (1.2 if "-" in symbol else 0.75) for symbol in symbols]
    rest = box.middle(sum(widths), box.h)
    for symbol, width in zip(symbols, widths, strict=True):
        spot, rest = rest.split_left(width, 0)
        if symbol == STEP:
            page.icon(spot, "walker", theme.INK)
        else:
            draw_symbol(page, spot, symbol, theme.INK)
