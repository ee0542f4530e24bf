"""What a page is made of: plain values, which a display paints."""

from collections.abc import Callable, Hashable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.theme import Colour

Font = Literal["body", "bold", "italic", "title"]
Align = Literal["left", "center", "right"]


class RoundedRect(Struct, frozen=True):
    box: Box
    colour: Colour
    radius: float
    stroke: float = 0
    shaded: bool = False
    is_cut: bool = False
    """Its corners are cut straight across."""


class Gradient(Struct, frozen=True):
    box: Box
    kind: Literal["parchment", "glow", "fade"]
    colour: Colour


class Stroke(Struct, frozen=True):
    points: tuple[float, ...]
    colour: Colour
    width: float


class Icon(Struct, frozen=True):
    box: Box
    name: str
    colour: Colour
    angle: float


class Picture(Struct, frozen=True):
    box: Box
    name: str
    colour: Colour
    is_backdrop: bool = False
    """It covers the whole window, whatever its shape."""


class Photo(Struct, frozen=True):
    """An owner's own picture, stretched to the box. Keep the same bytes from page to page."""

    box: Box
    jpeg: bytes
    colour: Colour


class Text(Struct, frozen=True):
    box: Box
    text: str
    size: int
    colour: Colour
    font: Font
    align: Align
    top: bool
    may_cut: bool
    is_outlined: bool = False


class Patch(Struct, frozen=True):
    """A convex polygon."""

    points: tuple[float, ...]
    colour: Colour


class Layer(Struct, frozen=True, eq=False):
    """Art that never changes. Keep the same object, and it is painted only once."""

    box: Box
    marks: Callable[[], Iterator["Plain"]]
    """A display draws them between taps, so each must come quickly."""
    subject: Hashable
    """What it shows. Until it is painted, another size of that stands in."""
    colour: Colour = theme.WHITE


class Pose(NamedTuple):
    """How far a group is from where its marks were drawn."""

    x: float = 0
    y: float = 0
    scale: float = 1
    opacity: float = 1
    angle: float = 0


AT_REST = Pose()


class Group(Struct, frozen=True):
    """When a key's pose differs from page to page, the display moves it there by itself."""

    key: Hashable
    marks: tuple["Mark", ...]
    pose: Pose
    pivot: Point
    enters_from: Pose | None
    seconds: float
    delay: float
    clip: Box | None


Plain = RoundedRect | Gradient | Stroke | Icon | Picture | Photo | Text | Patch | Layer
Mark = Plain | Group
