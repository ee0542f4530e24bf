"""What Settings adds for a Ringtable that is installed at home."""

from functools import partial

from companion.common.words import _
from companion.ui.kiosk.forms import ClockSetting
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.staff_login import open_store
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import Screen
from companion.ui.shell.shell import Shell


def home_menu(shell: Shell, kiosk: Kiosk) -> Screen:
    to_a_store = partial(open_store, shell, kiosk, lambda: None)
    items = [
        Item("clock", _("Clock"), partial(shell.stack.open, ClockSetting(shell, kiosk)), "sun"),
        Item("store", _("Use it in a store"), to_a_store, "lock"),
    ]
    return Menu(shell.host, _("Settings"), items)
