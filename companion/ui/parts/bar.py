"""The bar along the top of a screen."""

from companion.common.words import language
from companion.ui.kit import theme
from companion.ui.kit.box import EVERYWHERE, Box
from companion.ui.kit.page import Page, Tap
from companion.ui.shell.screen import ScreenHost

HEIGHT = 48
_MARGIN = 8
_PHONE_PITCH = 60


def slot(index: int, width: float = theme.WIDTH) -> Box:
    """Squares along the bar: 0 is the first from the left, -1 the first from the right."""
    pitch = HEIGHT if width >= theme.WIDTH else _PHONE_PITCH
    return Box(index * pitch % width, 0, pitch, HEIGHT)


def below(page: Page) -> Box:
    return page.box.split_top(HEIGHT, 0)[1].inset(_MARGIN)


def key(page: Page, name: str, box: Box, icon: str, on_tap: Tap | None, bound: str = "") -> None:
    page.icon(box.middle(24), icon, theme.GOLD if on_tap else theme.EDGE)
    page.touch(name, box, on_tap, bound=[bound] if bound else [])


def language_key(page: Page, host: ScreenHost, box: Box, ink: theme.Colour = theme.GOLD) -> None:
    other = "FR" if language() == "en" else "EN"
    page.text(box, other, theme.BODY, ink, font="bold")
    page.touch("language", box, host.switch_language)


def notice_key(page: Page, host: ScreenHost, box: Box) -> None:
    """A fault in the hardware, or else the way to the virtual table."""
    if notices := host.hardware_notices():
        page.rect(box.inset(5), theme.BLOOD, theme.EMBER, radius=6, cut=True)
        page.icon(box.middle(24), "warning", theme.WHITE)
        page.touch("notice", box, lambda: host.tell("\n\n".join(notices)))
    elif visit := host.way_to_the_virtual_table():
        key(page, "virtual", box, "tag", visit)


def ground(page: Page) -> None:
    strip = EVERYWHERE._replace(h=HEIGHT - EVERYWHERE.y)
    page.rect(strip, theme.faded(theme.GROUND, 0.7), radius=0)
    page.rect(strip._replace(y=HEIGHT, h=1), theme.OLD_GOLD, radius=0)


def title_bar(
    page: Page, host: ScreenHost, title: str, on_back: Tap, scene: str = "scenes/hills"
) -> Box:
    """It begins a page, with its scenery, and returns the room below."""
    width = page.box.w
    page.backdrop(scene)
    ground(page)
    key(page, "back", slot(0, width), "left", on_back, bound="back")
    words = page.box._replace(h=HEIGHT).inset(2 * HEIGHT, 0)
    page.title(words, title)
    notice_key(page, host, slot(-2, width))
    language_key(page, host, slot(-1, width))
    return below(page)
