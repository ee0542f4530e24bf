"""What a strip of any length shows at a moment."""

import math
import threading
from collections.abc import Callable
from typing import NamedTuple

from companion.engine.signals import WHITE, Flourish, Look
from firmware_protocol.strips import Pixel

FADE_SECONDS = 0.4
"""No change follows another sooner, so nothing flashes three times a second."""
FLOURISH_SECONDS = 2.0
_GROUND_SHARE = 0.35
_END_SHARE = 0.1
_SWEEP_WIDTH = 0.2


class _Showing(NamedTuple):
    look: Look
    flourish: Flourish | None = None
    flourished_at: float = -math.inf


class StripPicture:
    """The screen's thread says what to show, and the strip's own asks for its frames."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._before = self._now = _Showing(Look())
        self._changed_at = -math.inf
        self._look = Look()
        self._flourish: Flourish | None = None
        self.on_change: Callable[[], object] = lambda: None

    def show(self, look: Look) -> None:
        if look != self._look:
            self._look = look
            self.on_change()

    def flourish(self, flourish: Flourish) -> None:
        self._flourish = flourish
        self.on_change()

    @property
    def is_moving(self) -> bool:
        ends_at = max(self._changed_at + FADE_SECONDS, self._now.flourished_at + FLOURISH_SECONDS)
        return self._is_due or self._clock() < ends_at

    def frame(self, count: int) -> list[Pixel]:
        with self._lock:
            now = self._clock()
            if self._is_due and now - self._changed_at >= FADE_SECONDS:
                flourish, self._flourish = self._flourish, None
                begun = (flourish, now) if flourish else self._now[1:]
                self._before, self._now = self._now, _Showing(self._look, *begun)
                self._changed_at = now
            old, new = (_pixels(each, now, count) for each in (self._before, self._now))
            share = min(1, (now - self._changed_at) / FADE_SECONDS)
        return [_mixed(one, other, share) for one, other in zip(old, new, strict=True)]

    @property
    def _is_due(self) -> bool:
        return self._look != self._now.look or self._flourish is not None


def _pixels(showing: _Showing, now: float, count: int) -> list[Pixel]:
    pixels, gone = _at_rest(showing.look, count), (now - showing.flourished_at) / FLOURISH_SECONDS
    if not showing.flourish or gone >= 1:
        return pixels
    kind, colour = showing.flourish.kind, _rgb(showing.flourish.colour)
    return [
        _mixed(pixel, colour, _strength(kind, (index + 0.5) / count, gone))
        for index, pixel in enumerate(pixels)
    ]


def _at_rest(look: Look, count: int) -> list[Pixel]:
    end = min(max(1, round(count * _END_SHARE)), count // 2) if look.turn else 0
    length, ground = count - 2 * end, _mixed((0, 0, 0), _rgb(look.ground), _GROUND_SHARE)
    filled, bar = look.bar * length, _rgb(look.bar_colour)
    middle = [_mixed(ground, bar, min(1, max(0, filled - index))) for index in range(length)]
    if look.phase and length >= look.phases:
        middle[int((look.phase - 0.5) / look.phases * length)] = _rgb(WHITE)
    ends = [_rgb(look.turn)] * end if end else []
    return [*ends, *middle, *ends]


def _strength(kind: str, place: float, gone: float) -> float:
    """`place` runs along the strip and `gone` through the flourish, both from 0 to 1."""
    if kind == "pulse":
        return math.sin(2 * math.pi * gone) ** 2
    if kind == "sweep":
        head = gone * (1 + 2 * _SWEEP_WIDTH) - _SWEEP_WIDTH
        return max(0, 1 - abs(place - head) / _SWEEP_WIDTH)
    width = math.sin(math.pi * gone) * 0.7
    return min(1, max(0, (width - abs(place - 0.5)) / _SWEEP_WIDTH))


def _rgb(code: str) -> Pixel:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def _mixed(one: Pixel, other: Pixel, share: float) -> Pixel:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
