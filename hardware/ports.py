"""What the app needs of lights and buttons, whatever is behind them."""

from typing import Literal, Protocol

Glow = Literal["off", "on", "pulsing", "flashing"]
PHASE_LIGHTS = tuple(f"phase{number}" for number in range(1, 8))
LIGHTS = (*PHASE_LIGHTS, "light", "shadow", "eye")
BUTTONS = ("next", "back", "eye")


class HardwareError(Exception):
    """A device is missing or failed. The message names the fault."""


class Lamps(Protocol):
    def show(self, name: str, glow: Glow) -> None:
        """A light that is not wired is passed over."""

    def close(self) -> None: ...


class Buttons(Protocol):
    def presses(self) -> list[str]:
        """The debounced presses since the last call. It never blocks."""

    def close(self) -> None: ...
