"""How Frodo's starts are marked on the board, from the rules' own diagram."""

from companion.engine.topics import topic_named
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Page

_DIAGRAM = (320, 170)
_LABEL = (170, 26)


def draw_the_mark_of_a_start(page: Page, sheet: Box) -> None:
    topic = topic_named("hunt", "frodo-starts")
    page.parchment(sheet)
    box = sheet.inset(12).fitted(*_DIAGRAM)
    page.picture(box, f"hunt/topics/{topic.diagram}")
    scale = box.w / _DIAGRAM[0]
    for label in topic.labels:
        spot = around(
            box.x + label.x * scale, box.y + label.y * scale, _LABEL[0] * scale, _LABEL[1]
        )
        page.text(spot, label.text, theme.LEAD, theme.INK, font="bold")
