"""Text, measured and fitted to its box. Markup is never on, so a user's words stay words."""

from functools import lru_cache, partial
from typing import Any, NamedTuple

from kivy.core.text import Label

from companion.ui.display import textures
from companion.ui.display.internals import pixels_of
from companion.ui.kit.fonts import font_file
from companion.ui.kit.marks import Font
from companion.ui.kit.wrapping import LONGEST, Setting, fitted, wrapped

_OUTLINE = 2


class Lettering(NamedTuple):
    texture: Any
    size: tuple[int, int]
    is_cut: bool


class Ruler:
    """A display's own text is a little wider or narrower, so a width has a pixel to spare."""

    def width(self, text: str, size: int, font: Font) -> float:
        return _width(text, size, font)

    def height(self, text: str, size: int, font: Font, width: float) -> float:
        return _height(text, size, font, width) if text else 0


@lru_cache(maxsize=500)
def _width(text: str, size: int, font: Font) -> float:
    file = font_file(font, text)
    return max(_extent(file, 1, line, size)[0] for line in text[:LONGEST].split("\n")) + 1


@lru_cache(maxsize=500)
def _height(text: str, size: int, font: Font, width: float) -> float:
    measure = partial(_extent, font_file(font, text), 1)
    return len(wrapped(text, size, width * 0.98, measure)) * measure(" ", size)[1]


@lru_cache(maxsize=64)
def _gauge(file: str, pixels: int) -> Any:
    return Label(font_name=file, font_size=pixels)


@lru_cache(maxsize=4000)
def _extent(file: str, scale: float, word: str, size: int) -> tuple[float, float]:
    w, h = _gauge(file, round(size * scale)).get_extents(word)
    return w / scale, h / scale


def setting_of(text: str, font: str, size: int, room: tuple[float, float], scale: float) -> Setting:
    return fitted(text, size, room, partial(_extent, font_file(font, text), scale))


@lru_cache(maxsize=300)
def letter(
    text: str,
    font: str,
    size: int,
    room: tuple[float, float],
    align: str,
    scale: float,
    is_outlined: bool,
) -> Lettering:
    size, lines, is_cut = setting_of(text, font, size, room, scale)
    outline = round(_OUTLINE * scale) if is_outlined else 0
    label = Label(
        text="\n".join(lines),
        font_name=font_file(font, text),
        font_size=round(size * scale),
        halign=align,
        padding=outline,
    )
    w, h, rgba = pixels_of(label)
    texture = textures.from_rows(w, h, _outlined(rgba, w, outline) if outline else rgba)
    return Lettering(texture, (w, h), is_cut)


def _outlined(rgba: bytes, w: int, reach: int) -> bytes:
    """White on black. SDL's own outlines take ten times as long, since it caches none.

    The letters' coverage is one large number, so a shift and an OR spread it by a pixel.
    """
    letters = rgba[3::4]
    spread, row = int.from_bytes(letters), 8 * w
    for step in range(reach):
        sideways = spread | spread << 8 | spread >> 8
        upright = sideways if step % 2 else spread
        spread = sideways | upright << row | upright >> row
    pixels = bytearray(rgba)
    pixels[0::4] = pixels[1::4] = pixels[2::4] = letters
    pixels[3::4] = (spread & (1 << 8 * len(letters)) - 1).to_bytes(len(letters))
    return bytes(pixels)
