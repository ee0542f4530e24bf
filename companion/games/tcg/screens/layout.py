"""Where the parts of the main page go, lying and upright."""

from typing import NamedTuple

from companion.ui.kit.box import Box
from companion.ui.kit.page import Page


class Layout(NamedTuple):
    address: Box
    news: Box
    road: Box
    panel: Box
    """For what a step asks, in place of the cards or the fellowships."""
    duel: Box
    shadow_row: Box
    free_row: Box
    pool: Box
    ring: Box
    phase_ring: Box
    light_pool: Box
    fellowships: Box
    result: Box
    events: Box
    choices: Box
    eye: Box
    forward: Box


_LYING = Layout(
    address=Box(10, 49, 446, 72),
    news=Box(462, 52, 330, 68),
    road=Box(8, 121, 784, 48),
    panel=Box(90, 171, 620, 252),
    duel=Box(8, 126, 784, 296),
    shadow_row=Box(182, 169, 610, 122),
    free_row=Box(8, 303, 784, 122),
    pool=Box(10, 178, 88, 88),
    ring=Box(106, 192, 64, 64),
    phase_ring=Box(8, 184, 224, 224),
    light_pool=Box(608, 194, 180, 180),
    fellowships=Box(246, 171, 346, 252),
    result=Box(12, 171, 580, 250),
    events=Box(8, 428, 92, 48),
    choices=Box(106, 428, 396, 48),
    eye=Box(508, 428, 60, 48),
    forward=Box(574, 428, 218, 48),
)
_UPRIGHT = Layout(
    address=Box(10, 52, 460, 82),
    news=Box(8, 138, 464, 68),
    road=Box(8, 214, 464, 96),
    panel=Box(8, 340, 464, 300),
    duel=Box(8, 216, 464, 460),
    shadow_row=Box(8, 416, 464, 122),
    free_row=Box(8, 552, 464, 122),
    pool=Box(136, 314, 76, 76),
    ring=Box(274, 326, 64, 64),
    phase_ring=Box(70, 312, 140, 140),
    light_pool=Box(280, 316, 110, 110),
    fellowships=Box(8, 456, 464, 220),
    result=Box(8, 452, 464, 226),
    events=Box(8, 738, 104, 56),
    choices=Box(8, 682, 464, 50),
    eye=Box(118, 738, 70, 56),
    forward=Box(194, 738, 278, 56),
)


def layout_of(page: Page) -> Layout:
    return _UPRIGHT if page.is_upright else _LYING
