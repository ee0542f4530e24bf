"""Where things stand. The public table and the journal share one grid, so taps fall alike.

The left column is the same on a wide page and on an upright one. The rest goes beside or below it.
"""

from typing import NamedTuple

from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

PAGE = Box(8, 56, 464, 308)
DICE = Box(8, 369, 464, 50)
STAGE = Box(472, 52, 328, 220)
"""The picture of the moment, which only a wide page has room for."""
KEY_GAP = 3
"""Between the keys of a pad."""
BUTTON_GAP = 4
_ICON_KEY_WIDTH = 48
_UPRIGHT_ICON_KEY_WIDTH = 56


class Places(NamedTuple):
    company: Box
    news: Box
    """Beside the journal, or under it. Upright, it leaves the pad three rows."""
    pad: Box
    next: Box
    foot: Box
    heights: tuple[int, int, int]
    """Of one, two and three rows of keys."""
    gap: int
    die: int


_WIDE = Places(
    company=Box(480, 49, 312, 50),
    news=Box(480, 103, 312, 101),
    pad=Box(480, 208, 312, 210),
    next=Box(480, 424, 312, 50),
    foot=Box(8, 424, 464, 50),
    heights=(50, 104, 154),
    gap=4,
    die=50,
)
_UPRIGHT = Places(
    company=Box(8, 420, 464, 20),
    news=Box(8, 442, 464, 52),
    pad=Box(8, 441, 464, 237),
    next=Box(8, 681, 464, 57),
    foot=Box(8, 741, 464, 57),
    heights=(57, 117, 177),
    gap=3,
    die=60,
)
"""Its keys are 60 apart, which a finger needs on a small phone."""


def of(page: Page) -> Places:
    return _UPRIGHT if page.is_upright else _WIDE


def keys(page: Page, rows: int = 2) -> Box:
    """The lower part of the pad, which leaves the picture in view."""
    return of(page).pad.split_bottom(of(page).heights[rows - 1])[1]


def above(page: Page, box: Box, rows: int = 1) -> Box:
    return over(box, of(page).heights[rows - 1], of(page).gap)


def over(box: Box, height: float, gap: float = BUTTON_GAP) -> Box:
    return box._replace(y=box.y - height - gap, h=height)


def icon_key(page: Page) -> int:
    """The width of a key with no words, under a map."""
    return _UPRIGHT_ICON_KEY_WIDTH if page.is_upright else _ICON_KEY_WIDTH
