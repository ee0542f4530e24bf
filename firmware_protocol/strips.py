"""The bytes that light a strip: Adalight frames for WLED, and a WS2812's timing on SPI."""

from collections.abc import Sequence

Pixel = tuple[int, int, int]
ADALIGHT_BAUD = 115200
WS2812_HERTZ = 6_400_000
WS2812_LATCH = bytes(240)
"""300 µs of silence, which newer chips need before they show what they were sent."""
_MAGIC = b"Ada"
_CHECK = 0x55
_HEADER_BYTES = 6
_BITS_OF = [
    bytes(0xF0 if level >> bit & 1 else 0xC0 for bit in range(7, -1, -1)) for level in range(256)
]


def adalight(pixels: Sequence[Pixel]) -> bytes:
    high, low = divmod(len(pixels) - 1, 256)
    levels = (level for pixel in pixels for level in pixel)
    return _MAGIC + bytes((high, low, high ^ low ^ _CHECK, *levels))


def ws2812(pixels: Sequence[Pixel]) -> bytes:
    """A byte for each bit, with green first."""
    levels = (level for red, green, blue in pixels for level in (green, red, blue))
    return b"".join(_BITS_OF[level] for level in levels) + WS2812_LATCH


class AdalightDecoder:
    def __init__(self) -> None:
        self._waiting = b""

    def feed(self, data: bytes) -> list[list[Pixel]]:
        """The frames that are now whole. Other bytes are passed over."""
        frames, waiting = [], self._waiting + data
        while (start := waiting.find(_MAGIC)) >= 0 and len(waiting) >= start + _HEADER_BYTES:
            high, low, check = waiting[start + len(_MAGIC) : start + _HEADER_BYTES]
            body, size = waiting[start + _HEADER_BYTES :], 3 * (high * 256 + low + 1)
            if check != high ^ low ^ _CHECK:
                waiting = waiting[start + 1 :]
            elif len(body) < size:
                break
            else:
                frames.append([(body[n], body[n + 1], body[n + 2]) for n in range(0, size, 3)])
                waiting = body[size:]
        self._waiting = waiting[start:] if start >= 0 else waiting[1 - len(_MAGIC) :]
        return frames
