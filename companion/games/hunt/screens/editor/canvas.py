"""A photo or a blank sheet that pans and zooms, whose points can be tapped and dragged.

Every point here is a share of the sheet's width and height.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from math import dist

from msgspec.structs import replace

from companion.games.hunt.boards.edits import on_the_sheet
from companion.games.hunt.screens.editor.places import KEY_GAP
from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.marks import Photo
from companion.ui.kit.page import QUIET, Drag, Page
from companion.ui.kit.scrolling import Viewport

_SHEET_WIDTH = 1000
_SHEET_MARGIN = 22
_MOST_ELONGATION = 5  # A sheet's long side over its short one.
_LEAST_ZOOM = 1.001  # Just over 1, which zooming out may miss by rounding.
_MOST_ZOOM = 8
_CLOSE_ZOOM = 3  # The most that `show` zooms in.
_ZOOM_STEP = 1.6
_DRAG_REACH = 20
_ROOM_AROUND = 110  # Left free around what `show` closes in on.
Points = Mapping[str, Point]


class Canvas:
    """Keep it from page to page."""

    def __init__(self, shape: Point) -> None:
        self.shape = shape
        tallness = min(max(1 / _MOST_ELONGATION, shape[1] / shape[0]), _MOST_ELONGATION)
        self._sheet = Box(0, 0, _SHEET_WIDTH, _SHEET_WIDTH * tallness)
        self.viewport = Viewport(self._sheet.inset(-_SHEET_MARGIN), _MOST_ZOOM)
        self.held: tuple[str, Point] | None = None
        """What a finger is dragging, and where it is by now."""
        self.has_arrows = True
        self._wanted: list[Point] = []
        self._drag_began: Point | None = None

    def at(self, point: Point) -> Point:
        """Where to draw it, inside `area`."""
        return self.viewport.at(point[0] * self._sheet.w, point[1] * self._sheet.h)

    def on_page(self, point: Point) -> Point:
        return self.viewport.on_page(point[0] * self._sheet.w, point[1] * self._sheet.h)

    def gap(self, one: Point, other: Point) -> float:
        """On the screen, so that zooming in lets two spaces lie closer."""
        return dist(self.at(one), self.at(other))

    def nearest(self, points: Points, to: Point, reach: float) -> str:
        gap, name = min(((self.gap(at, to), name) for name, at in points.items()), default=(0, ""))
        return name if gap <= reach else ""

    def show(self, points: Iterable[Point]) -> None:
        """Close in on them, at the next drawing."""
        self._wanted = list(points)

    def show_all(self) -> None:
        self.viewport.zoom = 1

    def draw_keys(self, page: Page, box: Box, about: Point | None = None) -> None:
        """They show lenses, because a plus and a minus would look like a counter."""
        zoom, (farther, closer) = self.viewport.zoom, box.columns(2, KEY_GAP)
        for name, cell, icon, factor, is_possible in (
            ("zoom-out", farther, "hunt/farther", 1 / _ZOOM_STEP, zoom > _LEAST_ZOOM),
            ("zoom-in", closer, "hunt/closer", _ZOOM_STEP, zoom < _MOST_ZOOM),
        ):
            tap = partial(self._zoom, factor, about) if is_possible else None
            page.button(name, cell, "", tap, QUIET, icon=icon, repeats=True)

    @contextmanager
    def area(
        self,
        page: Page,
        box: Box,
        jpeg: bytes | None,
        on_tap: Callable[[Point], object] | None = None,
        movable: Points | None = None,
        on_drop: Callable[[str, Point], object] | None = None,
    ) -> Iterator[None]:
        self._close_in(box)
        page.rect(box, theme.GROUND, theme.EDGE, radius=2)
        with self.viewport.area(page, box, partial(self._tap, on_tap) if on_tap else None):
            surface = page.surfaces.pop()
            assert surface.on_drag
            on_drag = partial(self._drag, surface.on_drag, movable or {}, on_drop)
            page.surfaces.append(replace(surface, on_drag=on_drag))
            sheet = Box(0, 0, *self.at((1, 1)))
            if jpeg:
                page.marks.append(Photo(sheet, jpeg, theme.WHITE))
            else:
                page.picture(sheet, "hunt/parchment")
            yield
        if self.has_arrows:
            self.viewport.draw_arrows(page)

    def _zoom(self, factor: float, about: Point | None) -> None:
        self.viewport.zoom_by(factor)
        if about:
            self.viewport.centre = about[0] * self._sheet.w, about[1] * self._sheet.h

    def _share(self, in_world: Point) -> Point:
        return in_world[0] / self._sheet.w, in_world[1] / self._sheet.h

    def _tap(self, on_tap: Callable[[Point], object], in_world: Point) -> None:
        if self.viewport.world.holds(*in_world):
            on_tap(on_the_sheet(self._share(in_world)))

    def _drag(
        self,
        pan: Callable[[Drag], object],
        movable: Points,
        on_drop: Callable[[str, Point], object] | None,
        drag: Drag,
    ) -> None:
        start, at = (self._share(self.viewport.in_world(p)) for p in (drag.start, drag.at))
        if drag.start != self._drag_began:
            name = self.nearest(movable, start, _DRAG_REACH)
            self._drag_began, self.held = drag.start, (name, start) if name else None
        if self.held:
            name, (x, y) = self.held[0], movable[self.held[0]]
            self.held = name, on_the_sheet((x + at[0] - start[0], y + at[1] - start[1]))
        else:
            pan(drag)
        if drag.phase != "move":
            held, self.held, self._drag_began = self.held, None, None
            if held and on_drop and drag.phase == "drop":
                on_drop(*held)

    def _close_in(self, box: Box) -> None:
        points, self._wanted = self._wanted, []
        if not points:
            return
        xs, ys = [x * self._sheet.w for x, _y in points], [y * self._sheet.h for _x, y in points]
        world, (w, h) = self.viewport.world, (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        scale = min((box.w - _ROOM_AROUND) / w, (box.h - _ROOM_AROUND) / h)
        whole = min(box.w / world.w, box.h / world.h)
        self.viewport.zoom = min(max(1, scale / whole), _CLOSE_ZOOM)
        self.viewport.centre = min(xs) + w / 2, min(ys) + h / 2
