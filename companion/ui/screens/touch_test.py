"""The touch test. Its first target shows how the panel is turned, and the others prove it."""

from collections.abc import Callable
from math import dist

from msgspec.structs import replace

from companion.common.words import _
from companion.devices.orientation import TouchTurn, turn_from
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Page
from companion.ui.shell.shell import AppScreen, Shell

TARGETS = (around(90, 150, 64), around(700, 90, 64), around(560, 410, 64))
_TITLE = Box(150, 180, 500, 50)
_WORDS = Box(150, 232, 500, 60)
_MOST_MISS_SHARE = 0.08


class TouchTest(AppScreen):
    def __init__(self, shell: Shell, then: Callable[[], object]) -> None:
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

    def on_touch(self) -> bool:
        stage = self.shell.stage
        meant = stage.in_window(*TARGETS[self.hits].centre)
        if not self.hits:
            self.turn = turn_from(stage.last_touch, meant)
        self.has_missed = dist(self.turn.applied(*stage.last_touch), meant) > _MOST_MISS_SHARE
        self.hits = 0 if self.has_missed else self.hits + 1
        if self.hits == len(TARGETS):
            self._finish(self.turn)
        return True

    def on_key(self, key: str) -> None:
        """Someone with a keyboard may have no touch panel at all."""
        if key == "enter":
            self._finish(self.shell.services.computer.peripherals.touch)

    def _finish(self, turn: TouchTurn) -> None:
        self.close()
        try:
            tested = replace(
                self.shell.services.computer.peripherals, touch=turn, is_touch_tested=True
            )
            self.shell.change_peripherals(tested)
        finally:
            self.then()
