"""The app's masthead, and each game's emblem and tile."""

from companion.common.words import _
from companion.engine.catalogue import MANIFESTS, TITLES
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap

TILE = (188, 322)
_RING = Box(206, -3, 100, 88)
_NAME = Box(294, 6, 300, 66)
_RULE = Box(200, 74, 400, 1)
_MOTTO_HEIGHT = 24
_ABOUT_HEIGHT = 66
_TILE_TITLE_HEIGHT = 48
_FADE_HEIGHT = 20
_FRAME_OVERLAP = 3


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
        page.icon(
            inside.split_bottom(_TILE_TITLE_HEIGHT + _MOTTO_HEIGHT)[1].inset(8), *emblem_of(game)
        )
        return
    motto, name = _(MANIFESTS[game].motto), _(TITLES[game])
    needed = page.ruler.height(about or motto, theme.SMALL, "italic", inside.w)
    rest, words = inside.split_bottom(max(needed, _ABOUT_HEIGHT if about else _MOTTO_HEIGHT), 0)
    _picture, title = rest.split_bottom(_TILE_TITLE_HEIGHT)
    if about:
        page.fade(title.inset(-_FRAME_OVERLAP, -_FADE_HEIGHT).moved(0, -_FADE_HEIGHT))
        page.rect(words.inset(-_FRAME_OVERLAP, 0), theme.GROUND, radius=0)
    # With more games the tiles are narrower, and the titles' face is a wide one.
    fits = all(page.ruler.width(word, theme.SMALL, "title") <= title.w for word in name.split())
    page.text(title, name, theme.LEAD, font="title" if fits else "bold", outlined=bool(about))
    page.text(words, about or motto, colour=theme.GOLD, font="italic")
    page.touch(f"game-{game}", tile, on_tap)


def draw_nothing_yet(page: Page, box: Box, icon: str, text: str) -> None:
    emblem, words = box.middle(460, 190).split_top(96, 12)
    page.glow(emblem.middle(240), theme.faded(theme.GOLD, 0.25))
    page.icon(emblem.middle(84), icon, theme.OLD_GOLD)
    page.text(words, text, theme.LARGE, theme.MUTED, top=True)


def draw_badge(page: Page, box: Box, game: str) -> None:
    icon, colour = emblem_of(game)
    badge = box.middle(min(box.w, box.h))
    page.rect(badge, theme.blend(theme.NIGHT, colour, 0.2), theme.EDGE, shaded=True, cut=True)
    page.icon(badge.inset(badge.w * 0.16), icon, colour)
