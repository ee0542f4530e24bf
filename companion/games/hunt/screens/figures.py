"""A Nazgûl on horseback, in its figure's colour."""

from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

CLOAKS = tuple(map(theme.rgb, ("2f66d6", "2b9a58", "c9301f", "8c45c8")))
INKS = tuple(theme.blend(cloak, theme.WHITE, 0.5) for cloak in CLOAKS)
"""The same colours, for words on a dark ground."""


def draw_rider(page: Page, box: Box, figure: int, opacity: float = 1) -> None:
    page.icon(box, "rider-right", theme.faded(theme.GROUND, opacity))
    page.icon(box, "hunt/cloak", theme.faded(CLOAKS[figure - 1], opacity))
