"""Marks as Kivy's drawing instructions, at some scale."""

from functools import partial
from math import floor
from pathlib import Path
from typing import Any

from kivy.graphics import (
    BorderImage,
    ClearBuffers,
    ClearColor,
    Color,
    Fbo,
    InstructionGroup,
    Mesh,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    SmoothLine,
)
from kivy.graphics.opengl import glFinish

from companion.common.files import written
from companion.ui.display import textures
from companion.ui.display.background_painter import Steps
from companion.ui.display.lettering import letter
from companion.ui.display.pictures import Pictures
from companion.ui.kit.box import Box
from companion.ui.kit.marks import (
    Gradient,
    Icon,
    Layer,
    Patch,
    Photo,
    Picture,
    Plain,
    RoundedRect,
    Stroke,
    Text,
)

_MARKS_AT_ONCE = 50
_FRAME_TRIANGLES = [
    corner + step for corner in (0, 1, 2, 4, 6, 8, 9, 10) for step in (0, 1, 5, 0, 5, 4)
]
"""On a grid of four points by four."""


class Painter:
    """`left` and `top` are where the page's top left corner falls, in pixels."""

    def __init__(self, scale: float, left: float, top: float, pictures: Pictures) -> None:
        self.scale, self._left, self._top, self._pictures = scale, left, top, pictures
        self.waits_for_pictures = False
        self.cut_texts: set[str] = set()

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Left, bottom, width and height in the window, on whole pixels so that text is sharp."""
        scale = self.scale
        left, top = floor(self._left + box.x * scale + 0.5), floor(self._top - box.y * scale + 0.5)
        if box.w == box.h:  # A circle stays round.
            side = round(box.w * scale)
            return left, top - side, side, side
        right = floor(self._left + box.right * scale + 0.5)
        bottom = floor(self._top - box.bottom * scale + 0.5)
        return left, bottom, right - left, top - bottom

    def to_window(self, x: float, y: float) -> tuple[float, float]:
        return self._left + x * self.scale, self._top - y * self.scale

    def from_window(self, x: float, y: float) -> tuple[float, float]:
        return (x - self._left) / self.scale, (self._top - y) / self.scale

    def paint(self, mark: Plain) -> Any:
        group = InstructionGroup()
        group.add(Color(*mark.colour))
        for instruction in self._instructions(mark):
            group.add(instruction)
        return group

    def _instructions(self, mark: Plain) -> list[Any]:
        if isinstance(mark, Stroke | Patch):
            return [self._outline(mark)]
        if isinstance(mark, Picture):
            return self._picture(mark)
        left, bottom, w, h = self.pixels(mark.box)
        if isinstance(mark, Layer):
            size = round(mark.box.w * self.scale), round(mark.box.h * self.scale)
            sheet = Rectangle(pos=(left, bottom), size=size)
            self._pictures.background.fill(
                sheet, mark.subject, size, partial(self._layer, mark, size)
            )
            return [sheet]
        if isinstance(mark, Photo):
            sheet, width = Rectangle(pos=(left, bottom), size=(w, h)), textures.photo_width(w)
            decode = partial(textures.photo, mark.jpeg, width)
            self._pictures.background.fill(sheet, mark.jpeg, width, decode)
            return [sheet]
        if isinstance(mark, Gradient):
            return [
                Rectangle(texture=textures.gradient(mark.kind), pos=(left, bottom), size=(w, h))
            ]
        if isinstance(mark, RoundedRect):
            return [self._rect(mark, left, bottom, w, h)]
        if isinstance(mark, Text):
            return [self._text(mark, left, bottom, w, h)]
        return self._icon(mark, left, bottom, w)

    def _layer(self, layer: Layer, size: tuple[int, int]) -> Steps:
        allowed = textures.within_the_limit(size)
        box, sheet = layer.box, Fbo(size=allowed)
        scale = self.scale * max(allowed) / max(*size, 1)
        painter = Painter(scale, -box.x * scale, allowed[1] + box.y * scale, self._pictures)
        painter.waits_for_pictures = True
        with sheet:
            ClearColor(1, 1, 1, 1)
            ClearBuffers()
        # A few at a time, since a whole map's instructions take more room than its picture.
        for count, mark in enumerate(layer.marks(), 1):
            sheet.add(painter.paint(mark))
            if count % _MARKS_AT_ONCE == 0:
                sheet.draw()
                glFinish()  # Or the driver would queue them all, and keep that memory.
                sheet.clear()
            yield
        sheet.draw()
        textures.smooth(sheet.texture, is_on=allowed != size)
        return sheet.texture

    def _picture(self, mark: Picture) -> list[Any]:
        texture = self._pictures.texture(mark.name, waits=self.waits_for_pictures)
        if not texture:
            return []
        box = mark.box
        if mark.is_backdrop:
            window = box.inset(-self._left / self.scale, box.h - self._top / self.scale)
            factor = max(window.w / texture.width, window.h / texture.height)
            box = window.middle(texture.width * factor, texture.height * factor)
        left, bottom, w, h = self.pixels(box)
        textures.smooth(texture, is_on=not mark.is_backdrop or (w, h) != tuple(texture.size))
        return [Rectangle(texture=texture, pos=(left, bottom), size=(w, h))]

    def _outline(self, mark: Stroke | Patch) -> Any:
        pairs = zip(mark.points[::2], mark.points[1::2], strict=True)
        points = [self.to_window(x, y) for x, y in pairs]
        if isinstance(mark, Patch):
            vertices = [value for point in points for value in (*point, 0, 0)]
            return Mesh(vertices=vertices, indices=range(len(points)), mode="triangle_fan")
        flat = [value for point in points for value in point]
        return SmoothLine(points=flat, width=mark.width * self.scale / 2, overdraw_width=1.1)

    def _rect(self, mark: RoundedRect, left: int, bottom: int, w: int, h: int) -> Any:
        radius = min(round(mark.radius * self.scale), w // 2, h // 2)
        if radius < 1:
            return Rectangle(pos=(left, bottom), size=(max(w, 1), max(h, 1)))
        rows = max(2, min(textures.STRETCHED_ROWS, h - 2 * radius))
        texture = textures.rounded(radius, mark.stroke * self.scale, mark.shaded, rows, mark.is_cut)
        border = min(radius + 1, w // 2, h // 2)
        if mark.stroke:
            return _frame(texture, left, bottom, w, h, border)
        return BorderImage(texture=texture, pos=(left, bottom), size=(w, h), border=(border,) * 4)

    def _text(self, mark: Text, left: int, bottom: int, w: int, h: int) -> Any:
        box = mark.box
        texture, (text_w, text_h), is_cut = letter(
            mark.text,
            mark.font,
            mark.size,
            (box.w, box.h),
            mark.align,
            self.scale,
            mark.is_outlined,
        )
        if is_cut and not mark.may_cut:
            self.cut_texts.add(mark.text)
        left += {"left": 0, "center": (w - text_w) // 2, "right": w - text_w}[mark.align]
        bottom += h - text_h if mark.top else (h - text_h) // 2
        return Rectangle(texture=texture, pos=(left, bottom), size=(text_w, text_h))

    def _icon(self, mark: Icon, left: int, bottom: int, size: int) -> list[Any]:
        picture = Rectangle(pos=(left, bottom), size=(size, size))
        self._pictures.background.fill_with_icon(
            picture, mark.name, size, waits=self.waits_for_pictures
        )
        if not mark.angle:
            return [picture]
        turn = Rotate(angle=-mark.angle, origin=(left + size / 2, bottom + size / 2))
        return [PushMatrix(), turn, picture, PopMatrix()]


def _frame(texture: Any, left: int, bottom: int, w: int, h: int, border: int) -> Any:
    """A BorderImage without its middle, which would take as long to draw as if it showed."""
    u, v = border / texture.width, border / texture.height
    columns = ((left, 0), (left + border, u), (left + w - border, 1 - u), (left + w, 1))
    rows = ((bottom, 0), (bottom + border, v), (bottom + h - border, 1 - v), (bottom + h, 1))
    vertices = [value for y, up in rows for x, across in columns for value in (x, y, across, up)]
    return Mesh(texture=texture, vertices=vertices, indices=_FRAME_TRIANGLES, mode="triangles")


def save_pixels(rgba: bytes, size: tuple[int, int], path: Path) -> None:
    """As a PNG, from OpenGL's rows, which run upward."""
    from PIL import Image

    picture = Image.frombytes("RGB", size, rgba, "raw", "RGBX", 0, -1)
    with written(path):
        picture.save(path, "PNG", compress_level=3)
