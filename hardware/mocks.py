"""Lights and buttons with no wires."""

from hardware.ports import LIGHTS, Glow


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
