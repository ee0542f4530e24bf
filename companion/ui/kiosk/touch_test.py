"""The touch test. Its first target shows how the panel is turned, and the others prove it."""

from collections.abc import Callable
from math import dist

from companion.core.touch import Point, TouchTurn, turn_from
from companion.core.words import _
from companion.ui.kiosk.counter import Counter
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Control, Page
from companion.ui.shell import Screen, Shell

TARGETS = (around(90, 150, 64), around(700, 90, 64), around(560, 410, 64))
_NEAR = 0.08


class TouchTest(Screen):
    def __init__(self, shell: Shell, counter: Counter, then: Callable[[], object]) -> None:
        super().__init__(shell)
        self.counter, self.then = counter, then
        self.hits, self.has_missed = 0, False
        self.turn = TouchTurn()
        self._answered = shell.stage.last_touch

    def draw(self, page: Page) -> None:
        page.text(Box(150, 180, 500, 50), _("Touch test"), 32, theme.GOLD, font="title")
        text = _("That was off the ring. Start again.") if self.has_missed else _("Touch the ring.")
        page.text(Box(150, 232, 500, 60), text, 22)
        for hit in TARGETS[: self.hits]:
            page.icon(hit.middle(32), "check", theme.MOSS)
        target = TARGETS[self.hits]
        page.glow(target.middle(150), theme.faded(theme.GOLD, 0.6))
        page.disc(target, None, theme.GOLD, stroke=5)
        page.disc(target.middle(10), theme.GOLD)
        page.touch("target", target, lambda: None)

    def on_contact(self) -> bool:
        stage = self.shell.stage
        if self.shell.top is not self or stage.last_touch is self._answered:
            return False
        self._answered, meant = stage.last_touch, self._share(TARGETS[self.hits])
        if not self.hits:
            self.turn = turn_from(stage.last_touch, meant)
        self.has_missed = dist(self.turn.applied(*stage.last_touch), meant) > _NEAR
        self.hits = 0 if self.has_missed else self.hits + 1
        if self.hits == len(TARGETS):
            self.close()
            stage.touch_turn = self.turn
            self.counter.change(touch=self.turn)
            self.then()
        return True

    def _share(self, box: Box) -> Point:
        stage = self.shell.stage
        x, y = stage.centre_of(Control(box, None))
        return x / stage.width, y / stage.height
