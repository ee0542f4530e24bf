"""What the kiosk's screens share: its records, its machine, and the window to turn."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from companion.core.errors import StoreError
from companion.core.settings import system_language
from companion.core.store import Store
from companion.games import TITLES
from companion.kiosk import counts
from companion.kiosk.settings import FILE_NAME, load_kiosk_settings, save_kiosk_settings
from companion.kiosk.staff_pin import StaffPin
from companion.kiosk.system import Machine
from companion.table.rig import Clock
from companion.ui.shell import Shell


class Counter:
    def __init__(self, window: Any, folder: Path, machine: Machine, clock: Clock) -> None:
        self.window, self.folder, self.machine = window, folder, machine
        self.store = Store(folder / FILE_NAME)
        self.settings = load_kiosk_settings(self.store, system_language())
        self.pin = StaffPin(self.store, clock)
        self.pin.reset_if_asked(folder)
        self.owes_end_card = False

    @property
    def games(self) -> list[str]:
        return [game for game in TITLES if game not in self.settings.hidden_games]

    @property
    def is_quiet(self) -> bool:
        return self.settings.is_quiet(self.machine.now().hour)

    def change(self, **changes: object) -> None:
        changed = replace(self.settings, **changes)
        save_kiosk_settings(self.store, changed)
        self.settings = changed

    def turn_screen(self, shell: Shell) -> None:
        w, h = self.window.system_size
        chosen = self.settings.rotation
        self.window.rotation = 90 * (h > w) if chosen is None else chosen
        shell.stage.size = self.window.size
        shell.stage.touch_turn = self.settings.touch

    def count(self, game: str, stage: counts.Stage) -> None:
        with suppress(StoreError):  # A visitor plays even when the disk is full.
            counts.count(self.store, self.machine.now().date(), game, stage)
