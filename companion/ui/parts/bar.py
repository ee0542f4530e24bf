"""The bar along the top of a screen, and the virtual panel of lights and buttons in it."""

import math
from functools import partial

from companion.ui.kit import theme
from companion.ui.kit.box import EVERYWHERE, Box
from companion.ui.kit.page import Page, Tap
from companion.ui.shell.shell import Shell

HEIGHT = 48
EYE_SECONDS = 1.6
PANEL_WIDTH = 290
PHASES = 7
_SIDE_LAMPS = {"light": ("sun", theme.GOLD), "shadow": ("shadow", theme.EMBER)}
_SIDE_LAMP, _MARGIN, _PHONE_PITCH = 30, 8, 60


def slot(index: int, width: float = theme.WIDTH) -> Box:
    """Squares along the bar: 0 is the first from the left, -1 the first from the right."""
    pitch = HEIGHT if width >= theme.WIDTH else _PHONE_PITCH
    return Box(index * pitch % width, 0, pitch, HEIGHT)


def below(page: Page) -> Box:
    return page.box.split_top(HEIGHT, 0)[1].inset(_MARGIN)


def key(page: Page, name: str, box: Box, icon: str, on_tap: Tap | None, bound: str = "") -> None:
    page.icon(box.middle(24), icon, theme.GOLD if on_tap else theme.EDGE)
    page.touch(name, box, on_tap, bound=[bound] if bound else [])


def language_key(page: Page, shell: Shell, box: Box, ink: theme.Colour = theme.GOLD) -> None:
    other = "FR" if shell.settings.language == "en" else "EN"
    page.text(box, other, theme.BODY, ink, font="bold")
    page.touch("language", box, shell.switch_language)


def notice_key(page: Page, shell: Shell, box: Box) -> None:
    """A fault in the hardware, or else the way to the virtual table."""
    if notices := shell.rig.notices():
        page.rect(box.inset(5), theme.BLOOD, theme.EMBER, radius=6, cut=True)
        page.icon(box.middle(24), "warning", theme.WHITE)
        page.touch("notice", box, lambda: shell.tell("\n\n".join(notices)))
    elif shell.rig.virtual and not shell.is_public:
        key(page, "virtual", box, "tag", lambda: shell.visit("virtual-table"))


def ground(page: Page) -> None:
    strip = EVERYWHERE._replace(h=HEIGHT - EVERYWHERE.y)
    page.rect(strip, theme.faded(theme.GROUND, 0.7), radius=0)
    page.rect(strip._replace(y=HEIGHT, h=1), theme.OLD_GOLD, radius=0)


def title_bar(
    page: Page, shell: Shell, title: str, on_back: Tap, scene: str = "scenes/hills"
) -> Box:
    """It begins a page, with its scenery, and returns the room below."""
    width = page.box.w
    page.backdrop(scene)
    ground(page)
    key(page, "back", slot(0, width), "left", on_back, bound="back")
    words = page.box._replace(h=HEIGHT).inset(2 * HEIGHT, 0)
    page.title(words, title)
    notice_key(page, shell, slot(-2, width))
    language_key(page, shell, slot(-1, width))
    return below(page)


def lamps(page: Page, shell: Shell, box: Box, explain: Tap | None) -> None:
    phases, sides = box.split_right(2 * _SIDE_LAMP, 4)
    draw_phases(page, phases, shell.lights.phase)
    for side, cell in zip(_SIDE_LAMPS, sides.columns(2, 0), strict=True):
        draw_side(page, cell.middle(_SIDE_LAMP), side, is_lit=shell.lights.side == side)
    page.touch("lamps", box, explain)


def panel(page: Page, shell: Shell, box: Box, explain: Tap | None = None) -> None:
    """The lamps, then the Eye and Next, which are buttons too."""
    row, keys = box.split_right(2 * HEIGHT, 0)
    lamps(page, shell, row, explain)
    eye, forward = keys.columns(2, 0)
    draw_eye(page, shell, eye.middle(28))
    # These two look the binding up when tapped, since the screen is drawn after its bar.
    page.touch("panel-eye", eye, partial(shell.use_button, "eye"), repeats=True)
    key(page, "panel-next", forward, "right", partial(shell.use_button, "next"))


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
    done = 1.0 if mode == "on" else shell.progress(shell.eye_changed_at, EYE_SECONDS)
    beats = 4 if mode == "flashing" else 1
    strength = 0.65 + 0.35 * math.cos(2 * math.pi * beats * done)
    page.glow(box.middle(box.w * 1.7), theme.faded(theme.EMBER, strength))
    if mode == "flashing":
        page.icon(box.middle(box.w * 1.5), "rays", theme.faded(theme.GOLD, strength))
    if mode == "pulsing":
        page.disc(box.middle(box.w * 1.3), None, theme.faded(theme.EMBER, strength), stroke=2)
    page.icon(box, "eye", theme.faded(theme.EMBER, strength))
