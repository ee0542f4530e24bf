"""A page in the window: scaled to fit, rotated, and redrawn only where it changed."""

from collections.abc import Callable
from typing import Any

from kivy.graphics import InstructionGroup
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

from companion.devices.orientation import Point, TouchTurn, rotated
from companion.ui.display import textures
from companion.ui.display.branches import Limb, Path, Trunk
from companion.ui.display.cursor import Cursor
from companion.ui.display.gallery import zoom_for
from companion.ui.display.lettering import Ruler
from companion.ui.display.painter import Painter
from companion.ui.display.pictures import Pictures
from companion.ui.display.still import Still
from companion.ui.kit import theme
from companion.ui.kit.marks import Group, RoundedRect
from companion.ui.kit.motion import Motion
from companion.ui.kit.page import Control, Page
from companion.ui.shell.shell import Shell

_MARKS_WORTH_A_STILL = 20
_STEADY_SECONDS = 0.02
"""A page that is drawn anew at every frame would spoil each still at once."""


def stage_of(shell: Shell) -> "Stage":
    assert isinstance(shell.stage, Stage)
    return shell.stage


class Stage:
    def __init__(self, window: Any, clock: Callable[[], float]) -> None:
        self.window, self._clock = window, clock
        self.touch_turn = TouchTurn()
        self.last_touch: Point = (0.0, 0.0)
        """As the panel reported it, before `touch_turn`."""
        self.ruler, self.pictures, self.motion = Ruler(), Pictures(), Motion()
        self.is_moving, self._is_settled, self._painted_at = False, True, clock()
        self._page = Page(self.ruler)
        self._size = (0, 0)
        self._limbs: list[tuple[Path, Limb]] = []
        self._pressed: Control | None = None
        self._art, self._highlight = InstructionGroup(), InstructionGroup()
        self.cursor = Cursor()
        window.clearcolor = theme.GROUND
        window.canvas.clear()
        window.canvas.add(self._art)
        window.canvas.add(self._highlight)
        window.canvas.add(self.cursor.instructions)
        self.fit()

    @property
    def is_upright(self) -> bool:
        return self._size[1] > self._size[0]

    @property
    def rotation(self) -> int:
        return int(self.window.rotation)

    @property
    def panel_size(self) -> tuple[int, int]:
        w, h = self.window.size
        return (h, w) if self.rotation % 180 else (w, h)

    def rotate(self, degrees: int) -> None:
        self.window.rotation = degrees
        self.fit()

    def fit(self) -> bool:
        """Follow the window's size. True if it has changed."""
        w, h = self.window.size
        if (w, h) == self._size:
            return False
        self._size, self._still = (w, h), Still((w, h))
        self._repaint()
        return True

    def show(self, page: Page) -> None:
        last, self._page = self._page, page
        if page.screen_key != last.screen_key:
            self.motion.follow({}, self._clock())
        if page.box == last.box:
            self._paint()
        else:
            self._repaint()

    def move(self) -> None:
        """Bring each group to where it is due by now."""
        if self.is_moving:
            now = self._clock()
            self.is_moving = now < self.motion.ends_at
            for path, limb in self._limbs:
                limb.place(self.motion.pose(path, now))

    def settle(self) -> None:
        """Between taps, since the frame that makes the still costs more than any other."""
        if max(self._size) > textures.longest_side():
            return
        if covered := self._page.covered:
            if covered != self._trunk.held:
                self._trunk.hold_still(covered)
        elif not self._is_settled and self._clock() > self._painted_at + _STEADY_SECONDS:
            self._is_settled, beneath = True, self._marks_beneath_motion()
            if beneath >= self._trunk.held + _MARKS_WORTH_A_STILL:
                self._trunk.hold_still(beneath)

    def _marks_beneath_motion(self) -> int:
        now, marks = self._clock(), enumerate(self._page.marks)
        moving = {path[0] for path, _limb in self._limbs if self.motion.is_under_way(path, now)}
        return next((at for at, mark in marks if isinstance(mark, Group) and mark.key in moving), 0)

    def work_ahead(self) -> None:
        textures.make_gradients()
        if self.pictures.work_ahead():
            self._repaint()

    def _repaint(self) -> None:
        (w, h), box = self._size, self._page.box
        scale = max(0.1, min(w / box.w, h / box.h))
        self.pictures.zoom = zoom_for(min(max(w, h) / theme.WIDTH, min(w, h) / theme.HEIGHT))
        self.pictures.missing.clear()
        corner = (w - box.w * scale) / 2, (h + box.h * scale) / 2
        self.painter = Painter(scale, *corner, self.pictures)
        self._trunk = Trunk(self.painter, self._still)
        self._art.clear()
        self._art.add(self._still.instructions)
        self._art.add(self._trunk.instructions)
        self._paint()

    def _paint(self) -> None:
        self._trunk.show(self._page.marks)
        self._limbs, now = list(self._trunk.limbs()), self._clock()
        self._painted_at, self._is_settled = now, False
        self.motion.follow({path: limb.group for path, limb in self._limbs}, now)
        self.is_moving = True
        self.move()

    def highlight(self, control: Control | None) -> None:
        if control is self._pressed:
            return
        self._pressed = control
        self._highlight.clear()
        if control:
            light = RoundedRect(
                control.box, theme.faded(theme.WHITE, 0.16), 24 if control.is_spot else 8
            )
            self._highlight.add(self.painter.paint(light))

    def point_at(self, on_panel: Point) -> None:
        self.cursor.show(self.painter.to_window(*self.on_page(on_panel)), self.painter.scale)

    def on_page(self, on_panel: Point) -> tuple[float, float]:
        """Where a touch falls."""
        self.last_touch = rotated(on_panel, self.rotation)
        x, y = self.touch_turn.applied(*self.last_touch)
        return self.painter.from_window(x * self._size[0], y * self._size[1])

    def in_window(self, x: float, y: float) -> Point:
        x, y = self.painter.to_window(x, y)
        return x / self._size[0], y / self._size[1]

    def on_panel(self, x: float, y: float) -> Point:
        """Where the display shows a point of the page."""
        return rotated(self.in_window(x, y), -self.rotation)

    def pixels(self) -> bytes:
        """RGBA, in OpenGL's rows, which run upward. It waits for every picture."""
        if self.pictures.missing:
            self.pictures.finish()
            self._repaint()
        self.pictures.background.finish()
        self.window.dispatch("on_draw")
        return bytes(glReadPixels(0, 0, *self.panel_size, GL_RGBA, GL_UNSIGNED_BYTE))
