"""An RC522 on the Pi's own SPI, under the same driver as the hub's modules."""

import time
from pathlib import Path

from firmware_protocol.pico.mfrc522 import FIELD_OFF_MS, USUAL_GAIN, Mfrc522
from hardware.ports import SILENT, HardwareError, Reading
from hardware.readers.drivers import reading_of
from hardware.spi import SpiDevice

_HERTZ = 1_000_000


def list_buses() -> list[str]:
    """Bus 10 of a Pi 5 leads to its boot memory, and not to the header."""
    return sorted(map(str, Path("/dev").glob("spidev[0-9].[0-9]")))


class Rc522:
    def __init__(self, path: str, gain: int = USUAL_GAIN) -> None:
        self._bus = SpiDevice(path, _HERTZ)
        self._chip = Mfrc522(self._bus.exchange, _sleep_ms, gain)

    def look(self) -> Reading:
        reading = reading_of(self._chip.look())
        if reading.status == "dead":
            raise HardwareError(SILENT)
        _sleep_ms(FIELD_OFF_MS)
        return reading

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def close(self) -> None:
        self._bus.close()


def _sleep_ms(milliseconds: int) -> None:
    time.sleep(milliseconds / 1000)
