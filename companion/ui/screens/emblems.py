"""The app's masthead, and each game's emblem and tile."""

from companion.common.words import N_, _
from companion.engine.catalogue import TITLES
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap

_EMBLEMS = {
    "hunt": ("rider-right", theme.MORGUL),
    "confrontation": ("swords", theme.GOLD),
    "sauron": ("eye", theme.EMBER),
    "tcg": ("card", theme.RIVER),
}
_MOTTOES = {
    "hunt": N_("Hidden movement"),
    "confrontation": N_("A duel of bluff"),
    "sauron": N_("Race to Mount Doom"),
    "tcg": N_("The Nine set out"),
}
TILE = (188, 322)
_RING, _NAME, _RULE = Box(206, -3, 100, 88), Box(294, 6, 300, 66), Box(200, 74, 400, 1)
_MOTTO, _ABOUT, _TILE_TITLE = 24, 66, 48


def emblem_of(game: str) -> tuple[str, theme.Colour]:
    """They are not in the packs, so that the home screen need not load every game."""
    return _EMBLEMS.get(game, ("ring", theme.GOLD))


def scenery_of(game: str) -> str:
    return f"scenes/{game}" if game in _EMBLEMS else "scenes/hills"


def draw_masthead(page: Page) -> None:
    """It begins a page."""
    page.backdrop("scenes/dusk")
    page.picture(_RING, "games/ringtable")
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
    if game in _EMBLEMS:
        page.picture(tile, f"games/{game}")
    else:
        page.panel(tile, theme.GOLD)
        page.icon(tile.middle(tile.w / 2), *emblem_of(game))
    inside = tile.inset(9, 10)
    if not is_captioned:
        page.icon(inside.split_bottom(_TILE_TITLE + _MOTTO)[1].inset(8), *emblem_of(game))
        return
    rest, words = inside.split_bottom(_ABOUT if about else _MOTTO, 0)
    title = rest.split_bottom(_TILE_TITLE)[1]
    if about:
        page.fade(title.inset(-3, -20).moved(0, -20))
        page.rect(words.inset(-3, 0), theme.GROUND, radius=0)
    motto = _(_MOTTOES[game]) if game in _MOTTOES else ""
    page.text(title, _(TITLES[game]), theme.LEAD, font="title", outlined=bool(about))
    page.text(words, about or motto, colour=theme.GOLD, font="italic")
    page.touch(f"game-{game}", tile, on_tap)


def draw_nothing_yet(page: Page, box: Box, icon: str, text: str) -> None:
    emblem, words = box.middle(460, 190).split_top(96, 12)
    page.glow(emblem.middle(240), theme.faded(theme.GOLD, 0.25))
    page.icon(emblem.middle(84), icon, theme.OLD_GOLD)
    page.text(words, text, 22, theme.MUTED, top=True)
