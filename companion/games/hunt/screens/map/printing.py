"""A map's marks as pixels, with no window: a sheet this large would cost OpenGL 300 MB."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from math import ceil

from PIL import Image, ImageChops, ImageDraw, ImageFont

from companion.ui.display.gallery import cached, icon_png, rendered
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.fonts import font_file
from companion.ui.kit.marks import Font, Gradient, Icon, Picture, Plain, RoundedRect, Stroke, Text
from companion.ui.kit.theme import Colour

_OVERSAMPLING = 2
"""Pillow's shapes have hard edges, so they are drawn this much larger, and then reduced."""
_GRADIENT_RIM = 181
"""The value of Pillow's radial gradient at the middle of each side."""


class Ruler:
    """Every text on a map is one line."""

    def width(self, text: str, size: int, font: Font) -> float:
        return _font(font_file(font, text), size).getlength(text) + 1

    def height(self, text: str, size: int, font: Font, width: float) -> float:
        return size * 1.2


def printed(marks: Iterable[Plain], box: Box, scale: float) -> Image.Image:
    """On white. The box starts at the page's top left corner."""
    printer = _Printer(box, scale)
    for mark in marks:
        printer.draw(mark)
    return printer.sheet.reduce(_OVERSAMPLING)


@lru_cache(maxsize=32)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def _rgba(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * value) for value in colour)


@lru_cache(maxsize=32)
def _icon(name: str, size: int, colour: Colour) -> Image.Image:
    icon = Image.open(BytesIO(icon_png(name, size))).convert("RGBA")
    return ImageChops.multiply(icon, Image.new("RGBA", icon.size, _rgba(colour)))


class _Printer:
    def __init__(self, box: Box, scale: float) -> None:
        self.scale = scale * _OVERSAMPLING
        size = ceil(box.w * scale) * _OVERSAMPLING, ceil(box.h * scale) * _OVERSAMPLING
        self.sheet = Image.new("RGB", size, "white")
        self.pen = ImageDraw.Draw(self.sheet, "RGBA")

    def draw(self, mark: Plain) -> None:
        ink, scale = _rgba(mark.colour), self.scale
        if isinstance(mark, Stroke):
            points = [value * scale for value in mark.points]
            self.pen.line(points, ink, round(mark.width * scale), "curve")
            return
        assert isinstance(mark, RoundedRect | Text | Icon | Gradient | Picture), mark
        x, y, w, h = (round(value * scale) for value in mark.box)
        if isinstance(mark, RoundedRect):
            fill, edge = (None, ink) if mark.stroke else (ink, None)
            corners, stroke = (x, y, x + w, y + h), round(mark.stroke * scale)
            self.pen.rounded_rectangle(corners, round(mark.radius * scale), fill, edge, stroke)
        elif isinstance(mark, Text):
            self._write(mark, Box(x, y, w, h))
        elif isinstance(mark, Icon):
            icon = _icon(mark.name, w, mark.colour)
            self.sheet.paste(icon, (x, y), icon)
        elif isinstance(mark, Gradient):
            distance = Image.radial_gradient("L").resize((w, h))
            glow = distance.point(
                [round(ink[3] * max(0, 1 - n / _GRADIENT_RIM) ** 2) for n in range(256)]
            )
            self.sheet.paste(ink[:3], (x, y), glow)
        else:
            pixels = cached(mark.name, 1) or rendered(mark.name, 1)
            picture = Image.frombytes("RGB", pixels[:2], pixels.rgba, "raw", "RGBX")
            smooth = picture.resize((w // 4, h // 4), Image.Resampling.BILINEAR)
            self.sheet.paste(smooth.resize((w, h), Image.Resampling.NEAREST), (x, y))

    def _write(self, mark: Text, box: Box) -> None:
        file, text = font_file(mark.font, mark.text), mark.text
        for size in range(mark.size, theme.SMALL - 1, -1):
            font = _font(file, round(size * self.scale))
            if font.getlength(text) <= box.w:
                break
        while len(text) > 1 and font.getlength(text) > box.w:
            text = text[:-2] + "…"
        x, anchor = (box.x, "lm") if mark.align == "left" else (box.centre[0], "mm")
        self.pen.text((x, box.centre[1]), text, _rgba(mark.colour), font, anchor)
