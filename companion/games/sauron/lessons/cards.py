"""The demo's practice cards. They use the rulebook's symbols, and none is a card of the game."""

from typing import NamedTuple

from companion.common.words import N_, _
from companion.games.sauron.screens.symbols import draw_symbol
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.cards import CardLook, draw_card_frame
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

STEP = "step"
"""On a hobbit's card: one space along the board."""
CARD = Box(40, 254, 172, 216)
_MARGINS = (8, 5)
_TITLE_HEIGHT = 24
_PICTURE_HEIGHT = 104
_PICTURE_GAP = 4
_LABEL_HEIGHT = 22
_TEXT_GAP = 2
_SYMBOLS_MARGIN = 6
_SYMBOL_WIDTH = 39
_NUMBERED_SYMBOL_WIDTH = 62
_DEALT_FROM = Pose(x=-120, y=40, angle=14, opacity=0)
_DEAL_SECONDS = 0.5
_SAURONS_LOOK = CardLook(theme.COAL, theme.EMBER, glow=theme.faded(theme.EMBER, 0.45))
_HOBBITS_LOOK = CardLook(theme.rgb("1c3320"), theme.GOLD, glow=theme.faded(theme.GOLD, 0.45))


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
    with page.group(
        card.picture, pivot=CARD.centre, enters_from=_DEALT_FROM, seconds=_DEAL_SECONDS
    ):
        draw_card_frame(page, CARD, _HOBBITS_LOOK if STEP in card.symbols else _SAURONS_LOOK)
        title, rest = CARD.inset(*_MARGINS).split_top(_TITLE_HEIGHT, _TEXT_GAP)
        picture, rest = rest.split_top(_PICTURE_HEIGHT, _PICTURE_GAP)
        symbols, label = rest.split_bottom(_LABEL_HEIGHT, _TEXT_GAP)
        page.text(title, _(card.title), theme.BODY, theme.BRIGHT_GOLD, font="bold")
        page.picture(picture, f"sauron/practice/{card.picture}")
        page.rect(picture, None, theme.OLD_GOLD, radius=2)
        page.parchment(symbols)
        _draw_symbols(page, symbols.inset(_SYMBOLS_MARGIN), card.symbols)
        page.text(label, _("Practice card"), theme.SMALL, theme.VELLUM, font="italic")


def _draw_symbols(page: Page, box: Box, symbols: tuple[str, ...]) -> None:
    widths = [_NUMBERED_SYMBOL_WIDTH if "-" in symbol else _SYMBOL_WIDTH for symbol in symbols]
    rest = box.middle(sum(widths), box.h)
    for symbol, width in zip(symbols, widths, strict=True):
        spot, rest = rest.split_left(width, gap=0)
        if symbol == STEP:
            page.icon(spot, "walker", theme.INK)
        else:
            draw_symbol(page, spot, symbol, theme.INK)
