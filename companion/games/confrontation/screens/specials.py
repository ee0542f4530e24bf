"""Special cards with their texts: taken before the game, and played during it."""

import math
from collections.abc import Sequence

from companion.common.words import _
from companion.games.confrontation.content import SEATS, SPECIALS, emblem
from companion.games.confrontation.screens import look
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import reference
from companion.ui.game.entries import control_name
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.cards import CardLook, draw_card_frame
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet, Item
from companion.ui.shell.screen import ScreenHost

_WIDE = Box(8, 56, 784, 362)
_UPRIGHT = Box(8, 56, 464, 590)
_EMBLEM_SIZE = 76
_NAME_HEIGHT = 52
_CHECK_SIZE = 30
_SMALL_EMBLEM_SIZE = 36
_SHEET_WIDTH = 680
_SHEET_TEXT_HEIGHT = 120
_SHEET_ROW_HEIGHT = 62
_SHEET_TEXT_GAP = 14
_CARD_WIDTH = 220
_CARD_GAP = 8
_CARD_MARGIN = 8
_WIDE_PICTURE_HEIGHT = 108
_HELD_STROKE = 3
_RULE_DROP = 6
_TEXT_MARGIN_Y = 2
_CHECK_MARGIN = 6


def draw_deck(page: Page, screen: GameScreen[TableView]) -> None:
    """That of the side which is taking its cards, or being dealt them."""
    view = screen.view
    offered = {a.words: a for a in screen.seat.actions() if a.verb == view.step}
    seat = view.to_move
    deck = SPECIALS[view.rules.edition][SEATS.index(seat)]
    page.backdrop(look.FIELD)
    if page.is_upright:
        cells, picture_height = _UPRIGHT.grid(2, 2, _CARD_GAP), _EMBLEM_SIZE
    else:
        cells = _WIDE.lined_up(len(deck), _CARD_WIDTH, _CARD_GAP)
        picture_height = _WIDE_PICTURE_HEIGHT
    for card, cell in zip(deck, cells, strict=False):
        entry, is_held = reference.special(card, view.rules.edition), card in view.specials[seat]
        edge = theme.BRIGHT_GOLD if is_held else theme.OLD_GOLD
        draw_card_frame(page, cell, CardLook(theme.PANEL, edge, _HELD_STROKE if is_held else 1))
        picture, rest = cell.inset(_CARD_MARGIN).split_top(picture_height, gap=0)
        name, text = rest.split_top(_NAME_HEIGHT, _CARD_MARGIN)
        page.glow(picture.inset(0, -_CARD_MARGIN), look.FIELDS[seat])
        page.icon(picture.middle(_EMBLEM_SIZE), emblem(card), look.CREAM)
        page.title(name, entry.name, theme.LEAD, look.COLOURS[seat])
        page.rule(name.x, name.bottom + _RULE_DROP, name.w)
        page.text(text.inset(0, _TEXT_MARGIN_Y), entry.text, theme.BODY)
        if is_held:
            mark = picture._replace(w=_CHECK_SIZE, h=_CHECK_SIZE)
            page.disc(mark, theme.BRIGHT_GOLD)
            page.icon(mark.inset(_CHECK_MARGIN), "check", theme.INK)
        if action := offered.get((card,)):
            page.touch(control_name(action), cell, screen.sender(action))


def draw_reminder(page: Page, box: Box, card: str, edition: str) -> None:
    """Beside the question whether to play it."""
    page.panel(box, theme.OLD_GOLD)
    picture, words = box.inset(_CARD_MARGIN, _TEXT_MARGIN_Y).split_left(_SMALL_EMBLEM_SIZE)
    page.icon(picture, emblem(card), theme.GOLD)
    page.text(words, reference.special(card, edition).text, theme.SMALL, align="left")


class SpecialSheet(FlexibleSheet):
    """A card's text, and each way to play it."""

    def __init__(self, host: ScreenHost, card: str, edition: str, ways: Sequence[Item]) -> None:
        super().__init__(host)
        self.card, self.edition, self.ways = card, edition, ways

    def draw(self, page: Page) -> None:
        entry = reference.special(self.card, self.edition)
        across = min(len(self.ways), 2 if page.is_upright else 3) or 1
        down = math.ceil(len(self.ways) / across) or 1
        height = FRAME_HEIGHT + _SHEET_TEXT_HEIGHT + down * _SHEET_ROW_HEIGHT
        inside = self.frame(page, entry.name, _SHEET_WIDTH, height)
        about, keys = inside.split_top(_SHEET_TEXT_HEIGHT)
        picture, text = about.split_left(_EMBLEM_SIZE, _SHEET_TEXT_GAP)
        page.icon(picture, emblem(self.card), theme.GOLD)
        page.text(text, entry.text, theme.LEAD, align="left")
        if not self.ways:
            page.text(keys, _("It cannot be played now."), colour=theme.MUTED, font="italic")
        for way, cell in zip(self.ways, keys.grid(across, down), strict=False):
            page.button(
                way.name, cell, way.label, way.action and self.then(way.action), icon=way.icon
            )
