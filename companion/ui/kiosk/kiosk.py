"""What the kiosk's screens share: its records, and the computer that it is installed on."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from companion.common.errors import StoreError
from companion.devices.computer import Computer, Peripherals
from companion.devices.rig import Clock
from companion.devices.settings import system_language
from companion.engine.catalogue import TITLES
from companion.kiosk import counts
from companion.kiosk.pictures import keep_picture, load_pictures
from companion.kiosk.records import open_records, tell_staff
from companion.kiosk.settings import (
    Shelf,
    VenueKind,
    load_kiosk_settings,
    load_venue,
    save_kiosk_settings,
    save_venue,
)
from companion.kiosk.staff_pin import StaffPin
from companion.kiosk.updates import Updates
from companion.ui.shell.services import Venue


class Kiosk:
    def __init__(
        self,
        folder: Path,
        clock: Clock,
        *,
        is_console: bool = False,
        kind: type[Computer] = Computer,
    ) -> None:
        self.store = open_records(folder)
        self.settings = load_kiosk_settings(self.store, system_language())
        self.pictures = load_pictures(self.store)
        self.venue = load_venue(self.store)
        self.pin = StaffPin(self.store, clock)
        usual = Peripherals(self.settings.rotation, self.settings.touch, self.pin.is_chosen)
        self.computer = kind(self.store, is_console=is_console, is_installed=True, usual=usual)
        self.updates = Updates()
        self.end_card_due = ""
        """The game whose demo a visitor has begun."""
        self.computer.light_the_display(is_on=True)  # The app may have ended in the dark.
        if self.pin.is_reset_asked(folder):
            if self.venue:
                self.settle_in(self.venue)
            self.computer.remember(replace(self.computer.peripherals, is_touch_tested=False))
            self.pin.reset(folder)

    def settle_in(self, venue: VenueKind) -> None:
        save_venue(self.store, venue)
        self.venue = venue
        self.store.take_snapshot()

    @property
    def games(self) -> list[str]:
        return [game for game in TITLES if game not in self.settings.hidden_games]

    @property
    def is_quiet(self) -> bool:
        return self.settings.is_quiet(self.computer.now().hour)

    def shelf(self, game: str) -> Shelf:
        return self.settings.shelves.get(game, Shelf())

    def change(self, **changes: object) -> None:
        changed = replace(self.settings, **changes)
        save_kiosk_settings(self.store, changed)
        self.settings = changed
        self.store.take_snapshot()

    def change_picture(self, name: str, data: bytes | None) -> None:
        keep_picture(self.store, name, data)
        self.pictures = load_pictures(self.store)
        self.store.take_snapshot()

    def count(self, game: str, stage: counts.Stage) -> None:
        with suppress(StoreError):  # A visitor plays even when the disk is full.
            counts.count(self.store, self.computer.now().date(), game, stage)


class KioskVenue(Venue):
    def __init__(self, kiosk: Kiosk) -> None:
        self._kiosk = kiosk

    @property
    def is_kiosk(self) -> bool:
        return self._kiosk.venue == "store"

    @property
    def allows_phones(self) -> bool:
        is_allowed = self._kiosk.venue == "home" or self._kiosk.settings.allows_phones
        return is_allowed and not self._kiosk.updates.is_on_trial

    def tell_staff(self, text: str) -> None:
        tell_staff(self._kiosk.store, text)
