"""One device on the Pi's own SPI."""

import re

from hardware.ports import HardwareError


def bus_of(path: str) -> tuple[int, int] | None:
    named = re.fullmatch(r"(?:/dev/spidev)?(\d{1,2})\.(\d)", path)
    return (int(named[1]), int(named[2])) if named else None


class SpiDevice:
    def __init__(self, path: str, hertz: int) -> None:
        if not (numbers := bus_of(path)):
            raise HardwareError("its port is written as /dev/spidev0.0")
        try:
            import spidev
        except ImportError as error:
            raise HardwareError(str(error)) from error
        self._bus = spidev.SpiDev()
        try:
            self._bus.open(*numbers)
            self._bus.max_speed_hz, self._bus.mode = hertz, 0
        except OSError as error:
            self._bus.close()
            raise HardwareError(error.strerror) from error

    def exchange(self, sent: bytes) -> bytes:
        try:
            return bytes(self._bus.xfer2(list(sent)))
        except OSError as error:
            raise HardwareError(error.strerror) from error

    def close(self) -> None:
        self._bus.close()
