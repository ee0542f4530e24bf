"""A finger that is not there: it touches the real window, for demos and tests."""

from pathlib import Path
from typing import Any

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
from kivy.input.motionevent import MotionEvent

from companion.ui.kit.painter import save_pixels
from companion.ui.shell import Shell


class SteppedClock:
    """Time that passes only when it is told to."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


class _Touch(MotionEvent):
    def __init__(self, x: float, y: float) -> None:
        super().__init__("finger", 1, (x, y), is_touch=True, type_id="touch")

    def depack(self, args: Any) -> None:
        self.sx, self.sy = args
        self.profile = ["pos"]
        super().depack(args)


class Finger:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.taps = 0
        self._touch: _Touch | None = None
        EventLoop.ensure_window()
        EventLoop.add_event_listener(Window)

    def tap(self, *names: str) -> None:
        for name in names:
            self.press(name)
            self.lift()
            self.wait(2)

    def press(self, name: str) -> None:
        keys = self.shell.stage.keys
        if name not in keys:
            raise LookupError(f"No control {name} on {self.shell.top.scene()}: {', '.join(keys)}")
        self.press_at(*self.shell.stage.centre_of(keys[name]))

    def press_at(self, x: float, y: float) -> None:
        self.taps += 1
        x, y = x / Window.width, y / Window.height
        for _quarter in range(Window.rotation // 90):
            x, y = 1 - y, x
        self._touch = _Touch(x, y)
        EventLoop.post_dispatch_input("begin", self._touch)

    def lift(self) -> None:
        touch, self._touch = self._touch, None
        EventLoop.post_dispatch_input("end", touch)

    def wait(self, seconds: float) -> None:
        """On a real clock, time passes by itself."""
        if isinstance(self.shell.clock, SteppedClock):
            self.shell.clock.now += seconds
            self.shell.tick()


def _panel_size() -> tuple[int, int]:
    w, h = Window.size
    return (h, w) if Window.rotation % 180 else (w, h)


def screen_pixels() -> bytes:
    Window.dispatch("on_draw")
    return bytes(glReadPixels(0, 0, *_panel_size(), GL_RGBA, GL_UNSIGNED_BYTE))


def save_picture(path: Path) -> None:
    save_pixels(screen_pixels(), _panel_size(), path)
