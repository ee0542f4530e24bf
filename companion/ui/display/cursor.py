"""A mouse's cursor. On a console nothing else draws one."""

from kivy.graphics import Color, InstructionGroup, Line, Mesh

from companion.devices.orientation import Point
from companion.ui.kit import theme

_ARROW = ((0, 0), (0, 22), (6, 16), (15, 15))
"""From its tip, rightward and downward."""


class Cursor:
    def __init__(self) -> None:
        self.instructions, self._is_shown = InstructionGroup(), False

    def show(self, tip: Point, scale: float) -> None:
        corners = [(tip[0] + x * scale, tip[1] - y * scale) for x, y in _ARROW]
        vertices = [value for corner in corners for value in (*corner, 0, 0)]
        self.hide()
        self._is_shown = True
        for instruction in (
            Color(*theme.WHITE),
            Mesh(vertices=vertices, indices=range(len(corners)), mode="triangle_fan"),
            Color(*theme.GROUND),
            Line(points=[value for corner in corners for value in corner], close=True),
        ):
            self.instructions.add(instruction)

    def hide(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self.instructions.clear()
