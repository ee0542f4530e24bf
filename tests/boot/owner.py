"""An owner's finger on the guest, which is judged by the guest's own screen.

A twin of the app runs here, off screen, and takes the same touches. It says where each control is,
and what the guest must show after each touch. Nothing is read from inside the guest's app.
"""

import shutil
import subprocess
import time
from importlib import import_module

from PIL import Image, ImageChops

from companion import VERSION
from companion.devices.computer import Computer
from companion.devices.config import load_config
from companion.kiosk.copies import COMMIT_FILE, PREFIX
from companion.kiosk.updates import version_name
from companion.saves.store import SAVES_FILE, Store
from companion.ui.app.kiosk import leave_the_pins_alone
from tests.ui.kiosk import Kiosk
from tests.ui.table import Table

PATIENCE_SECONDS = 120
BETWEEN_TAPS_SECONDS = 0.9
"""Quicker taps in one place would be taken for a slip."""
UNLIKE_LEVEL, MOST_UNLIKE_PIXELS = 48, 12
"""Two versions of Mesa round a few edges differently. A wrong digit changes about 60 pixels."""


class Owner:
    def __init__(self, guest, window, folder):
        self.guest, self.window, self.folder = guest, window, folder
        self.pictures = guest.folder / "pictures"
        for old in (self.folder, self.pictures):
            shutil.rmtree(old, ignore_errors=True)
            old.mkdir(parents=True)
        self.twin, self.taps, self._scenes = None, 0, set()

    def switch_on(self):
        self.guest.power_on()
        if self.twin:
            self.twin.close()
        self.twin = Kiosk(self.window, Store(self.folder / SAVES_FILE), self.folder, pin=None)
        leave_the_pins_alone(self.twin.records)
        self.twin.rig.config = load_config(self.folder)
        self.twin.shell.run(self.twin.shell.begin)  # With the guest's settings, and not a test's.
        self.learn_the_version()
        self.look(patience=900)
        self.wait_for_the_pictures()
        self.guest.plug_in_devices()

    def learn_the_version(self):
        name = version_name(VERSION, self.guest.sh(f"cat {PREFIX}/{COMMIT_FILE}"))
        for module in ("screens.settings", "kiosk.staff", "kiosk.update"):
            import_module(f"companion.ui.{module}").own_version = lambda: name

    def wait_for_the_pictures(self):
        """The very first start renders those that are missing, slowly under emulation."""
        self.guest.sh("while pgrep -f display[.]gallery >/dev/null; do sleep 5; done", 3600)

    def start_plain_twin(self):
        saves = Store(self.folder / SAVES_FILE)
        self.twin = Table(
            self.window, saves, self.folder, computer=Computer(saves, is_console=True)
        )

    def on_panel(self, x, y):
        across, up = self.twin.shell.stage.on_panel(x, y)
        w, h = self.guest.size
        # The kernel drops a coordinate that repeats, which a real finger's never does.
        tremble = self.taps % 3 - 1
        return round(across * w) + tremble, round((1 - up) * h) + tremble

    def tap(self, *names):
        for name in names:
            self.tap_the_guest(name)
            self.twin.tap(name)
            self.look()

    def tap_the_guest(self, name):
        self.taps += 1
        self.guest.order("tap", *self.on_panel(*self.twin.controls[name].box.centre))

    def keep_a_picture(self, name):
        self.guest.screen().save(self.pictures / f"{name}.png")

    def type(self, digits):
        self.tap(*(f"key-{digit}" for digit in digits))

    def read_qr_codes(self, count=1):
        """From the guest's own screen, with a reader that we did not write."""
        picture, deadline = self.pictures / "codes.png", time.monotonic() + PATIENCE_SECONDS
        while True:
            time.sleep(2)
            self.guest.screen().save(picture)
            read = subprocess.run(
                ["zbarimg", "-q", "--raw", picture], capture_output=True, text=True
            )
            if len(read.stdout.split()) >= count:
                return sorted(read.stdout.split())
            assert time.monotonic() < deadline, f"No QR code is in {picture}"

    def look(self, patience=PATIENCE_SECONDS):
        """Waits until the guest shows what the twin shows."""
        self.twin.finger.wait(2)
        if isinstance(self.twin, Kiosk):
            self.twin.wait_for_the_radio()
        stage, began = self.twin.shell.stage, time.monotonic()
        wanted = Image.frombytes("RGB", stage.panel_size, stage.pixels(), "raw", "RGBX", 0, -1)
        time.sleep(BETWEEN_TAPS_SECONDS)
        while not _is_like(shown := self.guest.screen(), wanted):
            if time.monotonic() - began > patience:
                shown.save(self.pictures / "failure-shown.png")
                wanted.save(self.pictures / "failure-wanted.png")
                raise AssertionError(f"After tap {self.taps}, see failure-*.png in {self.pictures}")
            time.sleep(0.2)
        if (scene := self.twin.shell.stack.top.scene()) not in self._scenes:
            self._scenes.add(scene)
            shown.save(self.pictures / f"{len(self._scenes):02}-{scene}.png")


def _is_like(shown, wanted):
    if shown.size != wanted.size:
        return False
    levels = ImageChops.difference(shown, wanted).convert("L").histogram()
    return sum(levels[UNLIKE_LEVEL:]) <= MOST_UNLIKE_PIXELS
