"""The store's offer of one game: its box, its price, where it is kept, and its QR code."""

from functools import partial

from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.pitches import SERIES, draw_facts, pitch_of
from companion.ui.kiosk.wares import draw_box, draw_logo, price_of
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.kit.qr_code import draw_qr_code
from companion.ui.screens.emblems import scenery_of

FORWARD = Box(520, 408, 268, 60)
_HEADLINE = Box(56, 6, 688, 52)
_BOX = Box(12, 66, 188, 322)
_CARD = Box(210, 66, 578, 322)
_STORE = Box(12, 392, 500, 86)
_LOGO_HEIGHT = 64
_SERIES_HEIGHT = 24
_TITLE_HEIGHT = 44
_FACTS_HEIGHT = 28
_NOTE_HEIGHT = 24
_CODE_SIZE = 196
_CAPTION_HEIGHT = 38
_PRICE_HEIGHT = 58


def has_an_offer(kiosk: Kiosk, game: str) -> bool:
    shelf, settings = kiosk.shelf(game), kiosk.settings
    return any((shelf.place, shelf.link, settings.link, settings.message))


def draw_offer(page: Page, kiosk: Kiosk, game: str, headline: str) -> None:
    """It begins a page, and leaves FORWARD free."""
    page.backdrop(scenery_of(game))
    page.text(_HEADLINE, headline, 36, theme.GOLD, font="title", outlined=True)
    draw_box(page, _BOX, kiosk, game, is_captioned=True)
    page.parchment(_CARD)
    _draw_card(page, _CARD.inset(20, 14), kiosk, game)
    beside = draw_logo(page, _STORE.middle(_STORE.w, _LOGO_HEIGHT), kiosk)
    name, message = beside._replace(y=_STORE.y, h=_STORE.h).split_top(_FACTS_HEIGHT, 0)
    write = partial(page.text, align="left", may_cut=True, outlined=True)
    write(name, kiosk.settings.store_name, theme.HEADING, theme.GOLD, font="bold")
    write(message, kiosk.settings.message)


def _draw_card(page: Page, box: Box, kiosk: Kiosk, game: str) -> None:
    settings, shelf = kiosk.settings, kiosk.shelf(game)
    series, rest = box.split_top(_SERIES_HEIGHT, 0)
    title, rest = rest.split_top(_TITLE_HEIGHT, 6)
    page.text(series, _(SERIES), theme.LEAD, theme.SEPIA, font="title")
    page.text(title, _(TITLES[game]), 34, theme.INK, font="title")
    page.rule(title.x + 40, title.bottom + 2, title.w - 80, theme.SEPIA)
    if link := shelf.link or settings.link:
        rest, column = rest.split_right(_CODE_SIZE, 14)
        code, caption = column.split_bottom(_CAPTION_HEIGHT, 0)
        draw_qr_code(page, code.inset(0, 2), link)
        words = settings.link_caption or _("Scan to find out more")
        page.text(caption, words, theme.BODY, theme.INK, may_cut=True)
    facts, rest = rest.inset(0, 4).split_top(_FACTS_HEIGHT, 0)
    draw_facts(page, facts, game, theme.LEAD, theme.SEPIA)
    note, rest = rest.split_top(_NOTE_HEIGHT, 0)
    page.text(note, _(pitch_of(game).note), theme.BODY, theme.BLOOD, font="italic", align="left")
    if price := price_of(kiosk, game):
        line, rest = rest.split_top(_PRICE_HEIGHT, 0)
        page.text(line, price, theme.HEADLINE, theme.BLOOD, font="bold", may_cut=True)
    place = _("Ask at the counter.") if shelf.is_sold_out else shelf.place
    usual = _("Ask at the counter to play a whole game.")
    page.text(rest, place or usual, 26, theme.INK, may_cut=True)
