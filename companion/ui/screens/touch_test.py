"""The touch test. Its first target shows how the panel is turned, and the others prove it."""

from collections.abc import Callable
from math import dist

from msgspec.structs import replace

from companion.common.words import _
from companion.devices.orientation import TouchTurn, turn_from
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import QUIET, Page
from companion.ui.shell.shell import AppScreen, Shell

TARGETS = (around(90, 150, 64), around(700, 90, 64), around(560, 410, 64))
_TITLE = Box(150, 70, 500, 50)
_WORDS = Box(150, 122, 500, 60)
_SKIP = around(400, 240, 96)
"""In the very middle, which is the same place however the panel is turned."""
_MOST_MISS_SHARE = 0.08


class TouchTest(AppScreen):
    def __init__(self, shell: Shell, then: Callable[[bool], object]) -> None:
        """`then` is told whether it was passed, or skipped."""
        super().__init__(shell)
        self.then = then
        self.hits, self.has_missed = 0, False
        self.turn = TouchTurn()

    def draw(self, page: Page) -> None:
        page.text(_TITLE, _("Touch test"), theme.TITLE, theme.GOLD, font="title")
        text = _("That was off the ring. Start again.") if self.has_missed else _("Touch the ring.")
        page.text(_WORDS, text, theme.LARGE)
        for hit in TARGETS[: self.hits]:
            page.icon(hit.middle(32), "check", theme.MOSS)
        target = TARGETS[self.hits]
        page.glow(target.middle(150), theme.faded(theme.GOLD, 0.6))
        page.disc(target, None, theme.GOLD, stroke=5)
        page.disc(target.middle(10), theme.GOLD)
        page.touch("target", target, lambda: None)
        page.name("target", _("Touch the ring."))
        page.button("skip", _SKIP, _("Skip"), lambda: None, QUIET)

    def on_touch(self) -> bool:
        stage = self.shell.stage
        if dist(stage.last_touch, stage.in_window(*_SKIP.centre)) <= _MOST_MISS_SHARE:
            self._finish(self.shell.services.computer.peripherals.touch, is_passed=False)
            return True
        meant = stage.in_window(*TARGETS[self.hits].centre)
        if not self.hits:
            self.turn = turn_from(stage.last_touch, meant)
        self.has_missed = dist(self.turn.applied(*stage.last_touch), meant) > _MOST_MISS_SHARE
        self.hits = 0 if self.has_missed else self.hits + 1
        if self.hits == len(TARGETS):
            self._finish(self.turn, is_passed=True)
        return True

    def on_key(self, key: str) -> None:
        """Someone with a keyboard may have no touch panel at all."""
        if key == "enter":
            self._finish(self.shell.services.computer.peripherals.touch, is_passed=False)

    def _finish(self, turn: TouchTurn, *, is_passed: bool) -> None:
        self.close()
        try:
            tested = replace(
                self.shell.services.computer.peripherals, touch=turn, is_touch_tested=True
            )
            self.shell.change_peripherals(tested)
        finally:
            self.then(is_passed)
