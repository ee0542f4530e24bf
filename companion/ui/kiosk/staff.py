"""The staff's menu."""

from functools import partial

from companion.common.words import _
from companion.kiosk.records import clear_staff_notice, staff_notice
from companion.kiosk.updates import own_version
from companion.ui.kiosk import forms
from companion.ui.kiosk.counts_screen import Counts
from companion.ui.kiosk.first_start import move_home
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.staff_login import choose_pin, pin_pad
from companion.ui.kit import theme
from companion.ui.kit.box import BELOW_BAR
from companion.ui.kit.page import Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.menus import draw_entry
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.screens.home import Home
from companion.ui.screens.peripherals import PeripheralsScreen
from companion.ui.screens.upkeep import backup_item, power_item
from companion.ui.shell.screen import Screen
from companion.ui.shell.shell import Shell

_HEADING_HEIGHT = 28
_LAST_ROW_HEIGHT = 50


def ask_staff_pin(shell: Shell, kiosk: Kiosk) -> Screen:
    def enter(pin: str) -> None:
        kiosk.pin.check(pin)
        shell.stack.open(StaffMenu(shell, kiosk))
        if notice := staff_notice(kiosk.store):
            shell.tell(notice)
            clear_staff_notice(kiosk.store)

    kiosk.pin.check_turn()
    return pin_pad(shell, _("Staff PIN"), enter)


class StaffMenu(forms.StaffScreen):
    def draw(self, page: Page) -> None:
        shell = self.shell
        bar.title_bar(page, shell.host, _("For the staff"), self.close)
        opener, is_a_service = self._opener, self.kiosk.computer.is_a_service
        peripherals = partial(shell.stack.open, PeripheralsScreen(shell))
        groups = {
            _("The store"): [
                Item(
                    "games",
                    _("Full games"),
                    lambda: shell.stack.open(Home(shell)),
                    "book",
                    about=_("For a table of players."),
                ),
                Item(
                    "demos",
                    _("Demos"),
                    opener(forms.Demos),
                    "hat",
                    about=_("Games, language, phones."),
                ),
                Item(
                    "text",
                    _("Store text"),
                    opener(forms.StoreText),
                    "quill",
                    about=_("Prices, photos, QR codes."),
                ),
                Item(
                    "counts",
                    _("Demo counts"),
                    opener(Counts),
                    "people",
                    about=_("Started and finished."),
                ),
                Item(
                    "times",
                    _("Quiet times"),
                    opener(forms.Times),
                    "moon",
                    about=_("Idle time, quiet hours."),
                ),
            ],
            _("The machine"): [
                Item(
                    "display",
                    _("Display and sound"),
                    peripherals,
                    "display",
                    about=_("Rotation, touch, output."),
                ),
                Item(
                    "hardware",
                    _("Hardware"),
                    partial(shell.visit, "hardware"),
                    "gear",
                    about=_("Readers, lights, buttons."),
                ),
                Item(
                    "clock",
                    _("Clock"),
                    opener(forms.ClockSetting),
                    "hourglass",
                    about=_("The date and the time."),
                ),
                Item(
                    "wifi",
                    _("Wi-Fi"),
                    partial(shell.visit, "wifi") if is_a_service else None,
                    "wifi",
                    about=_("A network, or a hotspot."),
                ),
                Item(
                    "status",
                    _("Status"),
                    partial(shell.visit, "status"),
                    "lens",
                    about=_("What works, what does not."),
                ),
            ],
            _("Upkeep"): [
                backup_item(shell)._replace(about=_("Make one, or restore one.")),
                Item(
                    "update",
                    _("Update"),
                    partial(shell.visit, "update") if is_a_service else None,
                    "refresh",
                    about=own_version(),
                ),
                Item(
                    "pin",
                    _("Change the PIN"),
                    self._change_pin,
                    "lock",
                    about=_("It has six digits."),
                ),
                Item(
                    "at-home",
                    _("Use it at home"),
                    self._ask_move_home,
                    "door",
                    about=_("Ends store mode."),
                ),
                power_item(shell)._replace(about=_("Before you unplug it.")),
            ],
        }
        grid, last = BELOW_BAR.inset(4).split_bottom(_LAST_ROW_HEIGHT, 8)
        for (group, items), column in zip(groups.items(), grid.columns(3, 10), strict=True):
            heading, rows = column.split_top(_HEADING_HEIGHT)
            page.text(heading, group, theme.LEAD, theme.GOLD, font="italic")
            for item, cell in zip(items, rows.rows(len(items), 5), strict=True):
                draw_entry(page, cell, item)
        page.next_button(last.middle(360, last.h), _("Back to the kiosk"), self.close)

    def _opener(self, screen: type[forms.StaffScreen]) -> Tap:
        return lambda: self.shell.stack.open(screen(self.shell, self.kiosk))

    def _change_pin(self) -> None:
        choose_pin(self.shell, self.kiosk, lambda: self.shell.tell(_("The PIN is changed.")))

    def _ask_move_home(self) -> None:
        title = _("Use it at home")
        text = _("Anyone can then reach the settings and the saved games, with no PIN.")
        move = partial(move_home, self.shell, self.kiosk)
        self.shell.stack.open(Confirm(self.shell.host, title, text, title, move))
