"""Colours and sizes."""

Colour = tuple[float, float, float, float]


def _rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return (red / 255, green / 255, blue / 255, 1.0)


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], round(alpha, 2))


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return (red, green, blue, alpha)


GROUND = _rgb("0c0a09")
PANEL = _rgb("191512")
RAISED = _rgb("2c241d")
EDGE = _rgb("4a3d2e")
TEXT = _rgb("f0e7d4")
MUTED = _rgb("ab9e88")
DIM = _rgb("7d715f")
GOLD = _rgb("e6bf62")
OLD_GOLD = _rgb("8f7339")
EMBER = _rgb("f0603c")
BLOOD = _rgb("8e2618")
COAL = _rgb("33140f")
PARCHMENT = _rgb("ecdcb6")
VELLUM = _rgb("d9c394")
INK = _rgb("2c1e10")
SEPIA = _rgb("74582f")
MOSS = _rgb("86b068")
RIVER = _rgb("6aa6cf")
HEATHER = _rgb("c79ad6")
MORGUL = _rgb("9fe0c4")
BEACON = _rgb("6ff0ff")
"""No game uses it, so a lesson's pointer stands out."""
WHITE = _rgb("ffffff")

WIDTH, HEIGHT = 800, 480
TARGET = 48
BODY = 16
