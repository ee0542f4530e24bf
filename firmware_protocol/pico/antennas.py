"""Up to 48 MFRC522 modules on one SPI bus, behind banks of 16-way multiplexers."""

from firmware_protocol import hub
from firmware_protocol.pico.mfrc522 import Mfrc522, ReadError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

BANK = 16


class Antennas:
    """Pins and SPI are as in MicroPython's `machine`. A bank is enabled by a low pin."""

    def __init__(
        self,
        spi: "Any",
        chip_select: "Any",
        address_pins: "Sequence[Any]",
        bank_pins: "Sequence[Any]",
        sleep_ms: "Callable[[int], None]",
    ) -> None:
        self._spi = spi
        self._chip_select = chip_select
        self._address_pins = address_pins
        self._bank_pins = bank_pins
        self._chip = Mfrc522(self._exchange, sleep_ms)
        chip_select.value(1)

    def read(self, antenna: int) -> "list[str] | str":
        """A dead module is tested again at every sweep, and never holds up the others."""
        self._switch_to(antenna)
        if not self._chip.is_ready() and not self._chip.self_test():
            return hub.DEAD
        try:
            uids = self._chip.list_tags(hub.MAX_TAGS)
        except ReadError:
            return hub.UNKNOWN
        # A module that failed midway would read as empty.
        return [uid.hex().upper() for uid in uids] if self._chip.is_ready() else hub.UNKNOWN

    def _switch_to(self, antenna: int) -> None:
        for pin in self._bank_pins:
            pin.value(1)
        for bit, pin in enumerate(self._address_pins):
            pin.value(antenna >> bit & 1)
        self._bank_pins[antenna // BANK].value(0)

    def _exchange(self, sent: bytes) -> bytes:
        received = bytearray(len(sent))
        self._chip_select.value(0)
        self._spi.write_readinto(sent, received)
        self._chip_select.value(1)
        return bytes(received)
