"""The stage of a browser's shell. It sends a page only when that differs from the last."""

from collections.abc import Hashable, Iterable
from itertools import count

import msgspec

from companion.common.words import _, language
from companion.devices.orientation import TouchTurn
from companion.phones.line import Drawing, Line
from companion.ui.browser import buttons, shapes
from companion.ui.browser.lettering import Ruler
from companion.ui.kit.box import Point
from companion.ui.kit.marks import Group, Mark, Photo, Pose, Text
from companion.ui.kit.motion import Motion
from companion.ui.kit.page import Control, Page

_MOST_PHOTOS = 3
_PHOTO_KINDS = "image/jpeg,image/png,image/webp"
Path = tuple[Hashable, ...]


class BrowserStage:
    rotation = 0
    panel_size = (800, 480)

    def __init__(self, *, stays_awake: bool) -> None:
        self._stays_awake = stays_awake
        self.photos: dict[str, bytes] = {}
        """Those that it has shown last, by name. Its browser may fetch no others."""
        self.ruler, self.motion, self.touch_turn = Ruler(), Motion(), TouchTurn()
        self.last_touch: Point = (0, 0)
        self.is_upright = False
        self.line: Line | None = None
        self.serial = 0
        self._steady_since = 0
        self._screen_key: object = None
        self._shown = b""
        self._meaning: object = None
        self._numbers: dict[Path, int] = {}
        self._next_number = count()

    def connect(self, line: Line | None) -> None:
        self.line, self._shown, self._meaning = line, b"", None

    def is_current(self, serial: int) -> bool:
        """Whether a touch on that page means the same on this one: only motion lies between."""
        return self._steady_since <= serial <= self.serial

    def show(self, page: Page) -> None:
        if not self.line:
            return
        if page.is_upright:
            buttons.widen(page)
        numbers, self._numbers = self._numbers if page.screen_key == self._screen_key else {}, {}
        self._screen_key = page.screen_key
        parts: dict[str, bytes] = {}
        controls = [
            _button(control, name)
            for control, name in zip(page.controls.values(), buttons.names(page), strict=True)
        ]
        drawn = {
            "size": page.box[2:],
            "language": language(),
            "shapes": self._shapes(page.marks, (), numbers, parts),
            "controls": controls,
            "words": _words(),
            "stays_awake": self._stays_awake,
        }
        if (shown := msgspec.json.encode(drawn)) == self._shown:
            return
        self.serial, self._shown = self.serial + 1, shown
        words = [mark.text for mark in page.plain_marks() if isinstance(mark, Text)]
        meaning = controls, page.screen_key if page.is_counting else words
        if meaning != self._meaning:
            self._meaning, self._steady_since = meaning, self.serial
        self.line.show(Drawing(msgspec.json.encode({"serial": self.serial, **drawn}), parts))

    def _shapes(
        self, marks: Iterable[Mark], path: Path, numbers: dict[Path, int], parts: dict[str, bytes]
    ) -> list[object]:
        found: list[object] = []
        for mark in marks:
            if not isinstance(mark, Group):
                if isinstance(mark, Photo):
                    self._offer_photo(mark.jpeg)
                painted = shapes.painted(mark)
                found += painted.shapes
                parts |= painted.parts
                continue
            # Its key stays here: the browser gets a number in the order of first sight.
            key = (*path, mark.key)
            self._numbers[key] = numbers[key] if key in numbers else next(self._next_number)
            inside = self._shapes(mark.marks, key, numbers, parts)
            group: object = ("g", {}, inside, self._motion(mark, self._numbers[key]))
            if mark.clip:
                name, clip = shapes.part("clipPath", {}, [("rect", shapes.area(mark.clip))])
                parts |= clip
                group = ("g", {"clip-path": f"url(#{name})"}, [group])
            found.append(group)
        return found

    def _offer_photo(self, jpeg: bytes) -> None:
        if (name := shapes.photo_name(jpeg)) not in self.photos:
            self.photos[name] = jpeg
            for old in list(self.photos)[:-_MOST_PHOTOS]:
                del self.photos[old]

    def _motion(self, group: Group, number: int) -> dict[str, object]:
        return {
            "id": number,
            "pose": _style(group.pose, group.pivot),
            "from": group.enters_from and _style(group.enters_from, group.pivot),
            "seconds": group.seconds if self.motion.is_on else 0,
            "delay": group.delay,
        }

    # A browser does these by itself.

    def rotate(self, degrees: int) -> None: ...

    def highlight(self, control: Control | None) -> None: ...

    def move(self) -> None: ...

    def on_page(self, on_panel: Point) -> Point:
        return on_panel

    def on_panel(self, x: float, y: float) -> Point:
        return x, y

    def in_window(self, x: float, y: float) -> Point:
        return x, y


def _button(control: Control, name: str) -> dict[str, object]:
    button: dict[str, object] = {"box": [round(at, 1) for at in control.box], "name": name}
    if control.accepts is None:
        return button
    # iOS greys out suffixes that it does not know, and converts a photo only if HEIC is not named.
    return button | {"accepts": _PHOTO_KINDS if ".jpg" in control.accepts else ""}


def _style(pose: Pose, pivot: Point) -> dict[str, object]:
    x, y = pivot
    transform = (
        f"translate({x + pose.x:.1f}px,{y + pose.y:.1f}px) scale({pose.scale:.3f}) "
        f"rotate({pose.angle:.1f}deg) translate({-x:.1f}px,{-y:.1f}px)"
    )
    return {"transform": transform, "opacity": pose.opacity}


def _words() -> dict[str, str]:
    """For when the browser is on its own."""
    return {
        "away": _("Finding the table again…"),
        "gone": _("This address no longer opens anything. Scan a new code at the table."),
        "sending": _("Sending the file…"),
    }
