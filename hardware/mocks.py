"""Lights, buttons, a strip and a voice with no wires."""

from collections.abc import Sequence

from firmware_protocol.strips import Pixel
from hardware.ports import LIGHTS, Glow, Speech


class MockLamps:
    def __init__(self) -> None:
        self.glows: dict[str, Glow] = dict.fromkeys(LIGHTS, "off")

    def show(self, name: str, glow: Glow) -> None:
        self.glows[name] = glow

    def close(self) -> None:
        self.glows = dict.fromkeys(LIGHTS, "off")


class MockButtons:
    def __init__(self) -> None:
        self._pressed: list[str] = []

    def press(self, name: str) -> None:
        self._pressed.append(name)

    def presses(self) -> list[str]:
        pressed, self._pressed = self._pressed, []
        return pressed

    def close(self) -> None:
        self._pressed.clear()


class MockStrip:
    def __init__(self) -> None:
        self.pixels: list[Pixel] = []

    def show(self, pixels: Sequence[Pixel]) -> None:
        self.pixels = list(pixels)

    def close(self) -> None:
        self.pixels = [(0, 0, 0)] * len(self.pixels)


class MockSynthesiser:
    """Its samples are the sentence itself."""

    def speak(self, sentence: str) -> Speech:
        return Speech(sentence.encode("utf-16-le"), 22050)

    def close(self) -> None:
        """It holds nothing."""
