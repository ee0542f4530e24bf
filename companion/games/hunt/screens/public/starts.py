"""How Frodo's starts are marked on the board, from the rules' own diagram."""

from companion.engine.topics import topic_named
from companion.ui.game.topic import draw_diagram
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_LABEL = (234, 26)


def draw_the_mark_of_a_start(page: Page, sheet: Box) -> None:
    page.parchment(sheet)
    topic = topic_named("hunt", "frodo-starts")
    draw_diagram(page, sheet.inset(12), "hunt", topic, _LABEL, font="bold")
