"""The table's devices as one thing. Whatever fails, the game goes on by touch."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from companion.common.errors import Problem
from companion.common.words import N_, _
from companion.devices.config import Config, ConfigError, ReaderPort, StripPort, load_config
from companion.devices.strip_feeder import StripFeeder
from companion.devices.strip_picture import StripPicture
from companion.engine.game import Lights
from hardware.mocks import MockButtons, MockLamps
from hardware.ports import PHASE_LIGHTS, Buttons, Glow, HardwareError, Lamps, Reader, ReaderEvent
from hardware.readers.keys import PassedKeys, is_device
from hardware.readers.reader import SerialReader

if TYPE_CHECKING:
    from companion.devices.virtual import VirtualTable

Clock = Callable[[], float]
_GPIO_FAULT = N_("Lights and buttons are off ({cause}). Play by touch, and run “ringtable doctor”.")


def glows(lights: Lights) -> dict[str, Glow]:
    lit = {lights.side, f"phase{lights.phase}"}
    steady: dict[str, Glow] = {
        name: "on" if name in lit else "off" for name in (*PHASE_LIGHTS, "light", "shadow")
    }
    return steady | {"eye": lights.eye}


def reader_notice(reader: Reader) -> str:
    if reader.fault:
        return _(
            "The reader {reader} is offline ({cause}). Check its cable; touch works meanwhile.",
            reader=reader.name,
            cause=reader.fault,
        )
    dead = [str(antenna) for antenna, seen in enumerate(reader.sweep) if seen.status == "dead"]
    if not dead:
        return ""
    return _(
        "These antennas of {reader} are dead: {dead}.", reader=reader.name, dead=", ".join(dead)
    )


def strip_notice(strip: StripFeeder | None) -> str:
    if not strip or not strip.fault:
        return ""
    return _("The light strip is off ({cause}). Check its cable.", cause=strip.fault)


def is_raspberry_pi() -> bool:
    try:
        return b"Raspberry Pi" in Path("/proc/device-tree/model").read_bytes()
    except OSError:
        return False


def make_reader(
    reader: ReaderPort,
    keys: PassedKeys,
    clock: Clock = time.monotonic,
    on_change: Callable[[], object] = lambda: None,
) -> SerialReader:
    """`keys` serve a reader that types, unless its own device is named."""
    if reader.kind == "keyboard" and not is_device(reader.port):
        return SerialReader(reader.kind, reader.port, clock, lambda: keys, on_change=on_change)
    return SerialReader(reader.kind, reader.port, clock, gain=reader.gain, on_change=on_change)


class Rig:
    """It starts with mocks, and `connect` puts real devices in their place."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.clock = clock
        self.config = Config()
        self.lamps: Lamps = MockLamps()
        self.buttons: Buttons = MockButtons()
        self.pins: Any = None
        self.readers: list[Reader] = []
        self.strip_picture = StripPicture(clock)
        self.strip: StripFeeder | None = None
        self.virtual: VirtualTable | None = None
        self.faults: list[Problem] = []
        self.wake_up = threading.Event()
        """Set when a button or a tag has moved, or a phone has spoken, to wake the loop."""
        self._keys = PassedKeys()

    def connect(self, folder: Path) -> None:
        """It may be called again, once the configuration has changed."""
        self.close()
        self.lamps, self.buttons, self.pins, self.faults = MockLamps(), MockButtons(), None, []
        self.readers = list(self.virtual.readers) if self.virtual else []
        try:
            self.config = load_config(folder)
        except ConfigError as error:
            self.faults.append(error)
            return
        backend = self.config.backend or ("lgpio" if is_raspberry_pi() else "none")
        if backend != "none":
            self.connect_gpio(backend, folder)
        self.readers += [
            make_reader(reader, self._keys, self.clock, self.wake_up.set).start()
            for reader in self.config.readers
        ]
        self.connect_strip(self.config.strip)

    def connect_strip(self, wiring: StripPort | None) -> None:
        """No port is opened again without need, since that can restart the board behind it."""
        self.config = replace(self.config, strip=wiring)
        if self.strip and not (wiring and self.strip.adjust(wiring)):
            self.strip.close()
            self.strip = None
        if wiring and not self.strip:
            self.strip = StripFeeder(wiring, self.strip_picture).start()

    def pass_on_keys(self, burst: str) -> None:
        """A tag that was typed into the window. With no such reader set up, it is dropped."""
        if any(r.kind == "keyboard" and not is_device(r.port) for r in self.config.readers):
            self._keys.put(burst)

    def set_virtual(self, is_on: bool) -> None:
        if self.virtual and not is_on:
            self.readers = [reader for reader in self.readers if reader not in self.virtual.readers]
            self.virtual = None
        elif is_on and not self.virtual:
            from companion.devices.virtual import VirtualTable

            self.virtual = VirtualTable(self.clock)
            self.readers += self.virtual.readers

    def reader_events(self) -> list[ReaderEvent]:
        if self.virtual:
            self.virtual.pump()
        return [event for reader in self.readers for event in reader.events()]

    def connect_gpio(self, backend: str, folder: Path) -> None:
        from hardware import gpio  # Slow to import, and most PCs never need it.

        try:
            self.pins = gpio.open_pins(backend, self.config.chip, folder)
            self.lamps = gpio.GpioLamps(self.pins, self.config.lights)
            self.buttons = gpio.GpioButtons(
                self.pins, self.config.buttons, self.clock, self.wake_up.set
            )
        except HardwareError as error:
            self.faults.append(Problem(_GPIO_FAULT, cause=error))

    def notices(self) -> list[str]:
        offline = (*map(reader_notice, self.readers), strip_notice(self.strip))
        return [*map(str, self.faults), *filter(None, offline)]

    def show(self, lights: Lights) -> None:
        try:
            for name, glow in glows(lights).items():
                self.lamps.show(name, glow)
        except HardwareError as error:
            self.lamps = MockLamps()
            self.faults.append(Problem(_GPIO_FAULT, cause=error))

    def presses(self) -> list[str]:
        try:
            return self.buttons.presses()
        except HardwareError as error:
            self.buttons = MockButtons()
            self.faults.append(Problem(_GPIO_FAULT, cause=error))
            return []

    def close(self) -> None:
        for reader in self.readers:
            reader.close()
        if self.strip:
            self.strip.close()
        self.strip = None
        self.lamps.close()
        self.buttons.close()
        if self.pins:
            self.pins.close()
