"""What lies under a sheet or a motion, kept as one picture.

Drawn mark by mark, it can halve the frame rate.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from kivy.graphics import ClearBuffers, ClearColor, Color, Fbo, InstructionGroup, Rectangle
from kivy.graphics.opengl import glFinish

from companion.ui.display import textures
from companion.ui.kit import theme


class Still:
    """Kivy redraws it by itself, whenever the instructions that it holds have changed."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size, self._held, self.instructions = size, InstructionGroup(), InstructionGroup()

    def hold(self, parts: Iterable[Any]) -> None:
        for part in parts:
            self._held.add(part)
        for part in self._picture:
            self.instructions.add(part)
        self._picture[0].draw()
        glFinish()  # With the window's frame queued behind it, the driver would keep more memory.

    def let_go(self) -> None:
        self._held.clear()
        self.instructions.clear()

    @cached_property
    def _picture(self) -> tuple[Any, ...]:
        film = Fbo(size=self._size, with_stencilbuffer=True)
        for part in (ClearColor(*theme.GROUND), ClearBuffers(clear_stencil=True), self._held):
            film.add(part)
        textures.smooth(film.texture, is_on=False)
        return film, Color(*theme.WHITE), Rectangle(texture=film.texture, size=self._size)
