"""Where things stand around the map, on a wide page and on an upright one."""

from typing import NamedTuple

from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page


class Places(NamedTuple):
    tabs: Box
    sheet: Box
    status: Box
    title: Box
    hint: Box
    keys: Box
    zoom: Box
    mend: Box
    next: Box


_WIDE = Places(
    Box(160, 0, 486, 48),
    Box(4, 52, 584, 372),
    Box(4, 428, 584, 48),
    Box(594, 50, 202, 26),
    Box(594, 76, 202, 90),
    Box(592, 168, 204, 204),
    Box(592, 376, 100, 48),
    Box(696, 376, 100, 48),
    Box(592, 428, 204, 48),
)
_UPRIGHT = Places(
    Box(6, 50, 468, 48),
    Box(4, 102, 472, 348),
    Box(4, 454, 472, 82),
    Box(6, 540, 260, 28),
    Box(6, 570, 260, 122),
    Box(272, 540, 204, 204),
    Box(4, 696, 130, 48),
    Box(138, 696, 130, 48),
    Box(4, 748, 472, 48),
)


def places_of(page: Page) -> Places:
    return _UPRIGHT if page.is_upright else _WIDE


def draw_panel(page: Page, title: str, hint: str) -> list[Box]:
    """Returns its four rows for keys."""
    places = places_of(page)
    ground = Box(*places.title[:2], places.next.w, places.next.bottom - places.title.y)
    page.rect(ground.inset(-4, 0), theme.faded(theme.PANEL, 0.8), radius=0)
    page.text(places.title, title, theme.LEAD, theme.BRIGHT_GOLD, font="bold", align="left")
    page.text(places.hint, hint, theme.BODY, align="left", top=True)
    return places.keys.rows(4, 4)


def whole_sheet(page: Page) -> Box:
    """For a screen with no tabs and no line of what is left."""
    places = places_of(page)
    return Box(places.sheet.x, 52, places.sheet.w, places.status.bottom - 52)
