"""Where the parts of a page stand, lying and upright."""

from typing import NamedTuple

from companion.games.sauron.screens.line import Road
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page


class Layout(NamedTuple):
    title: Box
    """The journey so far, or the cause of an activation."""
    call: Box
    detail: Box
    scenery: Pose
    """The view rises until the road runs on its ground."""
    road: Road
    news: Box
    side: Box
    """Sauron's stock of cards, and a note on the Rider."""
    keys: Box


class Foot(NamedTuple):
    lesser: Box
    next: Box


_FOOT = Foot(Box(8, 424, 528, 50), Box(542, 424, 250, 50))
_UPRIGHT_FOOT = Foot(Box(8, 676, 464, 54), Box(8, 736, 464, 56))
_TABLE = Layout(
    title=Box(642, 66, 140, 12),
    call=Box(14, 50, 612, 44),
    detail=Box(14, 94, 774, 24),
    scenery=Pose(y=-82),
    road=Road(Box(12, 200, 776, 26), scale=0.62),
    news=Box(8, 278, 528, 88),
    side=Box(542, 278, 250, 88),
    keys=Box(8, 370, 784, 48),
)
_UPRIGHT_TABLE = Layout(
    title=Box(22, 64, 436, 12),
    call=Box(12, 82, 456, 80),
    detail=Box(12, 160, 456, 44),
    scenery=Pose(y=-202),
    road=Road(Box(0, 268, 480, 26), scale=0.5, second_row_drop=86),
    news=Box(8, 448, 464, 92),
    side=Box(8, 544, 464, 56),
    keys=Box(8, 606, 464, 64),
)
_ACTIVATION = _TABLE._replace(
    title=Box(590, 50, 198, 44),
    call=Box(112, 50, 474, 44),
    detail=Box(112, 94, 680, 24),
    scenery=Pose(y=-90),
    road=Road(Box(12, 192, 776, 24), scale=0.55),
    news=Box(8, 222, 528, 88),
    side=Box(542, 222, 250, 88),
    keys=Box(8, 314, 784, 104),
)
_UPRIGHT_ACTIVATION = _UPRIGHT_TABLE._replace(
    title=Box(112, 56, 356, 28),
    call=Box(112, 82, 360, 80),
    road=Road(Box(8, 272, 464, 24), scale=0.5),
    news=Box(8, 314, 464, 108),
    side=Box(8, 428, 464, 56),
    keys=Box(8, 490, 464, 180),
)


def table(page: Page) -> Layout:
    return _UPRIGHT_TABLE if page.is_upright else _TABLE


def activation(page: Page) -> Layout:
    return _UPRIGHT_ACTIVATION if page.is_upright else _ACTIVATION


def foot(page: Page) -> Foot:
    return _UPRIGHT_FOOT if page.is_upright else _FOOT
