"""A light strip, drawn along the foot of a page."""

from collections.abc import Sequence

from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

VIRTUAL_LEDS = 40
_HEIGHT = 6


def draw_strip(page: Page, pixels: Sequence[tuple[int, int, int]], box: Box | None = None) -> None:
    row = box or page.box.split_bottom(_HEIGHT)[1]
    for (red, green, blue), cell in zip(pixels, row.columns(len(pixels), 2), strict=True):
        if red or green or blue:
            page.rect(cell, (red / 255, green / 255, blue / 255, 1), radius=2)
