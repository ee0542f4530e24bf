"""A table for a PC: a pad and a board that are emulated, and read through the real drivers."""

from collections.abc import Callable

from companion.devices.tags import VIRTUAL_HUB
from hardware.emulators.cables import MemoryCable
from hardware.emulators.devices import HubDevice, Pn532Device
from hardware.readers.reader import SerialReader

PAD = -1
"""A place, beside the board's antennas."""


def virtual_uid(number: int) -> str:
    return f"04FFFFFFFFFF{number:02X}"


class VirtualTable:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.pad = MemoryCable(Pn532Device(), clock)
        self.board = MemoryCable(HubDevice(name=VIRTUAL_HUB), clock)
        self.readers = [
            SerialReader("pn532", "virtual", clock, self.pad.open),
            SerialReader("hub", "virtual", clock, self.board.open),
        ]

    def place_of(self, uid: str) -> int | None:
        return PAD if uid in self.pad.device.tags else self.board.device.tags.get(uid)

    def move(self, uid: str, place: int | None) -> None:
        self.pad.device.take(uid)
        self.board.device.take(uid)
        if place == PAD:
            self.pad.device.put(uid)
        elif place is not None:
            self.board.device.put(uid, place)

    def pump(self) -> None:
        """Nothing here can block, so it needs no thread."""
        for reader in self.readers:
            reader.pump()
