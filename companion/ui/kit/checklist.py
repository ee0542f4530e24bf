"""A list of things to do with the real box, on parchment. A touch ticks a line off."""

from collections.abc import Sequence
from functools import partial

from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page
from companion.ui.kit.scrolling import Scroller

_PHONE_ROW_HEIGHT = 60
_HEAD_HEIGHT = 34
_TICK_BOX_SIZE = 22


class Checklist:
    """Keep it from page to page. Ticks are only for the eye: nothing waits for them."""

    def __init__(self) -> None:
        self.ticked: set[str] = set()
        self._scroller = Scroller()

    def draw(self, page: Page, box: Box, title: str, lines: Sequence[str]) -> None:
        page.parchment(box)
        head, body = box.inset(14, 8).split_top(_HEAD_HEIGHT)
        page.text(head, title, theme.HEADING, theme.INK, font="title")
        page.rule(head.x + 40, head.bottom + 1, head.w - 80, theme.SEPIA)
        width = Scroller.narrowed(body).w - 2 * _TICK_BOX_SIZE
        least = _PHONE_ROW_HEIGHT if page.is_upright else theme.TARGET
        heights = [
            max(least, page.ruler.height(line, theme.BODY, "body", width) + 4) for line in lines
        ]
        with self._scroller.area(page, body, sum(heights)) as rest:
            for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
                row, rest = rest.split_top(height, 0)
                self._draw_line(page, row, index, line)

    def _draw_line(self, page: Page, row: Box, index: int, line: str) -> None:
        is_ticked = line in self.ticked
        mark, words = row.split_left(_TICK_BOX_SIZE + 8, 8)
        page.rect(mark.middle(_TICK_BOX_SIZE), None, theme.SEPIA, radius=4, stroke=2)
        if is_ticked:
            with page.group(
                ("tick", index), pivot=mark.centre, enters_from=Pose(scale=2, opacity=0)
            ):
                page.icon(mark.middle(_TICK_BOX_SIZE + 4).moved(3, -3), "check", theme.FOREST)
        page.text(words, line, theme.BODY, theme.SEPIA if is_ticked else theme.INK, align="left")
        page.touch(f"tick-{index}", row, partial(self.ticked.symmetric_difference_update, {line}))
