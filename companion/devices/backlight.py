"""The backlight of a display that has one that Linux can switch, as the Pi's own have."""

import os
from contextlib import suppress
from pathlib import Path

BACKLIGHTS = Path("/sys/class/backlight")
_ON = "0"
_OFF = "4"
"""The kernel's FB_BLANK_UNBLANK and FB_BLANK_POWERDOWN."""


def switch_backlight(*, is_on: bool) -> None:
    """Where it cannot be switched, the screen is only black."""
    for switch in BACKLIGHTS.glob("*/bl_power"):
        with suppress(OSError):
            switch.write_text(_ON if is_on else _OFF)


def has_a_backlight() -> bool:
    return any(os.access(knob, os.W_OK) for knob in BACKLIGHTS.glob("*/brightness"))


def dim_backlight(percent: int) -> None:
    """Never to nothing, or nobody could find the way back."""
    for knob in BACKLIGHTS.glob("*/brightness"):
        with suppress(OSError):
            most = int(knob.with_name("max_brightness").read_text())
            knob.write_text(str(max(1, round(most * percent / 100))))
