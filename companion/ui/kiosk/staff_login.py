"""The way in for staff: choosing the PIN, and giving it."""

from collections.abc import Callable
from functools import partial

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.kiosk.staff_pin import DIGITS
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.parts.sheets import NumberPad
from companion.ui.screens.emblems import draw_masthead
from companion.ui.shell.shell import AppScreen, Shell

_WORDS = Box(120, 140, 560, 170)
_FORWARD = Box(230, 340, 340, 72)


def pin_pad(shell: Shell, title: str, on_pin: Callable[[str], object]) -> NumberPad:
    return NumberPad(shell.host, title, on_pin, digits=DIGITS, hidden=True)


def choose_pin(shell: Shell, kiosk: Kiosk, then: Callable[[], object]) -> None:
    def compare(first: str, second: str) -> None:
        if first != second:
            raise Refusal(N_("The two PINs differ, so nothing was changed."))
        kiosk.pin.choose(first)
        then()

    def ask_again(first: str) -> None:
        shell.stack.open(pin_pad(shell, _("Enter it again"), partial(compare, first)))

    shell.stack.open(pin_pad(shell, _("Choose a staff PIN of 6 digits"), ask_again))


def open_store(shell: Shell, kiosk: Kiosk, then: Callable[[], object]) -> None:
    """It becomes a store's kiosk only once the staff have a PIN."""

    def finish() -> None:
        kiosk.change(language=shell.settings.language)
        kiosk.settle_in("store")
        shell.go_home()
        then()

    choose_pin(shell, kiosk, finish)


class NoPinYet(AppScreen):
    """After the PIN is reset, nothing else is shown until there is a new one."""

    def __init__(self, shell: Shell, kiosk: Kiosk, enter: Callable[[], object]) -> None:
        super().__init__(shell)
        self.choose = partial(open_store, shell, kiosk, enter)

    def draw(self, page: Page) -> None:
        draw_masthead(page)
        bar.language_key(page, self.host, bar.slot(-1))
        text = _("Choose a PIN for the staff. The small lock on the first screen asks for it.")
        page.text(_WORDS, text, theme.HEADING)
        page.next_button(_FORWARD, _("Choose the PIN"), self.choose)
