"""The table's devices as one thing. Whatever fails, the game goes on by touch."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.core.errors import Problem
from companion.core.game import Lights
from companion.core.words import N_
from companion.table.config import Config, ConfigError, load_config
from hardware.mocks import MockButtons, MockLamps
from hardware.ports import PHASE_LIGHTS, Buttons, Glow, HardwareError, Lamps

Clock = Callable[[], float]
_GPIO_FAULT = N_("Lights and buttons are off ({cause}). Play by touch, and run “ringtable doctor”.")


def glows(lights: Lights) -> dict[str, Glow]:
    lit = {lights.side, f"phase{lights.phase}"}
    steady: dict[str, Glow] = {
        name: "on" if name in lit else "off" for name in (*PHASE_LIGHTS, "light", "shadow")
    }
    return steady | {"eye": lights.eye}


def is_raspberry_pi() -> bool:
    try:
        return b"Raspberry Pi" in Path("/proc/device-tree/model").read_bytes()
    except OSError:
        return False


class Rig:
    """It starts with mocks, and `connect` puts real devices in their place."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.clock = clock
        self.config = Config()
        self.lamps: Lamps = MockLamps()
        self.buttons: Buttons = MockButtons()
        self.pins: Any = None
        self.faults: list[Problem] = []

    def connect(self, folder: Path) -> None:
        try:
            self.config = load_config(folder)
        except ConfigError as error:
            self.faults.append(error)
            return
        backend = self.config.backend or ("lgpio" if is_raspberry_pi() else "none")
        if backend != "none":
            self.connect_gpio(backend, folder)

    def connect_gpio(self, backend: str, folder: Path) -> None:
        from hardware import gpio  # Slow to import, and most PCs never need it.

        try:
            self.pins = gpio.open_pins(backend, self.config.chip, folder)
            self.lamps = gpio.GpioLamps(self.pins, self.config.lights)
            self.buttons = gpio.GpioButtons(self.pins, self.config.buttons, self.clock)
        except HardwareError as error:
            self.faults.append(Problem(_GPIO_FAULT, cause=error))

    def notices(self) -> list[str]:
        return [str(fault) for fault in self.faults]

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
        self.lamps.close()
        self.buttons.close()
        if self.pins:
            self.pins.close()
