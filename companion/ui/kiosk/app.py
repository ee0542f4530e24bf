"""Putting the kiosk together."""

import signal
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from companion.core.store import data_folder
from companion.kiosk.system import Machine, Watchdog
from companion.ui.app import PLACES, run_shell, start_shell
from companion.ui.kiosk.counter import Counter
from companion.ui.kiosk.door import FirstStart
from companion.ui.kiosk.staff import StaffMenu, ask_staff_pin
from companion.ui.kiosk.visitor import EndCard, Welcome
from companion.ui.shell import Screen, Shell


def kiosk_places(counter: Counter) -> dict[str, Callable[[Shell], Screen]]:
    def home(shell: Shell) -> Screen:
        if not shell.is_kiosk:
            shell.is_kiosk = True
            shell.change_settings(language=counter.settings.language)
            counter.turn_screen(shell)
        if not counter.pin.is_chosen:
            return FirstStart(shell, counter, lambda: shell.open(StaffMenu(shell, counter)))
        is_owed, counter.owes_end_card = counter.owes_end_card, False
        return (EndCard if is_owed else Welcome)(shell, counter)

    return PLACES | {"home": home, "staff": partial(ask_staff_pin, counter=counter)}


def run_kiosk(window: Any) -> None:
    from kivy.base import stopTouchApp
    from kivy.clock import Clock

    counter = Counter(window, data_folder(), Machine(stopTouchApp), time.monotonic)
    shell, watchdog = start_shell(window, kiosk_places(counter)), Watchdog(time.monotonic)
    # SDL would turn systemd's stop into a request to close, and those are refused.
    signal.signal(
        signal.SIGTERM, lambda number, frame: Clock.schedule_once(lambda _seconds: stopTouchApp())
    )
    window.bind(on_request_close=lambda *args, **details: True)
    Clock.schedule_interval(lambda _seconds: watchdog.ping(), 0.1)
    try:
        run_shell(window, shell)
    finally:
        counter.store.close()
