"""What a lesson's whole-page pictures are made of."""

from collections.abc import Callable
from typing import Any, NamedTuple

from companion.ui.game.ending import Ending
from companion.ui.game.lesson import Illustration
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Page

_SIDES = Box(14, 62, 772, 406)
_BETWEEN_SIDES = 72
_SIGN = around(400, 190, 52)
_FOOT_HEIGHT = 48
_PANEL_MARGIN = 12
_PICTURE_HEIGHT = 204
_TITLE_HEIGHT = 42
_HEADLINE = Box(20, 326, 760, 60)
_HEADLINE_SIZE = 42
_EPILOGUE = Box(60, 388, 680, 70)


class PosterSide(NamedTuple):
    title: str
    colour: theme.Colour
    draw_picture: Callable[[Page, Box], object]
    words: str


def begin_poster(page: Page, backdrop: str, tint: theme.Colour = theme.WHITE) -> None:
    """It takes the place of the game's page."""
    page.wipe()
    page.backdrop(backdrop, tint)


def draw_two_sides(
    page: Page, one: PosterSide, other: PosterSide, sign: str, foot: str = ""
) -> None:
    """`sign` is the icon between them."""
    room = _SIDES
    if foot:
        room, line = room.split_bottom(_FOOT_HEIGHT)
        page.text(line, foot, theme.LARGE, theme.BRIGHT_GOLD, font="bold")
    page.icon(_SIGN, sign, theme.BRIGHT_GOLD)
    for side, box in zip((one, other), room.columns(2, _BETWEEN_SIDES), strict=True):
        page.panel(box, side.colour)
        picture, rest = box.inset(_PANEL_MARGIN).split_top(_PICTURE_HEIGHT)
        title, words = rest.split_top(_TITLE_HEIGHT)
        side.draw_picture(page, picture)
        page.title(title, side.title, theme.TITLE, side.colour)
        page.rule(words.x, title.bottom, words.w)
        page.text(words, side.words, theme.HEADING)


def draw_epilogue(page: Page, ending: Ending, words: str) -> None:
    begin_poster(page, ending.picture)
    page.text(
        _HEADLINE, ending.headline, _HEADLINE_SIZE, theme.BRIGHT_GOLD, font="title", outlined=True
    )
    page.text(_EPILOGUE, words, theme.LARGE, outlined=True)


def together(*illustrations: Illustration) -> Illustration:
    def draw(page: Page, screen: GameScreen[Any]) -> None:
        for illustration in illustrations:
            illustration(page, screen)

    return draw
