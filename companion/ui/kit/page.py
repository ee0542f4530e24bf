"""A page is what a screen asks to have shown: plain marks and controls, drawn afresh each time."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from companion.ui.kit import theme
from companion.ui.kit.box import EVERYWHERE, SCREEN, Box, Point, around
from companion.ui.kit.marks import (
    AT_REST,
    Align,
    Font,
    Gradient,
    Group,
    Icon,
    Mark,
    Picture,
    Plain,
    Pose,
    RoundedRect,
    Stroke,
    Text,
)
from companion.ui.kit.theme import Colour

Tap = Callable[[], object]
LONGEST_MOTION = 2.0
_CORNER_RADIUS = 7
_ICON_SIZE = 24
_CHEVRON_SIZE = 16


class Drag(NamedTuple):
    phase: Literal["move", "drop", "cancel"]
    start: Point
    at: Point
    step: Point
    """Since the last one."""


class Control(Struct, frozen=True):
    box: Box
    on_tap: Tap | None
    on_hold: Callable[[bool], object] | None = None
    repeats: bool = False
    """Quick taps in a row are meant, as on a digit."""
    is_spot: bool = False
    """A place on a map. Spots may overlap, and the nearest takes the touch."""
    on_drag: Callable[[Drag], object] | None = None
    on_tap_at: Callable[[Point], object] | None = None
    on_zoom: Callable[[float, Point], object] | None = None
    """By a factor, about a point: a pinch, or the mouse wheel."""
    on_scroll: Callable[[float], object] | None = None
    accepts: Collection[str] | None = None
    """In a browser it opens the device's own files: those with these suffixes, or all."""
    spoken: str = ""
    """For a screen reader, where no words are drawn on it."""


class Ruler(Hashable, Protocol):
    """The display's measure of a text, in design pixels."""

    def width(self, text: str, size: int, font: Font) -> float: ...

    def height(self, text: str, size: int, font: Font, width: float) -> float: ...


class Style(NamedTuple):
    fill: Colour
    edge: Colour
    ink: Colour


PLAIN = Style(theme.faded(theme.RAISED, 0.9), theme.OLD_GOLD, theme.TEXT)
QUIET = Style(theme.faded(theme.PANEL, 0.82), theme.OLD_GOLD, theme.TEXT)
LIGHT = Style(theme.BRIGHT_GOLD, theme.PARCHMENT, theme.INK)
SHADOW = Style(theme.BLOOD, theme.EMBER, theme.WHITE)
CHOSEN = Style(theme.BRONZE, theme.GOLD, theme.WHITE)
PAPER = Style(theme.PARCHMENT, theme.SEPIA, theme.INK)
DISABLED = Style(theme.faded(theme.PANEL, 0.7), theme.EDGE, theme.DIM)


class Page:
    def __init__(self, ruler: Ruler, box: Box = SCREEN) -> None:
        self.ruler, self.box = ruler, box
        self.marks: list[Mark] = []
        self.shows_buttons = True
        self.covered = 0
        """How many of the marks lie under a sheet."""
        self.controls: dict[str, Control] = {}
        self.surfaces: list[Control] = []
        """What scrolls, pans or zooms under the controls."""
        self.bindings: dict[str, Control] = {}
        """What the Next, Back and Eye buttons do."""
        self.screen_key: object = None
        """Changes when another screen comes to the top. Nothing moves across that change."""
        self.is_counting = False
        """Its words change by themselves, which changes nothing of what a touch means."""

    @property
    def is_upright(self) -> bool:
        return self.box.h > self.box.w

    def plain_marks(self) -> Iterator[Plain]:
        """Every mark, out of its group."""
        waiting = self.marks[::-1]
        while waiting:
            mark = waiting.pop()
            if isinstance(mark, Group):
                waiting += mark.marks[::-1]
            else:
                yield mark

    def wipe(self) -> None:
        self.marks, self.controls, self.covered = [], {}, 0

    def cover(self) -> None:
        """Dim all that is drawn so far, and put it out of reach."""
        self.controls.clear()
        self.surfaces.clear()
        self.bindings.clear()
        self.rect(EVERYWHERE, theme.faded(theme.GROUND, 0.78), radius=0)
        self.covered = len(self.marks)

    @contextmanager
    def group(
        self,
        key: Hashable,
        pose: Pose = AT_REST,
        *,
        pivot: Point = (0, 0),
        enters_from: Pose | None = None,
        seconds: float = 0.35,
        delay: float = 0,
        clip: Box | None = None,
    ) -> Iterator[None]:
        """What is drawn inside moves as one. Its controls are at once where it will come to rest.

        Key it by public facts: a key that follows a hidden piece shows it by its motion.
        """
        if seconds + delay > LONGEST_MOTION:
            raise ValueError(f"The motion of {key} outlasts {LONGEST_MOTION} s.")
        marks, controls, self.marks, self.controls = self.marks, self.controls, [], {}
        yield
        marks.append(Group(key, tuple(self.marks), pose, pivot, enters_from, seconds, delay, clip))
        for name, control in self.controls.items():
            box = control.box.scaled(pose.scale, pivot).moved(pose.x, pose.y)
            box = box.within(clip) if clip else box
            if not clip or min(box.w, box.h) >= theme.TARGET - 0.5:
                controls[name] = replace(control, box=box)
        self.marks, self.controls = marks, controls

    def backdrop(self, name: str, colour: Colour = theme.WHITE) -> None:
        self.marks.append(Picture(self.box, name, colour, is_backdrop=True))

    def picture(self, box: Box, name: str, colour: Colour = theme.WHITE) -> None:
        """`name` is its path under an `art` folder, less the suffix. It fills the box."""
        self.marks.append(Picture(box, name, colour))

    def rect(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = None,
        *,
        radius: float = 8,
        stroke: float = 1,
        shaded: bool = False,
        cut: bool = False,
    ) -> None:
        if fill:
            self.marks.append(RoundedRect(box, fill, radius, shaded=shaded, is_cut=cut))
        if edge:
            self.marks.append(RoundedRect(box, edge, max(radius, stroke), stroke, is_cut=cut))

    def panel(self, box: Box, edge: Colour = theme.EDGE) -> None:
        self.rect(box, theme.faded(theme.PANEL, 0.85), edge, radius=_CORNER_RADIUS, cut=True)

    def fade(self, box: Box, colour: Colour = theme.GROUND) -> None:
        """From nothing at the top to the colour at the bottom: calm ground for words."""
        self.marks.append(Gradient(box, "fade", colour))

    def parchment(self, box: Box) -> None:
        self.marks.append(Gradient(box, "parchment", theme.PARCHMENT))
        self.rect(box.inset(4), None, theme.faded(theme.SEPIA, 0.6), radius=2)

    def glow(self, box: Box, colour: Colour) -> None:
        self.marks.append(Gradient(box, "glow", colour))

    def disc(
        self, box: Box, fill: Colour | None, edge: Colour | None = None, stroke: float = 1
    ) -> None:
        size = min(box.w, box.h)
        self.rect(box.middle(size), fill, edge, radius=size / 2, stroke=stroke, shaded=True)

    def line(self, points: Sequence[float], colour: Colour, width: float = 1) -> None:
        self.marks.append(Stroke(tuple(points), colour, width))

    def rule(self, x: float, y: float, w: float, colour: Colour = theme.OLD_GOLD) -> None:
        """A dividing line with a lozenge in its middle."""
        for start in (x, x + w / 2 + 10):
            self.rect(Box(start, y, w / 2 - 10, 1), colour, radius=0)
        self.icon(around(x + w / 2, y + 0.5, 9), "lozenge", colour)

    def icon(self, box: Box, name: str, colour: Colour = theme.TEXT, angle: float = 0) -> None:
        """`ring` is `art/icons/ring.svg`, and `GAME/ally` is in that game's `art/icons`."""
        self.marks.append(Icon(box.middle(min(box.w, box.h)), name, colour, angle))

    def text(
        self,
        box: Box,
        text: object,
        size: int = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        font: Font = "body",
        align: Align = "center",
        top: bool = False,
        may_cut: bool = False,
        outlined: bool = False,
    ) -> None:
        """It wraps, then shrinks to the smallest size. Only a user's own words `may_cut`."""
        if words := str(text):
            size = max(size, theme.SMALL)
            self.marks.append(Text(box, words, size, colour, font, align, top, may_cut, outlined))

    def title(
        self,
        box: Box,
        text: str,
        size: int = theme.HEADING,
        colour: Colour = theme.GOLD,
        align: Align = "center",
    ) -> None:
        """In the titles' face, unless it has a digit, for there 1 looks like I, or is too long."""
        is_plain = any(map(str.isdigit, text))
        is_plain |= self.ruler.height(text, theme.BODY, "title", box.w) > box.h
        self.text(
            box,
            text,
            size,
            colour,
            font="bold" if is_plain else "title",
            align=align,
            may_cut=is_plain,
        )

    def touch(
        self,
        name: str,
        box: Box,
        on_tap: Tap | None,
        *,
        on_hold: Callable[[bool], object] | None = None,
        on_drag: Callable[[Drag], object] | None = None,
        repeats: bool = False,
        bound: Sequence[str] = (),
    ) -> None:
        if on_tap or on_hold or on_drag:
            self.controls[name] = Control(box, on_tap, on_hold, repeats, on_drag=on_drag)
        if on_tap:
            self.bindings.update(dict.fromkeys(bound, self.controls[name]))

    def name(self, control: str, words: str) -> None:
        """For a screen reader. A control that is not live is passed over."""
        if control in self.controls:
            self.controls[control] = replace(self.controls[control], spoken=words)

    def picks_a_file(self, name: str, suffixes: Collection[str]) -> None:
        self.controls[name] = replace(self.controls[name], accepts=suffixes)

    def spot(
        self,
        name: str,
        x: float,
        y: float,
        on_tap: Tap,
        on_drag: Callable[[Drag], object] | None = None,
    ) -> None:
        box = around(x, y, theme.TARGET)
        self.controls[name] = Control(box, on_tap, is_spot=True, on_drag=on_drag)

    def button(
        self,
        name: str,
        box: Box,
        label: object,
        on_tap: Tap | None,
        style: Style = PLAIN,
        *,
        icon: str = "",
        size: int = theme.LEAD,
        chosen: bool = False,
        repeats: bool = False,
        bound: Sequence[str] = (),
        may_cut: bool = False,
    ) -> None:
        """With nothing to do on a tap, it is drawn disabled."""
        if not self.shows_buttons:
            self.touch(name, box, on_tap)
            return
        style = CHOSEN if chosen else style if on_tap else DISABLED
        stroke = 2 if chosen else 1
        self.rect(
            box, style.fill, style.edge, radius=_CORNER_RADIUS, stroke=stroke, shaded=True, cut=True
        )
        if style is LIGHT:
            self.rect(box.inset(3), None, theme.faded(theme.SEPIA, 0.55), radius=5, cut=True)
        font: Font = "bold" if chosen or style in (LIGHT, SHADOW) else "body"
        inside = box.inset(5, 2)
        tint = theme.GOLD if style in (PLAIN, QUIET) else style.ink
        if icon and str(label):
            needed = _ICON_SIZE + self.ruler.width(str(label), size, font) + 2 * _CORNER_RADIUS
            spot, inside = inside.middle(min(inside.w - 4, needed), inside.h).split_left(_ICON_SIZE)
            self.icon(spot, icon, tint)
        elif icon:
            self.icon(box.middle(min(box.w, box.h) * 0.5), icon, tint)
        self.text(inside, label, size, style.ink, font=font, may_cut=may_cut)
        self.touch(name, box, on_tap, repeats=repeats, bound=bound)

    def next_button(
        self, box: Box, label: str, on_tap: Tap | None, style: Style = LIGHT, *, eye: bool = False
    ) -> None:
        """The usual next step. The Next button does the same, and with `eye` the Eye does too."""
        bound = ("next", "eye") if eye else ("next",)
        self.button("next", box, label, on_tap, style, size=theme.HEADING, bound=bound)
        if (
            on_tap
            and self.shows_buttons
            and self.ruler.width(label, theme.HEADING, "bold") <= box.w - 4 * _CHEVRON_SIZE
        ):
            self.icon(
                around(box.right - _CHEVRON_SIZE - 4, box.centre[1], _CHEVRON_SIZE),
                "right",
                style.ink,
            )
