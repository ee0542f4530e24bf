"""A lesson points at what it names: an arrow from a label, and a ring about the thing."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import dist

from companion.common.words import _
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.screens.cards.faces import draw_card
from companion.games.hunt.screens.map.map_art import MapPainter
from companion.games.hunt.screens.map.map_view import SHEET
from companion.games.hunt.screens.map.news import is_news
from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.page import Page

Drawing = Callable[[Page], None]
_CARD = Box(60, 120, 180, 262)
_RING, _LABEL, _HEAD = 50, 32, 13


@lru_cache(maxsize=1)
def _places() -> dict[str, Point]:
    return MapPainter(parse_board(practice_text()).map(1), SHEET).at


def at_place(place: str, label: str, away: Point, shift: Point = (0, 0)) -> Drawing:
    """`away` is where the label stands. With a `shift`, the ring takes in the figure beside it."""
    w, h = (_RING + 2 * abs(by) for by in shift)
    return lambda page: _point(page, around(*_places()[place], w, h).moved(*shift), label, away)


def at_box(box: Box, label: str, away: Point) -> Drawing:
    return partial(_point, box=box, label=label, away=away)


def at_exits(label: str, away: Point) -> Drawing:
    def draw(page: Page) -> None:
        (x, top), (_x, bottom) = _places()["A"], _places()["C"]
        _point(page, around(x, (top + bottom) / 2, _RING, bottom - top + _RING), label, away)

    return draw


def without_news(page: Page) -> None:
    page.marks = [mark for mark in page.marks if not is_news(mark)]


def a_card(card: str) -> Drawing:
    """It stays, in place of the news that would tell of it for a moment."""

    def draw(page: Page) -> None:
        without_news(page)
        draw_card(page, _CARD, card)

    return draw


def together(*drawings: Drawing) -> Drawing:
    def draw(page: Page) -> None:
        for drawing in drawings:
            drawing(page)

    return draw


def _point(page: Page, box: Box, label: str, away: Point) -> None:
    (x, y), words = box.centre, _(label)
    width = page.ruler.width(words, theme.LEAD, "bold") + 24
    tag = around(x + away[0], y + away[1], width, _LABEL)
    tag = tag._replace(x=min(max(tag.x, 4), page.box.w - width - 4))
    start = (min(max(x, tag.x + _HEAD), tag.right - _HEAD), tag.centre[1])
    tip = (min(max(start[0], box.x), box.right), min(max(start[1], box.y), box.bottom))
    for colour, stroke in ((theme.GROUND, 7), (theme.WHITE, 3)):
        ring = box.inset(-stroke / 2)
        page.rect(ring, None, colour, radius=min(ring.w, ring.h, 2 * _RING) / 2, stroke=stroke)
        _arrow(page, start, tip, colour, stroke)
    page.rect(tag, theme.GROUND, theme.WHITE, radius=_LABEL / 2, stroke=2)
    page.text(tag, words, theme.LEAD, theme.WHITE, font="bold")


def _arrow(page: Page, start: Point, tip: Point, colour: theme.Colour, stroke: float) -> None:
    length = max(1, dist(start, tip))
    dx, dy = ((a - b) / length * _HEAD for a, b in zip(start, tip, strict=True))
    x, y = tip[0] + dx / 3, tip[1] + dy / 3
    page.line((*start, x, y), colour, stroke)
    for side in (-0.7, 0.7):
        page.line((x, y, x + dx + side * dy, y + dy - side * dx), colour, stroke)
