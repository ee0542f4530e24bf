"""A finger that is not there: it touches the real window, for demos and tests."""

from companion.ui.kit.box import Point
from companion.ui.kit.marks import Text
from companion.ui.kit.touches import Phase, Touch
from companion.ui.shell.shell import Shell


class SteppedClock:
    """Time that passes only when it is told to."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


class Finger:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.taps = 0
        self._on_panel = (0.0, 0.0)

    def tap(self, *names: str) -> None:
        for name in names:
            self.press(name)
            self.lift()
            self.wait(2)

    def press(self, name: str) -> None:
        """As a user would, it scrolls down for what it does not see."""
        keys = self.shell.keys
        while name not in keys and "scroll-down" in keys and not self.shell.input.is_scripted:
            self.tap("scroll-down")
        if name not in keys:
            words = [mark.text for mark in self.shell.page.plain_marks() if isinstance(mark, Text)]
            raise LookupError(f"No control {name} among {list(keys)}, on a page that says {words}")
        self.press_at(*keys[name].box.centre)

    def press_at(self, x: float, y: float) -> None:
        self.taps += 1
        self._on_panel = self.shell.stage.on_panel(x, y)
        self._send("down")

    def slide_to(self, x: float, y: float) -> None:
        self._on_panel = self.shell.stage.on_panel(x, y)
        self._send("move")

    def drag(self, start: Point, end: Point) -> None:
        self.press_at(*start)
        self.slide_to(*end)
        self.lift()
        self.wait(2)

    def lift(self) -> None:
        self._send("up")

    def wait(self, seconds: float) -> None:
        """On a real clock, time passes by itself."""
        if isinstance(self.shell.services.clock, SteppedClock):
            self.shell.services.clock.now += seconds
            self.shell.tick()

    def _send(self, phase: Phase) -> None:
        self.shell.input.touch(Touch(phase, self, *self.shell.stage.on_page(self._on_panel)))
