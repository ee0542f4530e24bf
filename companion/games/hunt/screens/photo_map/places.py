"""Where things stand around a photo, on a wide page and on an upright one."""

from typing import NamedTuple

from companion.ui.kit.box import Box
from companion.ui.kit.page import Page


class Places(NamedTuple):
    sheet: Box
    tools: Box
    panel: Box
    headline: Box
    sentence: Box
    news: Box
    """Tall enough for the keys of the areas."""
    turn: Box
    next: Box


_WIDE = Places(
    sheet=Box(4, 52, 540, 372),
    tools=Box(4, 428, 540, 48),
    panel=Box(548, 52, 248, 372),
    headline=Box(556, 54, 234, 76),
    sentence=Box(556, 130, 234, 86),
    news=Box(552, 218, 240, 150),
    turn=Box(552, 372, 240, 48),
    next=Box(548, 428, 248, 48),
)
_UPRIGHT = Places(
    sheet=Box(4, 152, 472, 336),
    tools=Box(4, 492, 472, 57),
    panel=Box(4, 52, 472, 96),
    headline=Box(12, 54, 456, 44),
    sentence=Box(12, 98, 456, 48),
    news=Box(4, 553, 472, 122),
    turn=Box(4, 679, 472, 57),
    next=Box(4, 740, 472, 57),
)


def places_of(page: Page) -> Places:
    return _UPRIGHT if page.is_upright else _WIDE
