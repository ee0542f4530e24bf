"""What a visitor sees after a demo: the game, its price, and where the store keeps it."""

from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.pitches import SERIES, draw_facts, pitch_of
from companion.ui.kiosk.visitor_mode import VisitorMode
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.kit.qr_code import draw_qr_code
from companion.ui.parts import bar
from companion.ui.screens.emblems import draw_game_tile, scenery_of
from companion.ui.shell.shell import AppScreen, Shell

_THANKS = Box(56, 6, 688, 52)
_TILE = Box(12, 66, 188, 322)
_CARD = Box(210, 66, 578, 322)
_STORE = Box(16, 391, 466, 88)
_FORWARD = Box(488, 408, 300, 60)
_SERIES_HEIGHT = 24
_TITLE_HEIGHT = 44
_FACTS_HEIGHT = 28
_NOTE_HEIGHT = 24
_CODE_SIZE = 196
_PRICE_HEIGHT = 58


class EndCard(VisitorMode):
    def __init__(self, shell: Shell, kiosk: Kiosk, game: str) -> None:
        super().__init__(shell, kiosk)
        self.game = game

    def draw(self, page: Page) -> None:
        _draw_end_card(page, self.shell, self.kiosk, self.game)
        page.next_button(_FORWARD, _("Try another game"), self.shell.go_home)


class EndCardPreview(AppScreen):
    def __init__(self, shell: Shell, kiosk: Kiosk, game: str) -> None:
        super().__init__(shell)
        self.kiosk, self.game = kiosk, game

    def draw(self, page: Page) -> None:
        _draw_end_card(page, self.shell, self.kiosk, self.game)
        page.next_button(_FORWARD, _("Go back"), self.close)


def _draw_end_card(page: Page, shell: Shell, kiosk: Kiosk, game: str) -> None:
    settings, shelf = kiosk.settings, kiosk.shelf(game)
    page.backdrop(scenery_of(game))
    page.text(_THANKS, _("Thank you for playing"), 36, theme.GOLD, font="title", outlined=True)
    bar.language_key(page, shell.host, bar.slot(-1))
    draw_game_tile(page, _TILE, game, None)
    page.parchment(_CARD)
    series, rest = _CARD.inset(20, 14).split_top(_SERIES_HEIGHT, 0)
    title, rest = rest.split_top(_TITLE_HEIGHT, 6)
    page.text(series, _(SERIES), theme.LEAD, theme.SEPIA, font="title")
    page.text(title, _(TITLES[game]), 34, theme.INK, font="title")
    page.rule(title.x + 40, title.bottom + 2, title.w - 80, theme.SEPIA)
    if link := shelf.link or settings.link:
        rest, code = rest.split_right(_CODE_SIZE, 14)
        draw_qr_code(page, code, link)
    facts, rest = rest.inset(0, 4).split_top(_FACTS_HEIGHT, 0)
    draw_facts(page, facts, game, theme.LEAD, theme.SEPIA)
    note, rest = rest.split_top(_NOTE_HEIGHT, 0)
    page.text(note, _(pitch_of(game).note), theme.BODY, theme.BLOOD, font="italic", align="left")
    if shelf.price:
        price, rest = rest.split_top(_PRICE_HEIGHT, 0)
        page.text(price, shelf.price, theme.HEADLINE, theme.BLOOD, font="bold", may_cut=True)
    usual = _("Ask at the counter to play a whole game.")
    page.text(rest, shelf.place or usual, 26, theme.INK, may_cut=True)
    name, message = _STORE.split_top(_FACTS_HEIGHT, 0)
    page.text(
        name,
        settings.store_name,
        theme.HEADING,
        theme.GOLD,
        font="bold",
        align="left",
        may_cut=True,
        outlined=True,
    )
    page.text(message, settings.message, align="left", may_cut=True, outlined=True)
