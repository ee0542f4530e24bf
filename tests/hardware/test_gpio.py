import os
import sys
from types import SimpleNamespace

import pytest

from hardware.gpio import GpioButtons, GpioLamps, open_pins
from hardware.ports import HardwareError


@pytest.fixture
def pins(tmp_path):
    factory = open_pins("mock", None, tmp_path)
    yield factory
    factory.close()


class Bench:
    def __init__(self, pins):
        self.now = 1.0
        self.pin = pins.pin(25)
        self.buttons = GpioButtons(pins, {"next": 25}, lambda: self.now)

    def hold(self, is_down, milliseconds):
        (self.pin.drive_low if is_down else self.pin.drive_high)()
        self.now += milliseconds / 1000

    def bounce_then_hold(self, is_down, milliseconds):
        for level in (is_down, not is_down) * 3:
            self.hold(level, 1)
        self.hold(is_down, milliseconds)


def test_a_bouncing_press_counts_once(pins):
    bench = Bench(pins)

    bench.bounce_then_hold(True, 30)

    assert bench.buttons.presses() == ["next"]
    bench.bounce_then_hold(False, 30)
    assert bench.buttons.presses() == []


def test_debouncing_does_not_lose_the_next_press(pins):
    """gpiozero#1039. Both presses also fall while the app is too busy to look."""
    bench = Bench(pins)

    for is_down in (True, False, True, False):
        bench.bounce_then_hold(is_down, 30)

    assert bench.buttons.presses() == ["next", "next"]


def test_a_spike_is_no_press(pins):
    bench = Bench(pins)

    bench.hold(True, 3)
    bench.hold(False, 100)

    assert bench.buttons.presses() == []


def test_a_button_held_down_from_the_start_is_no_press(pins, mocker):
    mocker.patch("gpiozero.DigitalInputDevice.is_active", True)
    bench = Bench(pins)

    bench.now += 1

    assert bench.buttons.presses() == []


def test_lamps_drive_their_pins_and_pass_over_those_left_out(pins):
    lamps = GpioLamps(pins, {"phase1": 4})

    lamps.show("phase1", "on")
    lamps.show("phase2", "on")

    assert pins.pin(4).state == 1


def test_a_pin_in_use_is_named(pins):
    with pytest.raises(HardwareError, match="GPIO 4"):
        GpioLamps(pins, {"phase1": 4, "phase2": 4})


def test_lgpio_is_opened_on_the_chosen_chip_from_a_writable_folder(tmp_path, mocker):
    """gpiozero#1130: it works in a shell, and fails under systemd."""
    lgpio = SimpleNamespace(LGPIOFactory=lambda chip: (chip, os.path.realpath(".")))
    mocker.patch.dict(sys.modules, {"gpiozero.pins.lgpio": lgpio})

    assert open_pins("lgpio", 4, tmp_path) == (4, str(tmp_path.resolve()))


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({10: None, 11: "gpio-brcmstb@107d517c00", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_header_is_found_by_its_label(tmp_path, mocker, labels, header):
    """Adafruit_Blinka#1119. A chip with no label here cannot be opened."""

    def gpiochip_open(number):
        if not labels[number]:
            raise OSError("can not open gpiochip")
        return number

    lgpio = SimpleNamespace(
        error=OSError,
        gpiochip_open=gpiochip_open,
        gpio_get_chip_info=lambda number: [0, 54, f"gpiochip{number}", labels[number]],
        gpiochip_close=lambda number: 0,
    )
    factory = SimpleNamespace(LGPIOFactory=lambda chip: chip)
    mocker.patch.dict(sys.modules, {"lgpio": lgpio, "gpiozero.pins.lgpio": factory})
    mocker.patch("hardware.gpio._DEVICES", tmp_path)
    for number in labels:
        (tmp_path / f"gpiochip{number}").touch()

    assert open_pins("lgpio", None, tmp_path) == header
