"""A WLED strip, as far as Adalight frames go."""

from collections.abc import Callable

from firmware_protocol.strips import AdalightDecoder, Pixel
from hardware.emulators.devices import Device


class WledDevice(Device):
    def __init__(self, on_change: Callable[[list[Pixel]], object] = lambda pixels: None) -> None:
        super().__init__()
        self.pixels: list[Pixel] = []
        self._on_change = on_change
        self._decoder = AdalightDecoder()

    def _boot(self) -> None:
        self.pixels, self._decoder = [], AdalightDecoder()

    def _run(self, received: bytes, now: float) -> None:
        for pixels in self._decoder.feed(received):
            if pixels != self.pixels:
                self.pixels = pixels
                self._on_change(pixels)
