"""The control that a keyboard's Enter presses, and that Tab moves on from."""

from companion.ui.kit import theme
from companion.ui.kit.page import Control, Page

_ROW_HEIGHT = 24
"""Controls whose tops are about this close are read as one row."""


class Focus:
    def __init__(self) -> None:
        self.name = ""

    def control(self, page: Page) -> Control | None:
        return page.controls.get(self.name)

    def move(self, page: Page, by: int) -> None:
        boxes = {name: control.box for name, control in page.controls.items() if control.on_tap}
        order = sorted(boxes, key=lambda name: (round(boxes[name].y / _ROW_HEIGHT), boxes[name].x))
        if order:
            at = order.index(self.name) + by if self.name in order else min(0, by)
            self.name = order[at % len(order)]

    def draw(self, page: Page) -> None:
        """It is let go with its control, so that it marks nothing on a later page."""
        if control := self.control(page):
            page.rect(control.box.inset(-2), None, theme.BEACON, radius=9, stroke=3)
        else:
            self.name = ""
