"""A passing line, just under the bar."""

from companion.ui.kit import theme
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_TOP = 54
_MARGIN = 18
_MOST_HEIGHT = 96


def draw_toast(page: Page, text: str) -> None:
    widest = page.box.w - 4 * _MARGIN
    w = min(widest, page.ruler.width(text, theme.LEAD, "body") + 4)
    h = min(_MOST_HEIGHT, page.ruler.height(text, theme.LEAD, "body", widest))
    words = page.box.middle(w, h)._replace(y=_TOP + 8)
    with page.group(("toast", text), enters_from=Pose(y=-10, opacity=0), seconds=0.2):
        page.rect(words.inset(-_MARGIN, -8), theme.RAISED, theme.GOLD, radius=9, stroke=2, cut=True)
        page.text(words, text, theme.LEAD, may_cut=True)
