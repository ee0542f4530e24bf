"""The app's masthead, and each game's emblem and tile."""

from companion.common.words import _
from companion.engine.catalogue import MANIFESTS, TITLES
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap

TILE = (188, 322)
_RING, _NAME, _RULE = Box(206, -3, 100, 88), Box(294, 6, 300, 66), Box(200, 74, 400, 1)
_MOTTO, _ABOUT, _TILE_TITLE = 24, 66, 48


def emblem_of(game: str) -> tuple[str, theme.Colour]:
    icon, colour = MANIFESTS[game].emblem
    return icon, theme.rgb(colour)


def scenery_of(game: str) -> str:
    return f"{game}/scenery"


def draw_masthead(page: Page) -> None:
    """It begins a page."""
    page.backdrop("scenes/dusk")
    page.picture(_RING, "scenes/masthead")
    page.text(_NAME, "Ringtable", 50, theme.GOLD, font="title", align="left")
    page.rule(*_RULE[:3], theme.GOLD)


def draw_game_tile(
    page: Page,
    box: Box,
    game: str,
    on_tap: Tap | None,
    about: str = "",
    *,
    is_captioned: bool = True,
) -> None:
    """`about` takes the motto's place, and needs more room."""
    tile = box.fitted(*TILE)
    page.picture(tile, f"{game}/tile")
    inside = tile.inset(9, 10)
    if not is_captioned:
        page.icon(inside.split_bottom(_TILE_TITLE + _MOTTO)[1].inset(8), *emblem_of(game))
        return
    rest, words = inside.split_bottom(_ABOUT if about else _MOTTO, 0)
    title = rest.split_bottom(_TILE_TITLE)[1]
    if about:
        page.fade(title.inset(-3, -20).moved(0, -20))
        page.rect(words.inset(-3, 0), theme.GROUND, radius=0)
    motto = _(MANIFESTS[game].motto)
    page.text(title, _(TITLES[game]), theme.LEAD, font="title", outlined=bool(about))
    page.text(words, about or motto, colour=theme.GOLD, font="italic")
    page.touch(f"game-{game}", tile, on_tap)


def draw_nothing_yet(page: Page, box: Box, icon: str, text: str) -> None:
    emblem, words = box.middle(460, 190).split_top(96, 12)
    page.glow(emblem.middle(240), theme.faded(theme.GOLD, 0.25))
    page.icon(emblem.middle(84), icon, theme.OLD_GOLD)
    page.text(words, text, 22, theme.MUTED, top=True)
