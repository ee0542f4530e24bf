"""A kiosk for tests, on a machine whose clock and power are only recorded."""

from datetime import datetime

from companion.ui.guide import Guide
from companion.ui.kiosk.app import kiosk_places
from companion.ui.kiosk.attract import Attract
from companion.ui.kiosk.counter import Counter
from tests.ui.table import Table

PIN = "481516"


class FakeMachine:
    def __init__(self):
        self.moment, self.is_on = datetime(2027, 1, 31, 14, 0), True

    def now(self):
        return self.moment

    def set_clock(self, moment):
        self.moment = moment

    def shut_down(self):
        self.is_on = False


class Kiosk(Table):
    def __init__(self, window, store, folder, pin=PIN):
        from companion.ui.finger import SteppedClock

        self.machine, clock = FakeMachine(), SteppedClock()
        self.counter = Counter(window, folder, self.machine, clock)
        if pin:
            self.counter.pin.choose(pin)
        super().__init__(window, store, folder, kiosk_places(self.counter), clock)
        self.finger.wait(0)

    @property
    def attract(self):
        return next((s for s in self.shell.stack if isinstance(s, Attract)), None)

    def unlock(self, pin=PIN):
        self.tap("staff")
        self.type(pin)

    def pass_time(self, seconds):
        for _second in range(seconds):
            self.finger.wait(1)
        self.check_layout()

    def touch(self, x=400, y=240):
        self.finger.press_at(x, y)
        self.finger.lift()
        self.finger.wait(0.5)

    def close(self):
        self.shell.go_home()
        self.rig.close()
        self.counter.store.close()
        self.counter.window.rotation = 0


def guide_of(table):
    return next((screen for screen in table.shell.stack if isinstance(screen, Guide)), None)


def live_controls(table):
    return sorted(table.controls.keys() - {"leave", "language"})
