"""Colours and sizes."""

Colour = tuple[float, float, float, float]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return (red / 255, green / 255, blue / 255, 1.0)


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], round(alpha, 2))


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return (red, green, blue, alpha)


GROUND = rgb("07080c")
PANEL = rgb("0b0f16")
NIGHT = rgb("111827")
RAISED = rgb("182030")
EDGE = rgb("3d4557")
TEXT = rgb("f6eedb")
MUTED = rgb("b4bfd0")
DIM = rgb("7c8290")
GOLD = rgb("e6bf62")
BRIGHT_GOLD = rgb("ffd772")
OLD_GOLD = rgb("9c8145")
BRONZE = rgb("6b5224")
EMBER = rgb("ff7a4d")
BLOOD = rgb("a32a1a")
COAL = rgb("33140f")
PARCHMENT = rgb("ecdcb6")
VELLUM = rgb("d9c394")
INK = rgb("2c1e10")
SEPIA = rgb("74582f")
MOSS = rgb("86b068")
FOREST = rgb("1f6b3a")
RIVER = rgb("6aa6cf")
HEATHER = rgb("c79ad6")
MORGUL = rgb("9fe0c4")
BEACON = rgb("6ff0ff")
"""No game uses it, so a lesson's pointer stands out."""
WHITE = rgb("ffffff")

WIDTH = 800
HEIGHT = 480
TARGET = 48

# The type scale. No text is set smaller than the first.
SMALL = 16
BODY = 18
LEAD = 20
LARGE = 22
HEADING = 24
TITLE = 32
HEADLINE = 48
