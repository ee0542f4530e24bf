"""Photos: read whatever a phone made, and keep nothing but its pixels."""

import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from companion.common.errors import Refusal
from companion.common.words import N_

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")
"""HEIC is among them so that it is refused with advice."""
MAX_PHOTO_BYTES = 50_000_000
MAX_MEGAPIXELS = 70
LONGEST_SIDE = 2048
"""Of what is kept: the largest texture that every Pi can show."""
TOO_LARGE = N_(
    "A photo has at most {megabytes} MB and {megapixels} megapixels. "
    "Take it again at the camera’s usual size."
)
_FORMATS = ("JPEG", "PNG", "WEBP")
_WORKING_SIDE = 3000  # In pixels, while it is straightened.
SHORTEST_SIDE = 100
_JPEG_QUALITY = 85
_PALEST_INK = 230
"""Of 255. A drawing that is paler would not show on white."""


def too_large() -> Refusal:
    return Refusal(TOO_LARGE, megabytes=MAX_PHOTO_BYTES // 10**6, megapixels=MAX_MEGAPIXELS)


def read_photo(data: bytes) -> "Image":
    """Upright, and no larger than straightening needs."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    if len(data) > MAX_PHOTO_BYTES:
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
    if min(picture.size) < SHORTEST_SIDE:
        sentence = N_("A photo is at least {limit} pixels each way. Use the original.")
        raise Refusal(sentence, limit=SHORTEST_SIDE)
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
