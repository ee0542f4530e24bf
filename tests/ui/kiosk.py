"""A kiosk for tests, on a machine whose clock and power are only recorded."""

from datetime import datetime
from functools import cached_property

from msgspec.structs import replace

from companion.devices.computer import Computer
from companion.ui.app.kiosk import kiosk_places
from companion.ui.frame.guide import Guide
from companion.ui.kiosk import kiosk
from companion.ui.kiosk.attract import Attract
from companion.ui.kiosk.wifi import WifiScreen
from companion.ui.shell.finger import SteppedClock
from tests.ui.fake_wifi import FakeWifi
from tests.ui.table import Table
from tests.waiting import wait_until

PIN = "481516"
UP_TO_THE_VENUE = ("speak-en", "country", "initial-F", "country-FR", "next", "next")
"""The first start, after its touch test."""


class FakeComputer(Computer):
    moment, is_on = datetime(2027, 1, 31, 14, 0), True
    plugged_in = ()
    cards = ()
    is_a_service, zone, country = True, "Etc/UTC", ""

    @cached_property
    def wifi(self):
        return FakeWifi()

    def time_zone(self):
        return self.zone

    def set_region(self, country, zone, report):
        report(1)
        self.country, self.zone, self.wifi.is_blocked = country, zone, False

    def now(self):
        return self.moment

    def set_clock(self, moment):
        self.moment = moment

    def sticks(self):
        return list(self.plugged_in)

    def sound_cards(self):
        return dict(self.cards)

    def light_the_display(self, *, is_on):
        self.is_lit = is_on

    def shut_down(self):
        self.is_on = False


class Kiosk(Table):
    def __init__(self, window, store, folder, pin=PIN):
        clock = SteppedClock()
        self.records = kiosk.Kiosk(folder, clock, is_console=True, kind=FakeComputer)
        self.machine = self.records.computer
        if pin:
            self.records.pin.choose(pin)
            self.records.settle_in("store")
            self.machine.remember(replace(self.machine.peripherals, is_touch_tested=True))
        super().__init__(
            window,
            store,
            folder,
            kiosk_places(self.records),
            clock,
            self.machine,
            kiosk.KioskVenue(self.records),
        )
        self.finger.wait(0)

    @property
    def attract(self):
        return next((s for s in self.shell.stack if isinstance(s, Attract)), None)

    def unlock(self, pin=PIN):
        self.tap("staff")
        self.type(pin)

    def wait_for_the_radio(self):
        if screen := self.shell.stack.find(WifiScreen):
            wait_until(lambda: self.finger.wait(0) or not screen.is_looking)
            self.check_layout()

    def pass_time(self, seconds):
        for _second in range(seconds):
            self.finger.wait(1)
        self.check_layout()

    def close(self):
        if self.shell.services.phones:
            self.shell.services.phones.close()
        self.shell.go_home()
        self.rig.close()
        self.records.store.close()
        self.shell.stage.rotate(0)


def guide_of(table):
    return next((screen for screen in table.shell.stack if isinstance(screen, Guide)), None)


def live_controls(table):
    return sorted(table.controls.keys() - {"leave", "language"})
