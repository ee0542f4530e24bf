"""Putting an installed Ringtable together: at home, or as a store's kiosk."""

import time
from contextlib import suppress
from functools import partial
from typing import Any

from companion.common.errors import Problem
from companion.devices.config import FILE_NAME
from companion.kiosk.watchdog import Watchdog
from companion.saves.store import data_folder
from companion.ui.app.assembly import PLACES, resume_phones, run_shell, start_shell
from companion.ui.display.window import is_console
from companion.ui.kiosk.end_card import EndCard
from companion.ui.kiosk.first_start import FirstStart
from companion.ui.kiosk.home_menu import home_menu
from companion.ui.kiosk.kiosk import Kiosk, KioskVenue
from companion.ui.kiosk.staff import StaffMenu, ask_staff_pin
from companion.ui.kiosk.staff_login import NoPinYet
from companion.ui.kiosk.update import OnTrial, UpdateScreen, tell_of_an_update
from companion.ui.kiosk.visitor import Welcome
from companion.ui.kiosk.wifi import WifiScreen
from companion.ui.screens.home import Home
from companion.ui.screens.touch_test import TouchTest
from companion.ui.shell.screen import Screen
from companion.ui.shell.shell import Places, Shell


def kiosk_places(kiosk: Kiosk) -> Places:
    was_in_a_store = False

    def home(shell: Shell) -> Screen:
        nonlocal was_in_a_store
        if kiosk.venue == "store" and not was_in_a_store:
            shell.change_settings(language=kiosk.settings.language)
        was_in_a_store = kiosk.venue == "store"
        if kiosk.updates.is_on_trial:
            return OnTrial(shell, kiosk, partial(resume_phones, shell))
        if not kiosk.computer.peripherals.is_touch_tested:
            return TouchTest(shell, lambda is_passed: shell.go_home())
        if kiosk.venue is None:
            return FirstStart(shell, kiosk, lambda: shell.stack.open(StaffMenu(shell, kiosk)))
        if kiosk.venue == "home":
            return Home(shell)
        if not kiosk.pin.is_chosen:
            return NoPinYet(shell, kiosk, lambda: shell.stack.open(StaffMenu(shell, kiosk)))
        game, kiosk.end_card_due = kiosk.end_card_due, ""
        return EndCard(shell, kiosk, game) if game else Welcome(shell, kiosk)

    staff, installed = partial(ask_staff_pin, kiosk=kiosk), partial(home_menu, kiosk=kiosk)
    update = partial(UpdateScreen, kiosk=kiosk)
    return PLACES.with_more(
        home=home, staff=staff, installed=installed, wifi=WifiScreen, update=update
    )


def leave_the_pins_alone(kiosk: Kiosk) -> None:
    """Until its owner says what is wired: watching a button takes a twentieth of a core."""
    if kiosk.venue is None and not (data_folder() / FILE_NAME).exists():
        from companion.devices.config_editor import set_wired

        with suppress(Problem):  # A disk that cannot be written has a notice of its own.
            for section in ("lights", "buttons"):
                set_wired(data_folder(), section, is_wired=False)


def run_kiosk(window: Any) -> None:
    kiosk = Kiosk(data_folder(), time.monotonic, is_console=is_console())
    leave_the_pins_alone(kiosk)
    shell = start_shell(window, kiosk_places(kiosk), kiosk.computer, KioskVenue(kiosk))
    shell.run(lambda: tell_of_an_update(shell, kiosk), always_redraws=False)
    try:
        run_shell(window, shell, Watchdog(time.monotonic).ping)
    finally:
        kiosk.computer.light_the_display(is_on=True)
        kiosk.store.close()
