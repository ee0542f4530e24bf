"""Lights and buttons on GPIO pins, through gpiozero."""

import contextlib
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from gpiozero import LED, PWMLED, DigitalInputDevice

from hardware.debounce import Debouncer
from hardware.ports import Glow, HardwareError

_DEVICES = Path("/dev")
_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_MOST_EDGES = 1024
_LEVELS_SECONDS = 0.1


@contextlib.contextmanager
def _named_fault(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The backends share no base class, not even OSError.
        raise HardwareError(f"{what}: {error or type(error).__name__}") from error


def open_pins(backend: str, chip: int | None, writable_folder: Path) -> Any:
    """A gpiozero pin factory, of that backend and of no other."""
    with _named_fault(backend):
        if backend == "mock":
            from gpiozero.pins.mock import MockFactory, MockPWMPin

            return MockFactory(pin_class=MockPWMPin)
        if backend == "rpigpio":
            from gpiozero.pins.rpigpio import RPiGPIOFactory

            return RPiGPIOFactory()
        # Importing lgpio makes a FIFO in the working directory.
        with contextlib.chdir(writable_folder):
            from gpiozero.pins.lgpio import LGPIOFactory

            return LGPIOFactory(chip=header_chip() if chip is None else chip)


def header_chip() -> int | None:
    """The header is chip 0, 4 or 15, by kernel, so it is known by its label."""
    import lgpio

    for path in sorted(_DEVICES.glob("gpiochip*")):
        number = int(path.name.removeprefix("gpiochip"))
        with contextlib.suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            *_details, label = lgpio.gpio_get_chip_info(handle)
            lgpio.gpiochip_close(handle)
            if label in _HEADER_LABELS:
                return number
    return None


class GpioLamps:
    def __init__(self, factory: Any, pins: Mapping[str, int]) -> None:
        self._leds = {}
        self._glows: dict[str, Glow] = {}
        for name, pin in pins.items():
            with _named_fault(f"GPIO {pin}"):
                self._leds[name] = (PWMLED if name == "eye" else LED)(pin, pin_factory=factory)

    def show(self, name: str, glow: Glow) -> None:
        if name not in self._leds or self._glows.get(name) == glow:
            return
        led = self._leds[name]
        with _named_fault(name):
            if glow == "pulsing":
                led.pulse(fade_in_time=0.7, fade_out_time=0.7)
            elif glow == "flashing":
                led.blink(on_time=0.2, off_time=0.2)
            else:
                led.value = glow == "on"
        self._glows[name] = glow

    def close(self) -> None:
        for led in self._leds.values():
            led.close()


class GpioButtons:
    """Each button joins its pin to ground. `on_change` is called on the backend's thread."""

    def __init__(
        self,
        factory: Any,
        pins: Mapping[str, int],
        clock: Callable[[], float] = time.monotonic,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self._clock, self._on_change = clock, on_change
        self._edges: deque[tuple[str, bool, float]] = deque(maxlen=_MOST_EDGES)
        self._read_at = float("-inf")
        self._buttons = {}
        self._debouncers = {}
        for name, pin in pins.items():
            with _named_fault(f"GPIO {pin}"):
                # gpiozero's Button would add a thread, which wakes ten times a second.
                button = DigitalInputDevice(pin, pull_up=True, pin_factory=factory)
                self._buttons[name] = button
                self._debouncers[name] = Debouncer(is_down=button.is_active)
                button.when_activated = partial(self._note_edge, name, True)
                button.when_deactivated = partial(self._note_edge, name, False)

    def presses(self) -> list[str]:
        """Edges catch a press made while the app was busy; levels make up for a lost edge."""
        seen = [self._edges.popleft() for _edge in range(len(self._edges))]
        now = self._clock()
        is_steady = all(debouncer.is_steady for debouncer in self._debouncers.values())
        if not seen and is_steady and now - self._read_at < _LEVELS_SECONDS:
            return []
        self._read_at = now
        with _named_fault("buttons"):
            seen += [(name, button.is_active, now) for name, button in self._buttons.items()]
        return [name for name, is_down, when in seen if self._debouncers[name].see(is_down, when)]

    def close(self) -> None:
        for button in self._buttons.values():
            button.close()

    def _note_edge(self, name: str, is_down: bool) -> None:
        # One exception would end lgpio's only callback thread, so this does little.
        self._edges.append((name, is_down, self._clock()))
        self._on_change()
