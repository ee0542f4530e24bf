"""The frame of a playing card. Each game draws its own face inside."""

from typing import NamedTuple

from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_LARGEST_RADIUS = 10
_RADIUS_SHARE = 0.07
"""Of the card's width."""
_SMALLEST_RADIUS = 4
_GLOW_SHARE = 0.3
_VEIL = theme.faded(theme.GROUND, 0.38)


class CardLook(NamedTuple):
    fill: theme.Colour
    edge: theme.Colour
    stroke: float = 2
    glow: theme.Colour | None = None


def draw_card_frame(page: Page, box: Box, look: CardLook) -> None:
    if look.glow:
        page.glow(box.inset(-box.w * _GLOW_SHARE, -box.h * _GLOW_SHARE), look.glow)
    page.rect(box, look.fill, look.edge, radius=_radius(box), stroke=look.stroke, shaded=True)


def veil_card(page: Page, box: Box) -> None:
    """Over one that cannot be played."""
    page.rect(box.inset(-1), _VEIL, radius=_radius(box))


def _radius(box: Box) -> float:
    return round(min(_LARGEST_RADIUS, max(_SMALLEST_RADIUS, box.w * _RADIUS_SHARE)))
