"""A game's poster, for someone who passes three metres away."""

from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.pitches import SERIES, draw_facts, pitch_of
from companion.ui.kiosk.wares import draw_box, draw_logo, draw_price_tag
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page
from companion.ui.screens.emblems import scenery_of

FROM_AFAR = 36
"""Capitals of about 4.5 mm on a 7-inch display, which ordinary sight reads at three metres."""
_STORE = Box(12, 2, 776, 50)
_PICTURE = Box(10, 56, 212, 363)
_PRICE = Box(6, 342, 220, 64)
_SERIES = Box(232, 54, 560, 46)
_TITLE = Box(232, 112, 560, 96)
_HOOK = Box(236, 232, 552, 92)
_FACTS = Box(262, 328, 520, 46)
_NOTE = Box(236, 374, 552, 46)
_BAND = Box(0, 424, 800, 56)
INVITATIONS = {"en": "Touch to play", "fr": "Touchez pour jouer"}
"""Both at once: the touch that wakes the screen cannot choose a language."""


def invitations(language: str) -> list[str]:
    return [INVITATIONS[code] for code in sorted(INVITATIONS, key=lambda code: code != language)]


def draw_poster(page: Page, kiosk: Kiosk, game: str, language: str) -> None:
    pitch = pitch_of(game)
    page.backdrop(scenery_of(game))
    name = draw_logo(page, _STORE, kiosk)
    page.text(
        name,
        kiosk.settings.store_name,
        FROM_AFAR,
        theme.WHITE,
        font="bold",
        may_cut=True,
        outlined=True,
    )
    with page.group((game, "picture"), enters_from=Pose(x=-60, opacity=0), seconds=0.8):
        draw_box(page, _PICTURE, kiosk, game, is_captioned=False)
        draw_price_tag(page, _PRICE, kiosk, game, FROM_AFAR)
    with page.group((game, "words"), enters_from=Pose(x=60, opacity=0), seconds=0.8):
        page.text(_SERIES, _(SERIES), FROM_AFAR, theme.GOLD, font="title", outlined=True)
        page.text(_TITLE, _(TITLES[game]), 54, theme.BRIGHT_GOLD, font="title", outlined=True)
        page.rule(_TITLE.x + 60, _TITLE.bottom + 2, _TITLE.w - 120)
        page.text(_HOOK, _(pitch.hook), FROM_AFAR, outlined=True)
        draw_facts(page, _FACTS, game, FROM_AFAR, theme.GOLD)
        page.text(_NOTE, _(pitch.note), FROM_AFAR, theme.EMBER, font="italic", outlined=True)
    page.rect(_BAND, theme.GOLD, radius=0)
    for words, cell in zip(invitations(language), _BAND.columns(2), strict=True):
        page.text(cell, words, FROM_AFAR, theme.INK, font="bold")
