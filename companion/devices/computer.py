"""The computer as the screens see it, with what its owner has said of its display and sound."""

import os
import sys
import time
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from companion.common.errors import Problem, StoreError
from companion.common.files import written
from companion.common.progress import GivenUp, Report
from companion.common.words import N_
from companion.devices.backlight import dim_backlight, has_a_backlight, switch_backlight
from companion.devices.orientation import TouchTurn
from companion.devices.sound_cards import sound_cards
from companion.devices.sticks import mounted_sticks
from companion.devices.systemd import ask_systemd
from companion.devices.wifi import Wifi
from companion.engine.game import Frozen
from companion.saves.store import Store

SHUT_DOWN_FILE = "shut-down"


class Peripherals(Frozen, frozen=True):
    rotation: int | None = None
    """None turns an upright console on its side."""
    touch: TouchTurn = TouchTurn()
    is_touch_tested: bool = False
    sound_card: str = ""
    """Empty for the system's default."""
    brightness: int | None = None
    """In percent. None leaves it as the system has it."""


class Computer:
    def __init__(
        self,
        store: Store,
        *,
        is_console: bool = False,
        is_installed: bool = False,
        usual: Peripherals | None = None,
    ) -> None:
        self.store = store
        self.is_console = is_console
        """There is no desktop: no close button, and no mixer."""
        self.is_installed = is_installed
        """It boots into Ringtable, so there is nothing to quit to."""
        self.is_running = True
        self.peripherals = usual or Peripherals()
        with suppress(StoreError):  # The touch test can find them again.
            stored = store.read("settings", "peripherals", Peripherals)
            self.peripherals = stored or self.peripherals

    @property
    def is_a_service(self) -> bool:
        """It runs under the installer's unit, with its rights to the network and to updates."""
        return self.is_installed and "RINGTABLE_IS_A_SERVICE" in os.environ

    @cached_property
    def wifi(self) -> Wifi:
        from companion.devices.network_manager import NetworkManager

        return NetworkManager()

    def remember(self, peripherals: Peripherals) -> None:
        """They hold for this run even if they cannot be saved."""
        self.peripherals = peripherals
        self.store.write("settings", "peripherals", peripherals)

    def sticks(self) -> list[Path]:
        return mounted_sticks()

    def sound_cards(self) -> dict[str, str]:
        return sound_cards() if self.is_console else {}

    def light_the_display(self, *, is_on: bool) -> None:
        if self.is_console:
            switch_backlight(is_on=is_on)

    def can_dim(self) -> bool:
        return self.is_console and has_a_backlight()

    def dim_the_display(self) -> None:
        if self.is_console and self.peripherals.brightness:
            dim_backlight(self.peripherals.brightness)

    def time_zone(self) -> str:
        return os.path.realpath("/etc/localtime").partition("/zoneinfo/")[2]

    def set_region(self, country: str, zone: str, report: Report) -> None:
        earlier = self.time_zone()
        self._set_time_zone(zone)
        try:
            report(1)
        except GivenUp:
            self._set_time_zone(earlier or "UTC")
            raise
        ask_systemd("systemctl", "start", f"ringtable-country@{country}.service")

    def _set_time_zone(self, zone: str) -> None:
        ask_systemd("timedatectl", "set-timezone", zone)
        if sys.platform != "win32":
            time.tzset()

    def now(self) -> datetime:
        return datetime.now()

    def set_clock(self, moment: datetime) -> None:
        if sys.platform == "linux":
            with suppress(OSError):
                time.clock_settime(time.CLOCK_REALTIME, moment.timestamp())
                return
        raise Problem(N_("Only an installed kiosk may set the clock. Use the system’s settings."))

    def quit(self) -> None:
        self.is_running = False

    def shut_down(self) -> None:
        """The app has no right to cut the power. Its unit does, on finding this file."""
        if folder := os.environ.get("RUNTIME_DIRECTORY"):
            with written(mark := Path(folder) / SHUT_DOWN_FILE):
                mark.touch()
        self.quit()
