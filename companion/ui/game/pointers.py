"""A lesson points at what it names: an arrow from a label, and a ring about the thing."""

from math import dist

from companion.common.words import _
from companion.ui.game.lesson import Illustration
from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.page import Page

_LABEL_HEIGHT = 32
_LABEL_PADDING = 24
_PAGE_MARGIN = 4
_LARGEST_RADIUS = 50
_HEAD_LENGTH = 13
_HEAD_SPREAD = 0.7
_STROKES = ((theme.GROUND, 7), (theme.WHITE, 3))
"""A white line on a dark one shows on any ground."""


def at_box(box: Box, label: str, away: Point) -> Illustration:
    """`away` is where the label stands, from the middle of the box."""
    return lambda page, screen: point_at(page, box, label, away)


def point_at(page: Page, box: Box, label: str, away: Point) -> None:
    (x, y), words = box.centre, _(label)
    width = page.ruler.width(words, theme.LEAD, "bold") + _LABEL_PADDING
    tag = around(x + away[0], y + away[1], width, _LABEL_HEIGHT)
    tag = tag._replace(x=_between(tag.x, _PAGE_MARGIN, page.box.w - width - _PAGE_MARGIN))
    start = (_between(x, tag.x + _HEAD_LENGTH, tag.right - _HEAD_LENGTH), tag.centre[1])
    tip = (_between(start[0], box.x, box.right), _between(start[1], box.y, box.bottom))
    for colour, stroke in _STROKES:
        ring = box.inset(-stroke / 2)
        radius = min(ring.w / 2, ring.h / 2, _LARGEST_RADIUS)
        page.rect(ring, None, colour, radius=radius, stroke=stroke)
        _draw_arrow(page, start, tip, colour, stroke)
    page.rect(tag, theme.GROUND, theme.WHITE, radius=_LABEL_HEIGHT / 2, stroke=2)
    page.text(tag, words, theme.LEAD, theme.WHITE, font="bold")


def _between(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def _draw_arrow(page: Page, start: Point, tip: Point, colour: theme.Colour, stroke: float) -> None:
    length = max(1, dist(start, tip))
    dx, dy = ((a - b) / length * _HEAD_LENGTH for a, b in zip(start, tip, strict=True))
    x, y = tip[0] + dx / 3, tip[1] + dy / 3
    page.line((*start, x, y), colour, stroke)
    for side in (-_HEAD_SPREAD, _HEAD_SPREAD):
        page.line((x, y, x + dx + side * dy, y + dy - side * dx), colour, stroke)
