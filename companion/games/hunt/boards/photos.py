"""Photos of a board: read whatever a phone made, straighten it, and keep nothing but its pixels."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from math import atan2, dist, hypot, tau
from statistics import fmean
from typing import TYPE_CHECKING

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.games.hunt.boards.model import Point

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 50_000_000
MAX_MEGAPIXELS = 70
LONGEST_SIDE = 2048
"""Of what is kept: the largest texture that every Pi can show."""
WHOLE: tuple[Point, ...] = ((0, 0), (1, 0), (1, 1), (0, 1))
TOO_LARGE = N_(
    "A photo has at most {megabytes} MB and {megapixels} megapixels. "
    "Take it again at the camera’s usual size."
)
_FORMATS = ("JPEG", "PNG", "WEBP")
_FOCAL_LENGTH = 0.6
"""In diagonals of the picture: a phone's main camera."""
_WORKING_SIDE = 3000  # In pixels, while it is straightened.
_SHORTEST_SIDE = 100
_JPEG_QUALITY = 85
_MOST_ELONGATION = 6  # A map's long side over its short one.
_PALEST_INK = 230
"""Of 255. A drawing that is paler would not show on white."""


def too_large() -> Refusal:
    return Refusal(TOO_LARGE, megabytes=MAX_BYTES // 10**6, megapixels=MAX_MEGAPIXELS)


def read_photo(data: bytes) -> "Image":
    """Upright, and no larger than straightening needs."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    if len(data) > MAX_BYTES:
        raise too_large()
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
                raise too_large()
            picture = _in_eight_bits(picture)
            # A JPEG is then decoded at a fraction of its size, and of the memory.
            picture.thumbnail((_WORKING_SIDE,) * 2, Image.Resampling.BILINEAR, reducing_gap=1)
            picture = _opaque(ImageOps.exif_transpose(picture))
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise too_large() from None
    except UnidentifiedImageError:
        sentence = N_(
            "This is not a JPEG, PNG or WebP picture. If it is HEIC, set the phone’s camera "
            "to JPEG (“Most Compatible” on an iPhone), and take it again."
        )
        raise Refusal(sentence) from None
    except Exception:  # Which one depends on where it is damaged.
        raise Refusal(N_("This picture is damaged or cut short. Send or copy it again.")) from None
    if min(picture.size) < _SHORTEST_SIDE:
        sentence = N_("A photo is at least {limit} pixels each way. Use the original.")
        raise Refusal(sentence, limit=_SHORTEST_SIDE)
    picture.info.clear()
    return picture


def _in_eight_bits(picture: "Image") -> "Image":
    """Before it is scaled, which would blur a colour that stands for "clear"."""
    if picture.mode.startswith("I"):
        # Converting it would clip each level to 255.
        deep, levels = picture.convert("I"), range(2**16)
        picture = deep.point([level >> 8 for level in levels], "L")
        if (clear := picture.info.pop("transparency", None)) is not None:
            picture.putalpha(deep.point([255 * (level != clear) for level in levels], "L"))
    if picture.has_transparency_data and picture.mode != "RGBA":
        return picture.convert("RGBA")
    return picture


def _opaque(picture: "Image") -> "Image":
    from PIL import Image, ImageStat

    if picture.mode != "RGBA":
        return picture.convert("RGB")
    darkest, _palest = ImageStat.Stat(picture.convert("L"), picture.getchannel("A")).extrema[0]
    paper = Image.new("RGB", picture.size, "black" if darkest > _PALEST_INK else "white")
    paper.paste(picture, mask=picture)
    return paper


def as_jpeg(picture: "Image") -> bytes:
    if max(picture.size) > LONGEST_SIDE:
        picture = picture.copy()
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.save(file := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
    return file.getvalue()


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
    if min(sides) < max(_SHORTEST_SIDE / 2, max(sides) / _MOST_ELONGATION) or min(turns) <= 0:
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
