"""The one Kivy widget tree: it scales a page to the window, and redraws only what changed."""

import math
from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.graphics import (
    InstructionGroup,
)
from kivy.uix.widget import Widget

from companion.ui.kit import theme
from companion.ui.kit.page import Control, Mark, Page, Slab
from companion.ui.kit.painter import Painter

HOLD_SECONDS = 0.45


class Key(Widget):
    """A control's touch area. It acts on release, as the control that it was when pressed."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(size_hint=(None, None))
        self.stage = stage
        self.control: Control | None = None

    def on_touch_down(self, touch: Any) -> bool:
        if not self.control or not self.collide_point(*touch.pos):
            return False
        self.stage.begin_press(touch, self.control)
        return True


class Stage(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.on_tap: Callable[[Control], object] = lambda control: None
        self.on_hold: Callable[[Control, bool], object] = lambda control, held: None
        self.on_contact: Callable[[], bool] = lambda: False
        """Told of every touch. True swallows it."""
        self.page = Page()
        self.keys: dict[str, Key] = {}
        self._spare_keys: list[Key] = []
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
        self._place_keys(page.controls)

    def on_touch_down(self, touch: Any) -> bool:
        is_wheel_or_side_button = getattr(touch, "button", None) not in (None, "left")
        if is_wheel_or_side_button or self.on_contact() or self._press:
            return True
        touched = [key for key in self.keys.values() if key.collide_point(*touch.pos)]
        nearest = min(touched, key=lambda key: math.dist(key.center, touch.pos), default=None)
        return bool(nearest and not self.disabled and nearest.dispatch("on_touch_down", touch))

    def on_touch_up(self, touch: Any) -> bool:
        if not self._press or self._press[0] is not touch:
            return False
        control, self._press = self._press[1], None
        self._hold_timer.cancel()
        self._highlight.clear()
        left, bottom, w, h = self.painter.pixels(control.box.inset(-6))
        if self._is_held:
            self._is_held = False
            self.on_hold(control, False)
        elif left <= touch.x <= left + w and bottom <= touch.y <= bottom + h:
            self.on_tap(control)
        return True

    def begin_press(self, touch: Any, control: Control) -> None:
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

    def _place_keys(self, controls: dict[str, Control]) -> None:
        for name in self.keys.keys() - controls.keys():
            self.keys[name].control = None
            self._spare_keys.append(self.keys.pop(name))
        for name, control in controls.items():
            if name not in self.keys:
                if not self._spare_keys:
                    self._spare_keys.append(Key(self))
                    self.add_widget(self._spare_keys[0])
                self.keys[name] = self._spare_keys.pop()
            key, (left, bottom, w, h) = self.keys[name], self.painter.pixels(control.box)
            key.control, key.pos, key.size = control, (left, bottom), (w, h)

    def _redraw(self, marks: list[Mark]) -> None:
        kept = dict(zip(self._drawn, self._groups, strict=True))
        self._art.clear()
        self._groups = [kept.pop(mark, None) or self.painter.group(mark) for mark in marks]
        self._drawn = marks
        for group in self._groups:
            self._art.add(group)
