"""Where things stand around the map, on a wide page and on an upright one."""

from typing import NamedTuple

from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

KEY_GAP = 4
CAPTION_DROP = 10  # Brings a caption close to the keys in the row below it.
_KEY_ROWS = 4
_SHEET_TOP = 52
_PANEL_OVERHANG = 4
_PANEL_OPACITY = 0.8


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
    tabs=Box(160, 0, 486, 48),
    sheet=Box(4, 52, 584, 372),
    status=Box(4, 428, 584, 48),
    title=Box(594, 50, 202, 26),
    hint=Box(594, 76, 202, 90),
    keys=Box(592, 168, 204, 204),
    zoom=Box(592, 376, 100, 48),
    mend=Box(696, 376, 100, 48),
    next=Box(592, 428, 204, 48),
)
_UPRIGHT = Places(
    tabs=Box(6, 50, 468, 48),
    sheet=Box(4, 102, 472, 348),
    status=Box(4, 454, 472, 82),
    title=Box(6, 540, 260, 28),
    hint=Box(6, 570, 260, 122),
    keys=Box(272, 540, 204, 204),
    zoom=Box(4, 696, 130, 48),
    mend=Box(138, 696, 130, 48),
    next=Box(4, 748, 472, 48),
)


def places_of(page: Page) -> Places:
    return _UPRIGHT if page.is_upright else _WIDE


def draw_panel(page: Page, title: str, hint: str) -> list[Box]:
    """Returns its four rows for keys."""
    places = places_of(page)
    ground = Box(*places.title[:2], places.next.w, places.next.bottom - places.title.y)
    page.rect(ground.inset(-_PANEL_OVERHANG, 0), theme.faded(theme.PANEL, _PANEL_OPACITY), radius=0)
    page.text(places.title, title, theme.LEAD, theme.BRIGHT_GOLD, font="bold", align="left")
    page.text(places.hint, hint, theme.BODY, align="left", top=True)
    return places.keys.rows(_KEY_ROWS, KEY_GAP)


def whole_sheet(page: Page) -> Box:
    """For a screen with no tabs and no line of what is left."""
    places = places_of(page)
    return Box(places.sheet.x, _SHEET_TOP, places.sheet.w, places.status.bottom - _SHEET_TOP)
