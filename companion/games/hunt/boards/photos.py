"""Straightening the photo of a board."""

from collections.abc import Sequence
from io import BytesIO
from math import atan2, dist, hypot, tau
from statistics import fmean
from typing import TYPE_CHECKING

from companion.common.errors import Refusal
from companion.common.photos import LONGEST_SIDE, SHORTEST_SIDE
from companion.common.words import N_
from companion.games.hunt.boards.model import Point

if TYPE_CHECKING:
    from PIL.Image import Image

WHOLE: tuple[Point, ...] = ((0, 0), (1, 0), (1, 1), (0, 1))
_FOCAL_LENGTH = 0.6
"""In diagonals of the picture: a phone's main camera."""
_MOST_ELONGATION = 6  # A map's long side over its short one.


def is_showable(jpeg: bytes) -> bool:
    from PIL import Image

    try:
        with Image.open(BytesIO(jpeg), formats=["JPEG"]) as picture:
            if max(picture.size) > LONGEST_SIDE:
                return False
            picture.draft("RGB", (1, 1))
            picture.load()
    except Exception:  # Which one depends on where it is damaged.
        return False
    return True


def clockwise(corners: Sequence[Point]) -> list[Point]:
    """From the first, whatever the order of the others: any other order would mirror the map."""
    x, y = fmean(x for x, _y in corners), fmean(y for _x, y in corners)
    first = atan2(corners[0][1] - y, corners[0][0] - x)
    return sorted(corners, key=lambda corner: (atan2(corner[1] - y, corner[0] - x) - first) % tau)


def straightened(picture: "Image", corners: Sequence[Point]) -> "Image":
    """The corners are shares of its width and height. The first becomes the top left."""
    from PIL import Image

    a, b, c, d = quad = [(x * picture.width, y * picture.height) for x, y in clockwise(corners)]
    sides = dist(a, b), dist(b, c), dist(c, d), dist(d, a)
    turns = (_turn(quad[n - 2], quad[n - 1], quad[n]) for n in range(4))
    if min(sides) < max(SHORTEST_SIDE / 2, max(sides) / _MOST_ELONGATION) or min(turns) <= 0:
        raise Refusal(N_("These four points do not frame a map. Drag them to its corners."))
    shape = min(max(1 / _MOST_ELONGATION, _true_shape(quad, picture.size)), _MOST_ELONGATION)
    width = max(sides[0], sides[2], sides[1] * shape, sides[3] * shape)
    width = min(width, LONGEST_SIDE, LONGEST_SIDE * shape)
    size = round(width), round(width / shape)
    return picture.transform(
        size, Image.Transform.PERSPECTIVE, _projection(quad, size), Image.Resampling.BILINEAR
    )


def _true_shape(quad: Sequence[Point], size: tuple[int, int]) -> float:
    """Its width over its height. A board that is seen aslant looks shallower than it is."""
    a, b, _c, d, e, _f, g, h = _projection(quad, (1, 1))
    x, y, focal = size[0] / 2, size[1] / 2, _FOCAL_LENGTH * hypot(*size)
    return hypot(a - x * g, d - y * g, focal * g) / hypot(b - x * h, e - y * h, focal * h)


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])


def _projection(quad: Sequence[Point], size: tuple[int, int]) -> tuple[float, ...]:
    """Pillow's eight coefficients, which take a rectangle of that size to the quadrilateral."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
    across, down = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (across * (y3 - y2) - (x3 - x2) * down) / area
    h = ((x1 - x2) * down - across * (y1 - y2)) / area
    width, height = size
    return (
        *((x1 - x0 + g * x1) / width, (x3 - x0 + h * x3) / height, x0),
        *((y1 - y0 + g * y1) / width, (y3 - y0 + h * y3) / height, y0),
        *(g / width, h / height),
    )
