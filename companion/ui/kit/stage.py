"""The one Kivy widget: it scales a page to the window, and redraws only what changed."""

import math
from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.graphics import InstructionGroup
from kivy.uix.widget import Widget

from companion.core.touch import TouchTurn
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Control, Mark, Page, Slab
from companion.ui.kit.painter import Painter

HOLD_SECONDS = 0.45


class Stage(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.on_tap: Callable[[Control], object] = lambda control: None
        self.on_hold: Callable[[Control, bool], object] = lambda control, held: None
        self.on_contact: Callable[[], bool] = lambda: False
        """Told of every touch. True swallows it."""
        self.page = Page()
        self.keys: dict[str, Control] = {}
        """The page's controls, in one dict that lasts from page to page."""
        self.touch_turn = TouchTurn()
        self.last_touch = (0.0, 0.0)
        """As the panel reported it, in shares of the window from its bottom left."""
        self._drawn: list[Mark] = []
        self._groups: list[Any] = []
        self._press: tuple[Any, Control] | None = None
        self._is_held = False
        self.painter = Painter(1, 0, theme.HEIGHT)
        self._hold_timer = Clock.create_trigger(lambda dt: self.hold(), HOLD_SECONDS)
        self._art = InstructionGroup()
        self._highlight = InstructionGroup()
        self.canvas.before.add(self._art)
        self.canvas.after.add(self._highlight)

    def on_size(self, *args: object) -> None:
        scale = max(0.1, min(self.width / theme.WIDTH, self.height / theme.HEIGHT))
        left, top = (self.width - theme.WIDTH * scale) / 2, (self.height + theme.HEIGHT * scale) / 2
        self.painter = Painter(scale, left, top)
        self._drawn, self._groups = [], []
        self._art.clear()
        self.show(self.page)

    def show(self, page: Page) -> None:
        self.page = page
        if page.marks != self._drawn:
            self._redraw(page.marks)
        self.keys.clear()
        self.keys.update(page.controls)

    def centre_of(self, control: Control) -> tuple[float, float]:
        left, bottom, w, h = self.painter.pixels(control.box)
        return left + w / 2, bottom + h / 2

    def on_touch_down(self, touch: Any) -> bool:
        """A control acts on release, as what it was when pressed."""
        self.last_touch = (touch.x / self.width, touch.y / self.height)
        is_wheel_or_side_button = getattr(touch, "button", None) not in (None, "left")
        if is_wheel_or_side_button or self.on_contact() or self._press or self.disabled:
            return True
        at = self._position(touch)
        if touched := [key for key in self.keys.values() if self._covers(key.box, *at)]:
            self._begin_press(touch, min(touched, key=lambda k: math.dist(self.centre_of(k), at)))
        return True

    def on_touch_up(self, touch: Any) -> bool:
        if not self._press or self._press[0] is not touch:
            return False
        control, was_held = self._press[1], self._is_held
        self.forget_press()
        if was_held:
            self.on_hold(control, False)
        elif self._covers(control.box.inset(-6), *self._position(touch)):
            self.on_tap(control)
        return True

    def forget_press(self) -> None:
        self._press, self._is_held = None, False
        self._hold_timer.cancel()
        self._highlight.clear()

    def _begin_press(self, touch: Any, control: Control) -> None:
        self._press = (touch, control)
        self._highlight.add(
            self.painter.group(
                Slab(control.box, theme.faded(theme.WHITE, 0.16), 24 if control.is_spot else 8)
            )
        )
        if control.on_hold:
            self._hold_timer()

    def hold(self) -> None:
        if self._press and self._press[1].on_hold and not self._is_held:
            self._is_held = True
            self._highlight.clear()
            self.on_hold(self._press[1], True)

    def _position(self, touch: Any) -> tuple[float, float]:
        x, y = self.touch_turn.applied(touch.x / self.width, touch.y / self.height)
        return x * self.width, y * self.height

    def _covers(self, box: Box, x: float, y: float) -> bool:
        left, bottom, w, h = self.painter.pixels(box)
        return left <= x <= left + w and bottom <= y <= bottom + h

    def _redraw(self, marks: list[Mark]) -> None:
        kept = dict(zip(self._drawn, self._groups, strict=True))
        self._art.clear()
        self._groups = [kept.pop(mark, None) or self.painter.group(mark) for mark in marks]
        self._drawn = marks
        for group in self._groups:
            self._art.add(group)
