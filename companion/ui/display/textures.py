"""Smooth-edged masks, each made once. They are white, so that a colour can tint them."""

import math
from bisect import bisect
from collections.abc import Generator, Iterable
from functools import cache, lru_cache, partial
from io import BytesIO
from random import Random
from typing import Any

from kivy.core.image import Image
from kivy.graphics.opengl import GL_MAX_TEXTURE_SIZE, glGetIntegerv
from kivy.graphics.texture import Texture

from companion.ui.display.gallery import Pixels, icon_png
from companion.ui.kit.theme import Colour

STRETCHED_ROWS = 12


def _texture(w: int, h: int, alpha: Iterable[int], shade: Iterable[int] | None = None) -> Any:
    pixels = bytearray(b"\xff" * (w * h * 4))
    pixels[3::4] = bytes(alpha)
    if shade is not None:
        pixels[0::4] = pixels[1::4] = pixels[2::4] = bytes(shade)
    texture = Texture.create(size=(w, h), colorfmt="rgba")
    texture.blit_buffer(bytes(pixels), colorfmt="rgba", bufferfmt="ubyte")
    return texture


@lru_cache(maxsize=256)
def rounded(radius: int, stroke: float, shaded: bool, middle_rows: int, is_cut: bool) -> Any:
    """A rounded rectangle, or its outline, whose middle is to be stretched."""
    edge = radius + 1
    w, h = 2 * edge + 2, 2 * edge + middle_rows

    def depth(x: int, y: int) -> float:
        if is_cut:
            return min(x + 0.5, y + 0.5, (x + y + 1 - radius) / math.sqrt(2))
        return radius - math.hypot(max(0, radius - x - 0.5), max(0, radius - y - 0.5))

    def coverage(deep: float) -> int:
        hollow = min(1, max(0, deep - stroke + 0.5)) if stroke else 0
        return round(255 * (min(1, max(0, deep + 0.5)) - hollow))

    def half_row(y: int) -> bytes:
        """Depth only grows along it, so only the few pixels on the rim need working out."""
        along = partial(depth, y=y)
        outside, inside = (bisect(range(edge + 1), at, key=along) for at in (-0.5, stroke + 0.5))
        rim = bytes(coverage(along(x)) for x in range(outside, inside))
        return (bytes(outside) + rim).ljust(edge + 1, b"\0" if stroke else b"\xff")

    halves = [half_row(y) for y in range(edge + 1)]
    rows = [half + half[::-1] for half in halves]
    alpha = b"".join(rows[min(y, h - 1 - y, edge)] for y in range(h))
    shade = b"".join(bytes([round(255 * (0.74 + 0.26 * y / (h - 1)))]) * w for y in range(h))
    return _texture(w, h, alpha, shade if shaded else None)


@cache
def gradient(kind: str) -> Any:
    size = 48
    spots = [
        (2 * (x + 0.5) / size - 1, 2 * (y + 0.5) / size - 1)
        for y in range(size)
        for x in range(size)
    ]
    if kind == "fade":
        return _texture(size, size, (round(255 * (1 - ((y + 1) / 2) ** 2)) for _x, y in spots))
    if kind == "glow":
        fade = (max(0, 1 - math.hypot(x, y)) ** 2 for x, y in spots)
        return _texture(size, size, (round(255 * value) for value in fade))
    grain = Random(7)
    shades = (
        1 - 0.11 * (x**8 + y**8) - 0.03 * (x * x + y * y) - grain.random() * 0.022 for x, y in spots
    )
    return _texture(size, size, [255] * size**2, (round(255 * value) for value in shades))


def make_gradients() -> None:
    for kind in ("parchment", "glow", "fade"):
        gradient(kind)


@cache
def longest_side() -> int:
    """4,096 px on a Pi 4 or 5, and 2,048 on a Pi 3. Kivy raises past it."""
    return int(glGetIntegerv(GL_MAX_TEXTURE_SIZE)[0])


def within_the_limit(size: tuple[int, int]) -> tuple[int, int]:
    """The size itself, or the largest of its shape that a texture can have."""
    shrink = min(1, longest_side() / max(*size, 1))
    return max(1, round(size[0] * shrink)), max(1, round(size[1] * shrink))


def from_rows(w: int, h: int, rgba: bytes) -> Any:
    """The rows run from the top. The texture may be smaller than they are."""
    if (allowed := within_the_limit((w, h))) != (w, h):
        from PIL import Image as Pillow

        rgba = Pillow.frombytes("RGBA", (w, h), rgba).resize(allowed).tobytes()
        w, h = allowed
    texture = Texture.create(size=(w, h), colorfmt="rgba")
    texture.blit_buffer(rgba, colorfmt="rgba", bufferfmt="ubyte")
    texture.flip_vertical()
    return texture


def smooth(texture: Any, *, is_on: bool) -> None:
    """One that is shown pixel for pixel looks the same without, and is drawn sooner."""
    texture.mag_filter = texture.min_filter = "linear" if is_on else "nearest"


def icon(name: str, size: int) -> Any:
    side, _side = within_the_limit((size, size))
    return Image(BytesIO(icon_png(name, side)), ext="png", nocache=True).texture


@cache
def plain(colour: Colour) -> Any:
    return from_rows(1, 1, bytes(round(255 * share) for share in colour))


def photo_width(shown: int) -> int:
    """A photo is halved until it is near this, for a texture that is shrunk further sparkles."""
    return 1 << max(8, (shown - 1).bit_length())


def photo(jpeg: bytes, width: int) -> Generator[None, None, Any]:
    """Pillow decodes it on a thread, and lets the loop run meanwhile."""
    from concurrent.futures import ThreadPoolExecutor, wait

    with ThreadPoolExecutor(1) as thread:
        decoding = thread.submit(_decoded, jpeg, width, longest_side())
        while wait([decoding], 0.002).not_done:
            yield
    return from_rows(*decoding.result())


def _decoded(jpeg: bytes, width: int, longest: int) -> Pixels:
    from PIL import Image as Pillow

    with Pillow.open(BytesIO(jpeg), formats=["JPEG"]) as picture:
        picture.draft("RGB", (width * 3 // 4, 1))
        picture.thumbnail((longest, longest))
        return Pixels(*picture.size, picture.convert("RGBA").tobytes())
