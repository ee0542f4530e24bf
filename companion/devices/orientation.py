"""A picture that is rotated, and a touch panel whose axes are not its display's."""

from itertools import product
from math import dist

from companion.engine.game import Frozen

Point = tuple[float, float]
"""In shares of the window's width and height, from its bottom left."""


class TouchTurn(Frozen, frozen=True):
    swaps: bool = False
    flips_x: bool = False
    flips_y: bool = False

    def applied(self, x: float, y: float) -> Point:
        x, y = (y, x) if self.swaps else (x, y)
        return (1 - x if self.flips_x else x, 1 - y if self.flips_y else y)


def turn_from(reported: Point, meant: Point) -> TouchTurn:
    """One touch tells all eight apart, if it is meant for a point off every axis of symmetry."""
    turns = (TouchTurn(*flags) for flags in product((False, True), repeat=3))
    return min(turns, key=lambda turn: dist(turn.applied(*reported), meant))


def rotated(point: Point, degrees: int) -> Point:
    """From the display's own axes to those of a picture rotated by that much."""
    x, y = point
    for _quarter in range(degrees // 90 % 4):
        x, y = y, 1 - x
    return x, y


def turn_after_rotating(turn: TouchTurn, degrees: int) -> TouchTurn:
    """The same correction, for a picture that is rotated further."""
    probe = (0.1, 0.3)
    return turn_from(rotated(probe, degrees), rotated(turn.applied(*probe), degrees))
