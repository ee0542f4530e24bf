"""More than fits: a list that scrolls, and a map that pans and zooms. Both have buttons too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import QUIET, Control, Drag, Page

_GLIDE_SECONDS = 0.25
_THUMB_WIDTH = 6
_SHORTEST_THUMB = 24
_ZOOM_STEP = 1.5


class Scroller:
    """Keep it from page to page. An offset past the end starts at the end."""

    def __init__(self, offset: float = 0, name: str = "scroll") -> None:
        self.offset, self._name = offset, name
        self._glides = False

    @staticmethod
    def narrowed(box: Box) -> Box:
        """What is left beside the buttons."""
        return box.split_right(theme.TARGET)[0]

    @contextmanager
    def area(self, page: Page, box: Box, height: float) -> Iterator[Box]:
        """Gives the whole content's box. Draw only what `shows`, if there is much."""
        most = max(0, height - box.h)
        self.offset = min(max(0, self.offset), most)
        self._window = box.moved(0, self.offset)
        if not most:
            yield box._replace(h=height)
            return
        window, rail = box.split_right(theme.TARGET)
        page.surfaces.append(Control(box, None, on_drag=self._drag, on_scroll=self._glide))
        seconds = _GLIDE_SECONDS if self._glides else 0
        with page.group(self._name, Pose(y=-self.offset), seconds=seconds, clip=window):
            yield window._replace(h=height)
        self._draw_rail(page, rail, most, box.h / height)

    def shows(self, box: Box) -> bool:
        """A window's height to spare, so that nothing is blank while it glides."""
        return self._window.inset(0, -self._window.h).overlaps(box)

    def _draw_rail(self, page: Page, rail: Box, most: float, share: float) -> None:
        up, rest = rail.split_top(theme.TARGET)
        track, down = rest.split_bottom(theme.TARGET)
        leap = max(theme.TARGET, rail.h - 1.5 * theme.TARGET)
        earlier = partial(self._glide, -leap) if self.offset else None
        later = partial(self._glide, leap) if self.offset < most else None
        page.button(f"{self._name}-up", up, "", earlier, QUIET, icon="up", repeats=True)
        page.button(f"{self._name}-down", down, "", later, QUIET, icon="down", repeats=True)
        track = track.middle(_THUMB_WIDTH, track.h)
        thumb = track._replace(h=min(track.h, max(_SHORTEST_THUMB, track.h * share)))
        page.rect(track, theme.RAISED, radius=3)
        page.rect(thumb.moved(0, (track.h - thumb.h) * self.offset / most), theme.GOLD, radius=3)

    def _drag(self, drag: Drag) -> None:
        self.offset, self._glides = self.offset - drag.step[1], False

    def _glide(self, by: float) -> None:
        self.offset, self._glides = self.offset + by, True


class Viewport:
    """A window on a world. Panning is a transform; zooming lays it out again, so it stays sharp."""

    def __init__(self, world: Box, most_zoom: float = 4) -> None:
        self.world, self.most_zoom = world, most_zoom
        self.zoom, self.centre = 1.0, world.centre
        self._box = world

    @property
    def scale(self) -> float:
        """Design pixels to one of the world's."""
        return self.zoom * min(self._box.w / self.world.w, self._box.h / self.world.h)

    def at(self, x: float, y: float) -> Point:
        """Where to draw a point of the world, inside `area`."""
        return x * self.scale, y * self.scale

    def on_page(self, x: float, y: float) -> Point:
        (cx, cy), (bx, by) = self.centre, self._box.centre
        return bx + (x - cx) * self.scale, by + (y - cy) * self.scale

    def in_world(self, point: Point) -> Point:
        (cx, cy), (bx, by) = self.centre, self._box.centre
        return cx + (point[0] - bx) / self.scale, cy + (point[1] - by) / self.scale

    @contextmanager
    def area(
        self, page: Page, box: Box, on_tap: Callable[[Point], object] | None = None
    ) -> Iterator[None]:
        """`on_tap` is given the world's point of a tap that no control takes."""
        self._box = box
        self._stay_in_the_world()
        tap_at = (lambda point: on_tap(self.in_world(point))) if on_tap else None
        page.surfaces.append(
            Control(
                box, None, repeats=True, on_drag=self._pan, on_tap_at=tap_at, on_zoom=self.zoom_by
            )
        )
        with page.group("viewport", Pose(*self.on_page(0, 0)), seconds=0, clip=box):
            yield

    def draw_keys(self, page: Page, closer: Box, farther: Box) -> None:
        zoom_in = partial(self.zoom_by, _ZOOM_STEP) if self.zoom < self.most_zoom else None
        zoom_out = partial(self.zoom_by, 1 / _ZOOM_STEP) if self.zoom > 1 else None
        page.button("zoom-in", closer, "", zoom_in, QUIET, icon="plus", repeats=True)
        page.button("zoom-out", farther, "", zoom_out, QUIET, icon="minus", repeats=True)

    def draw_arrows(self, page: Page) -> None:
        """At each edge beyond which there is more."""
        box, key = self._box, theme.TARGET
        (left, top), (right, bottom) = (
            self.on_page(*self.world[:2]),
            self.on_page(self.world.right, self.world.bottom),
        )
        reach_x, reach_y = (box.w - key) / 2, (box.h - key) / 2
        for name, has_more, dx, dy in (
            ("left", left < box.x - 1, -1, 0),
            ("right", right > box.right + 1, 1, 0),
            ("up", top < box.y - 1, 0, -1),
            ("down", bottom > box.bottom + 1, 0, 1),
        ):
            if has_more:
                cell = box.middle(key).moved(dx * reach_x, dy * reach_y)
                pan = partial(self._shift, -dx * box.w / 2, -dy * box.h / 2)
                page.button(f"pan-{name}", cell, "", pan, QUIET, icon=name, repeats=True)

    def zoom_by(self, factor: float, about: Point | None = None) -> None:
        about = about or self._box.centre
        fixed = self.in_world(about)
        self.zoom = min(max(1, self.zoom * factor), self.most_zoom)
        x, y = self.on_page(*fixed)
        self._shift(about[0] - x, about[1] - y)

    def _pan(self, drag: Drag) -> None:
        self._shift(*drag.step)

    def _shift(self, dx: float, dy: float) -> None:
        self.centre = self.centre[0] - dx / self.scale, self.centre[1] - dy / self.scale

    def _stay_in_the_world(self) -> None:
        world, (x, y) = self.world, self.centre
        half_w = min(world.w, self._box.w / self.scale) / 2
        half_h = min(world.h, self._box.h / self.scale) / 2
        self.centre = (
            min(max(world.x + half_w, x), world.right - half_w),
            min(max(world.y + half_h, y), world.bottom - half_h),
        )
