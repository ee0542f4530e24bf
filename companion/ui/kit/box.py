"""Rectangles in design pixels, from the top left of an 800 by 480 page."""

from typing import NamedTuple

GAP = 6
Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return (self.x + self.w / 2, self.y + self.h / 2)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, factor: float, pivot: Point) -> "Box":
        x, y = pivot
        return Box(
            x + (self.x - x) * factor, y + (self.y - y) * factor, self.w * factor, self.h * factor
        )

    def within(self, other: "Box") -> "Box":
        """The part that lies in the other."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        w, h = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, max(0, w), max(0, h))

    def fitted(self, w: float, h: float) -> "Box":
        """The largest box of that shape, in the middle."""
        factor = min(self.w / w, self.h / h)
        return self.middle(w * factor, h * factor)

    def middle(self, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return Box(self.x + self.w / 2 - w / 2, self.y + self.h / 2 - h / 2, w, h)

    def split_left(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def split_right(self, w: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return self.split_left(self.w - w - gap, gap)

    def split_top(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def split_bottom(self, h: float, gap: float = GAP) -> tuple["Box", "Box"]:
        return self.split_top(self.h - h - gap, gap)

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        return self.grid(count, 1, gap)

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        return self.grid(1, count, gap)

    def grid(self, across: int, down: int, gap: float = GAP) -> list["Box"]:
        """Row by row."""
        w = (self.w - gap * (across - 1)) / max(across, 1)
        h = (self.h - gap * (down - 1)) / max(down, 1)
        return [
            Box(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(down)
            for column in range(across)
        ]

    def lined_up(self, count: int, w: float, gap: float = GAP) -> list["Box"]:
        """Boxes of at most that width, side by side in the middle."""
        return self.middle(min(self.w, count * (w + gap) - gap), self.h).columns(count, gap)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.w and self.y <= y <= self.y + self.h

    def overlaps(self, other: "Box") -> bool:
        if self.x > other.x + other.w or other.x > self.x + self.w:
            return False  # Most are told so, and quickly.
        across = min(self.right, other.right) - max(self.x, other.x)
        return across > 0.5 and min(self.bottom, other.bottom) - max(self.y, other.y) > 0.5


def around(x: float, y: float, w: float, h: float | None = None) -> Box:
    h = w if h is None else h
    return Box(x - w / 2, y - h / 2, w, h)


SCREEN = Box(0, 0, 800, 480)
UPRIGHT = Box(0, 0, 480, 800)
EVERYWHERE = Box(-2000, -2000, 4800, 4800)
"""A window of another shape shows more than the page."""
BELOW_BAR = Box(8, 56, 784, 416)
