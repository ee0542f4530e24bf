"""The staff's menu."""

from functools import partial
from pathlib import Path

from companion.core.words import _
from companion.kiosk.backup import back_up
from companion.ui.kiosk import forms
from companion.ui.kiosk.counter import Counter
from companion.ui.kiosk.door import choose_pin, pin_pad
from companion.ui.kit import bar
from companion.ui.kit.box import BELOW_BAR
from companion.ui.kit.page import Page, Tap
from companion.ui.screens.files import FileChooser
from companion.ui.screens.home import Home
from companion.ui.sheets import Confirm, Item
from companion.ui.shell import Screen, Shell


def ask_staff_pin(shell: Shell, counter: Counter) -> Screen:
    def enter(pin: str) -> None:
        counter.pin.check(pin)
        shell.open(StaffMenu(shell, counter))

    counter.pin.check_turn()
    return pin_pad(shell, _("Staff PIN"), enter)


class StaffMenu(forms.StaffScreen):
    def draw(self, page: Page) -> None:
        shell = self.shell
        bar.title_bar(page, shell, _("For the staff"), self.close)
        items = (
            Item("games", _("Full games"), lambda: shell.open(Home(shell)), "book"),
            Item("demos", _("Demos, language and sound"), self._opener(forms.Demos), "hat"),
            Item("text", _("Store text"), self._opener(forms.StoreText), "quill"),
            Item("times", _("Idle time and quiet hours"), self._opener(forms.Times), "moon"),
            Item("display", _("Rotation and touch"), self._opener(forms.Display), "refresh"),
            Item("hardware", _("Hardware"), partial(shell.visit, "hardware"), "gear"),
            Item("counts", _("Demo counts"), self._opener(forms.Counts), "pawn"),
            Item("clock", _("Clock"), self._opener(forms.ClockSetting), "sun"),
            Item("backup", _("Backup"), self._choose_folder, "shield"),
            Item("pin", _("Change the PIN"), self._change_pin, "lock"),
            Item("shut-down", _("Shut down"), self._ask_shut_down, "close"),
        )
        *cells, last = BELOW_BAR.inset(12).grid(3, 4, 12)
        for item, cell in zip(items, cells, strict=True):
            page.button(item.name, cell, item.label, item.action, icon=item.icon, size=18)
        page.next_button(last, _("Back to the kiosk"), self.close)

    def _opener(self, screen: type[forms.StaffScreen]) -> Tap:
        return lambda: self.shell.open(screen(self.shell, self.counter))

    def _choose_folder(self) -> None:
        self.shell.open(FileChooser(self.shell, (), self._back_up))

    def _back_up(self, folder: Path) -> None:
        counter, today = self.counter, self.counter.machine.now().date()
        path = back_up(self.shell.store, counter.store, counter.folder, folder, today)
        self.shell.tell(_("It is saved as {path}", path=path))

    def _change_pin(self) -> None:
        choose_pin(self.shell, self.counter, lambda: self.shell.tell(_("The PIN is changed.")))

    def _ask_shut_down(self) -> None:
        text = _("Every game is saved. Wait for the screen to go dark before you unplug it.")
        title = _("Shut down")
        self.shell.open(Confirm(self.shell, title, text, title, self.counter.machine.shut_down))
