"""Light strips: WLED on a serial port, and bare WS2812s on SPI."""

from collections.abc import Sequence
from contextlib import suppress

from firmware_protocol import strips
from firmware_protocol.strips import Pixel
from hardware.ports import HardwareError, Strip
from hardware.readers.serial_port import SerialPort
from hardware.spi import SpiDevice

MOST_LEDS = {"wled": 300, "ws2812": 160}
"""A frame must fit the serial line's patience, or spidev's usual buffer of 4,096 bytes."""
_DARK = (0, 0, 0)


class Wled:
    def __init__(self, port: str, leds: int) -> None:
        self._port, self._leds = SerialPort(port, strips.ADALIGHT_BAUD), leds

    def show(self, pixels: Sequence[Pixel]) -> None:
        self._port.write(strips.adalight(pixels))

    def close(self) -> None:
        with suppress(HardwareError):
            self._port.write(b'{"on":false}\n')  # Or its own effects return after 2.5 s.
            self.show([_DARK] * self._leds)
        self._port.close()


class Ws2812:
    def __init__(self, port: str, leds: int) -> None:
        self._bus, self._leds = SpiDevice(port, strips.WS2812_HERTZ), leds

    def show(self, pixels: Sequence[Pixel]) -> None:
        self._bus.exchange(strips.ws2812(pixels))

    def close(self) -> None:
        with suppress(HardwareError):
            self.show([_DARK] * self._leds)
        self._bus.close()


def open_strip(kind: str, port: str, leds: int) -> Strip:
    return Wled(port, leds) if kind == "wled" else Ws2812(port, leds)
