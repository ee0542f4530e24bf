"""The way in for staff: choosing the PIN, and giving it."""

from collections.abc import Callable
from functools import partial

from companion.core.errors import Refusal
from companion.core.words import N_, _
from companion.kiosk.staff_pin import DIGITS
from companion.ui.kiosk.counter import Counter
from companion.ui.kiosk.touch_test import TouchTest
from companion.ui.kit import bar
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.screens.emblems import draw_masthead
from companion.ui.sheets import NumberPad
from companion.ui.shell import Screen, Shell


def pin_pad(shell: Shell, title: str, on_pin: Callable[[str], object]) -> NumberPad:
    return NumberPad(shell, title, on_pin, digits=DIGITS, hidden=True)


def choose_pin(shell: Shell, counter: Counter, then: Callable[[], object]) -> None:
    def compare(first: str, second: str) -> None:
        if first != second:
            raise Refusal(N_("The two PINs differ, so nothing was changed."))
        counter.pin.choose(first)
        then()

    def ask_again(first: str) -> None:
        shell.open(pin_pad(shell, _("Enter it again"), partial(compare, first)))

    shell.open(pin_pad(shell, _("Choose a staff PIN of 6 digits"), ask_again))


class FirstStart(Screen):
    """Nothing else is shown until there is a PIN."""

    def __init__(self, shell: Shell, counter: Counter, enter: Callable[[], object]) -> None:
        super().__init__(shell)
        self.counter, self.enter = counter, enter
        self.is_tested = False

    def on_tick(self) -> bool:
        if self.is_tested or self.shell.top is not self:
            return False
        self.shell.open(TouchTest(self.shell, self.counter, self.setter("is_tested", True)))
        return True

    def draw(self, page: Page) -> None:
        draw_masthead(page)
        bar.language_key(page, self.shell, bar.slot(-1))
        text = _("Choose a PIN for the staff. The small lock on the first screen asks for it.")
        page.text(Box(120, 140, 560, 170), text, 24)
        choose = partial(choose_pin, self.shell, self.counter, self._finish)
        page.next_button(Box(230, 340, 340, 72), _("Choose the PIN"), choose)

    def _finish(self) -> None:
        self.counter.change(language=self.shell.settings.language)
        self.shell.go_home()
        self.enter()
