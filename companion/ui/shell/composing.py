"""One page from a stack of screens: the top one, or a sheet and the screen that it lies over."""

from collections.abc import Sequence

from companion.ui.kit.box import SCREEN, UPRIGHT
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page, Ruler
from companion.ui.shell.screen import Screen

_SHEET_RISES_FROM = Pose(y=14, opacity=0.5)
_SHEET_SECONDS = 0.14
_LETTERBOXED = Pose(y=(UPRIGHT.h - SCREEN.h * UPRIGHT.w / SCREEN.w) / 2, scale=UPRIGHT.w / SCREEN.w)


def compose(stack: Sequence[Screen], ruler: Ruler, *, is_upright: bool) -> Page:
    top, base = stack[-1], next(screen for screen in reversed(stack) if not screen.is_sheet)
    overlays = [screen for screen in reversed(stack) if screen.draws_over]
    is_upright = is_upright and top.has_upright and not overlays
    page = Page(ruler, UPRIGHT if is_upright else SCREEN)
    page.screen_key = base.key
    page.shows_buttons = not any(screen.is_a_film for screen in stack)
    if is_upright and not base.has_upright:
        page.box = SCREEN
        with page.group("letterboxed", _LETTERBOXED, clip=UPRIGHT):
            base.draw(page)
        page.box = UPRIGHT
    else:
        base.draw(page)
    if top.is_sheet:
        page.cover()
        with page.group(
            ("sheet", len(stack)), enters_from=_SHEET_RISES_FROM, seconds=_SHEET_SECONDS
        ):
            top.draw(page)
    for screen in overlays:
        screen.draw_over(page)
    return page
