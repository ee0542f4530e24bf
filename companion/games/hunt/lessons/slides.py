"""A whole page that teaches one rule: a picture with its example, and a few points."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.common.words import _
from companion.engine.topics import topic_named
from companion.games.hunt.lessons.posters import DIMMED_SKY
from companion.ui.game.lesson import Illustration
from companion.ui.game.posters import begin_poster
from companion.ui.game.screen import GameScreen
from companion.ui.game.topic import draw_diagram
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

Drawing = Callable[[Page, Box], object]
Point = tuple[str, str]
"""An icon, and its sentence."""

_TITLE = Box(10, 54, 780, 44)
_SHEET = Box(10, 102, 424, 368)
_POINTS = Box(442, 102, 348, 368)
_LABEL = (290, 30)
_PICTURE_HEIGHT = 226
_ICON_WIDTH = 28
_GAP = 8
_SIZES = (theme.HEADING, theme.LARGE, theme.LEAD, theme.BODY)


def slide(title: str, drawing: Drawing, example: str, *points: Point) -> Illustration:
    def draw(page: Page, screen: GameScreen[Any]) -> None:
        begin_poster(page, "hunt/night", DIMMED_SKY)
        page.title(_TITLE, _(title), theme.TITLE, theme.BRIGHT_GOLD)
        page.parchment(_SHEET)
        picture, words = _SHEET.inset(12).split_top(_PICTURE_HEIGHT)
        drawing(page, picture)
        page.rule(words.x, words.y - 3, words.w, theme.SEPIA)
        page.text(words, _(example), theme.LARGE, theme.INK)
        _draw_points(page, points)

    return draw


def diagram(name: str) -> Drawing:
    """That of the rules' topic, enlarged."""

    def draw(page: Page, box: Box) -> None:
        draw_diagram(page, box, "hunt", topic_named("hunt", name), _LABEL)

    return draw


def _draw_points(page: Page, points: Sequence[Point]) -> None:
    """All in one size: the largest that fits."""
    page.panel(_POINTS)
    room = _POINTS.inset(_GAP, 4)
    width = room.w - _ICON_WIDTH - _GAP
    for size in _SIZES:
        heights = [page.ruler.height(_(text), size, "body", width) + 2 for _icon, text in points]
        if (spare := (room.h - sum(heights)) / len(points)) >= _GAP:
            break
    for (icon, text), height in zip(points, heights, strict=True):
        row, room = room.split_top(height + spare, 0)
        emblem, words = row.split_left(_ICON_WIDTH, _GAP)
        page.icon(emblem, icon, theme.GOLD)
        page.text(words, _(text), size, align="left")
