"""Sends a strip its frames, from a thread of its own. A pulled cable stops nothing."""

import threading
from collections.abc import Callable, Sequence

from companion.devices.config import StripPort
from companion.devices.strip_picture import StripPicture
from firmware_protocol.strips import Pixel
from hardware.ports import HardwareError, Strip
from hardware.strips import open_strip

_FRAME_SECONDS = 1 / 25
_REST_SECONDS = 1.0
"""WLED gives a silent line up after 2.5 s. A strip that has gone is looked for as often."""
_MILLIAMPS_A_CHANNEL = 20
_MILLIAMPS_WHEN_DARK = 1
_GAMMA = 2.2


def as_wired(pixels: Sequence[Pixel], wiring: StripPort) -> list[Pixel]:
    """The eye's levels become the LEDs', within the brightness and the limit on current."""
    levels = [[(level / 255) ** _GAMMA * wiring.brightness / 100 for level in p] for p in pixels]
    wanted = sum(map(sum, levels)) * _MILLIAMPS_A_CHANNEL
    allowed = max(0, wiring.milliamps - len(pixels) * _MILLIAMPS_WHEN_DARK)
    scale = 255 * min(1, allowed / wanted) if wanted else 0
    wired = [(int(r * scale), int(g * scale), int(b * scale)) for r, g, b in levels]
    return wired[::-1] if wiring.reversed else wired


class StripFeeder:
    def __init__(
        self,
        wiring: StripPort,
        picture: StripPicture,
        opener: Callable[[str, str, int], Strip] = open_strip,
    ) -> None:
        self.wiring, self._picture, self._open = wiring, picture, opener
        self.fault, self.is_tried = "", False
        self._strip: Strip | None = None
        self._woken, self._is_closing = threading.Event(), False
        self._thread = threading.Thread(target=self._run, name="strip", daemon=True)
        picture.on_change = self._woken.set

    def start(self) -> "StripFeeder":
        self._thread.start()
        return self

    def adjust(self, wiring: StripPort) -> bool:
        """False if it is another strip, or another length."""
        old = self.wiring
        is_the_same = (wiring.kind, wiring.port, wiring.leds) == (old.kind, old.port, old.leds)
        if is_the_same:
            self.wiring = wiring
            self._woken.set()
        return is_the_same

    def feed(self) -> None:
        wiring = self.wiring
        pixels = as_wired(self._picture.frame(wiring.leds), wiring)
        try:
            self._strip = self._strip or self._open(wiring.kind, wiring.port, wiring.leds)
            self._strip.show(pixels)
            self.fault = ""
        except HardwareError as error:
            self.fault = str(error)
            self._let_go()
        self.is_tried = True

    def close(self) -> None:
        self._is_closing = True
        self._woken.set()
        if self._thread.is_alive():
            self._thread.join()
        self._let_go()

    def _run(self) -> None:
        while not self._is_closing:
            is_moving = self._picture.is_moving  # Asked first, so that the last frame is sent too.
            self.feed()
            self._woken.wait(_FRAME_SECONDS if is_moving and self._strip else _REST_SECONDS)
            self._woken.clear()

    def _let_go(self) -> None:
        strip, self._strip = self._strip, None
        if strip:
            strip.close()
