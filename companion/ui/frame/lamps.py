"""The copy of the table's lights and buttons, in a game's bar."""

import math
from functools import partial

from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap
from companion.ui.parts.bar import HEIGHT, key
from companion.ui.shell.shell import Shell

WIDTH = 290
PHASES = 7
EYE_SECONDS = 1.6
_SIDE_LAMPS = {"light": ("sun", theme.GOLD), "shadow": ("shadow", theme.EMBER)}
_SIDE_LAMP = 30


def draw_lamps(page: Page, shell: Shell, box: Box, explain: Tap | None) -> None:
    phases, sides = box.split_right(2 * _SIDE_LAMP, 4)
    draw_phases(page, phases, shell.lights.phase)
    for side, cell in zip(_SIDE_LAMPS, sides.columns(2, 0), strict=True):
        draw_side(page, cell.middle(_SIDE_LAMP), side, is_lit=shell.lights.side == side)
    page.touch("lamps", box, explain)


def draw_panel(page: Page, shell: Shell, box: Box, explain: Tap | None = None) -> None:
    """The lamps, then the Eye and Next, which are buttons too."""
    row, keys = box.split_right(2 * HEIGHT, 0)
    draw_lamps(page, shell, row, explain)
    eye, forward = keys.columns(2, 0)
    draw_eye(page, shell, eye.middle(28))
    # These two look the binding up when tapped, since the screen is drawn after its bar.
    page.touch("panel-eye", eye, partial(shell.input.use_button, "eye"), repeats=True)
    key(page, "panel-next", forward, "right", partial(shell.input.use_button, "next"))


def draw_phases(page: Page, box: Box, phase: int) -> None:
    cells = box.columns(PHASES, 0)
    for number, cell in enumerate(cells, 1):
        if number == phase:
            page.glow(cell.middle(40), theme.faded(theme.GOLD, 0.7))
            page.icon(cell.middle(min(16, cell.w + 2)), "lozenge", theme.BRIGHT_GOLD)
        else:
            page.icon(cell.middle(min(12, cell.w - 2)), "hollow-lozenge", theme.OLD_GOLD)


def draw_side(page: Page, box: Box, side: str, *, is_lit: bool) -> None:
    icon, colour = _SIDE_LAMPS[side]
    if is_lit:
        page.glow(box.middle(box.w * 1.6), theme.faded(colour, 0.5))
        page.disc(box, None, colour)
    page.icon(box.middle(box.w * 0.64), icon, colour if is_lit else theme.DIM)


def draw_eye(page: Page, shell: Shell, box: Box) -> None:
    """It moves for a moment and then rests, marked by rays for flashing or a ring for pulsing."""
    mode = shell.lights.eye
    if mode == "off":
        page.icon(box.middle(box.w * 0.8), "eye", theme.DIM)
        return
    done = 1.0 if mode == "on" else shell.host.progress(shell.eye_changed_at, EYE_SECONDS)
    beats = 4 if mode == "flashing" else 1
    strength = 0.65 + 0.35 * math.cos(2 * math.pi * beats * done)
    page.glow(box.middle(box.w * 1.7), theme.faded(theme.EMBER, strength))
    if mode == "flashing":
        page.icon(box.middle(box.w * 1.5), "rays", theme.faded(theme.GOLD, strength))
    if mode == "pulsing":
        page.disc(box.middle(box.w * 1.3), None, theme.faded(theme.EMBER, strength), stroke=2)
    page.icon(box, "eye", theme.faded(theme.EMBER, strength))
