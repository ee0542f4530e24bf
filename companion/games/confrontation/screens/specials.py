"""Special cards with their texts: taken before the game, and played during it."""

from collections.abc import Sequence

from companion.common.words import _
from companion.engine.action import act
from companion.games.confrontation.content import SEATS, SPECIALS
from companion.games.confrontation.screens import look
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import reference
from companion.ui.game.entries import control_name
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet, Item
from companion.ui.shell.screen import ScreenHost

_WIDE, _UPRIGHT = Box(8, 56, 784, 362), Box(8, 56, 464, 590)
_EMBLEM, _NAME, _CHECK, _SMALL_EMBLEM = 76, 52, 30, 36
_SHEET, _TEXT, _ROW = 680, 120, 62


def draw_deck(page: Page, screen: GameScreen[TableView]) -> None:
    """That of the side which is taking its cards, or being dealt them."""
    view, offered = screen.view, screen.seat.actions()
    seat = view.to_move
    deck = SPECIALS[view.rules.edition][SEATS.index(seat)]
    page.backdrop(look.FIELD)
    cells = _UPRIGHT.grid(2, 2, 8) if page.is_upright else _WIDE.lined_up(len(deck), 220, 8)
    for card, cell in zip(deck, cells, strict=False):
        entry, is_held = reference.special(card, view.rules.edition), card in view.specials[seat]
        edge = theme.BRIGHT_GOLD if is_held else theme.OLD_GOLD
        page.rect(cell, theme.PANEL, edge, stroke=3 if is_held else 1, cut=True)
        picture, rest = cell.inset(8).split_top(_EMBLEM + (0 if page.is_upright else 32), 0)
        name, text = rest.split_top(_NAME, 8)
        page.glow(picture.inset(0, -8), look.FIELDS[seat])
        page.icon(picture.middle(_EMBLEM), look.emblem(card), look.CREAM)
        page.title(name, entry.name, theme.LEAD, look.COLOURS[seat])
        page.rule(name.x, name.bottom + 6, name.w)
        page.text(text.inset(0, 2), entry.text, theme.BODY)
        if is_held:
            mark = picture._replace(w=_CHECK, h=_CHECK)
            page.disc(mark, theme.BRIGHT_GOLD)
            page.icon(mark.inset(6), "check", theme.INK)
        if (action := act(view.step, card)) in offered:
            page.touch(control_name(action), cell, screen.sender(action))


def draw_reminder(page: Page, box: Box, card: str, edition: str) -> None:
    """Beside the question whether to play it."""
    page.panel(box, theme.OLD_GOLD)
    picture, words = box.inset(8, 2).split_left(_SMALL_EMBLEM)
    page.icon(picture, look.emblem(card), theme.GOLD)
    page.text(words, reference.special(card, edition).text, theme.SMALL, align="left")


class SpecialSheet(FlexibleSheet):
    """A card's text, and each way to play it."""

    def __init__(self, host: ScreenHost, card: str, edition: str, ways: Sequence[Item]) -> None:
        super().__init__(host)
        self.card, self.edition, self.ways = card, edition, ways

    def draw(self, page: Page) -> None:
        entry = reference.special(self.card, self.edition)
        across = min(len(self.ways), 2 if page.is_upright else 3) or 1
        down = -(-len(self.ways) // across) or 1
        inside = self.frame(page, entry.name, _SHEET, FRAME_HEIGHT + _TEXT + down * _ROW)
        about, keys = inside.split_top(_TEXT)
        picture, text = about.split_left(_EMBLEM, 14)
        page.icon(picture, look.emblem(self.card), theme.GOLD)
        page.text(text, entry.text, theme.LEAD, align="left")
        if not self.ways:
            page.text(keys, _("It cannot be played now."), colour=theme.MUTED, font="italic")
        for way, cell in zip(self.ways, keys.grid(across, down), strict=False):
            page.button(
                way.name, cell, way.label, way.action and self.then(way.action), icon=way.icon
            )
