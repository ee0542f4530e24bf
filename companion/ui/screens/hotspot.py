"""The table's own Wi-Fi: starting it, and the card that a phone joins it by."""

from collections.abc import Callable

from companion.common.words import _
from companion.devices.wifi import Hotspot
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.kit.qr_code import draw_qr_code
from companion.ui.parts.progress import Waiting
from companion.ui.shell.shell import Shell

_HEAD_HEIGHT = 36
_CAPTION_HEIGHT = 46
_HINT_HEIGHT = 42


def start_hotspot(shell: Shell, then: Callable[[], object]) -> None:
    start = shell.services.computer.wifi.start_hotspot
    shell.stack.open(Waiting(shell.host, _("Hotspot"), start, lambda _nothing: then()))


def draw_hotspot(page: Page, card: Box, hotspot: Hotspot) -> None:
    page.panel(card, theme.GOLD)
    head, body = card.inset(8).split_top(_HEAD_HEIGHT)
    page.title(head, _("First, the Wi-Fi"))
    body, hint = body.split_bottom(_HINT_HEIGHT, 0)
    page.text(
        hint, _("No internet here. On Android, switch mobile data off."), theme.SMALL, theme.MUTED
    )
    picture, foot = body.split_bottom(_CAPTION_HEIGHT)
    draw_qr_code(page, picture, hotspot.code)
    page.text(foot, f"{hotspot.name}\n{hotspot.password}", theme.BODY, theme.VELLUM)
