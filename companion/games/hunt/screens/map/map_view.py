"""A window on the map, which pans and zooms, and the line of facts above it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple

from companion.engine.records import Records
from companion.games.hunt.boards.model import Map, Point
from companion.games.hunt.library.photos import photo, prefers_drawn
from companion.games.hunt.screens import art
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.map.map_art import MapPainter
from companion.games.hunt.views import TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Layer, Mark, Plain, Pose
from companion.ui.kit.page import QUIET, Page, Ruler, Tap
from companion.ui.kit.scrolling import Viewport
from companion.ui.kit.theme import Colour

LINE = Box(8, 48, 784, 38)
SHEET = Box(4, 86, 792, 286)
NEWS = Box(4, 374, 792, 48)
FOOT = Box(4, 425, 792, 50)
_WORLD = SHEET._replace(x=0, y=0)
_SCALES = (1.0, 1.5, 2.25)
"""The terrain is painted at these, and stretched to any other, so that a pinch stays quick."""
_PHOTO_SCALES = (1.0, 1.75, 3.0)
"""A real board is squarer than the sheet, so the whole of it is smaller."""
DIMMED = theme.rgb("606060")
"""The tint of the sky behind a map."""
_DIE_WIDTH = 26
_COUNTS_WIDTH = 122
_STEP_WIDTH = 46
_COUNT_ICON_WIDTH = 18
_STATUS_WIDTH = 310
_LEFT_FOOT_WIDTH = 309


class MapPlaces(NamedTuple):
    words: Box
    status: Box
    sheet: Box
    news: Box
    left_foot: Box
    right_foot: Box


_WIDE = MapPlaces(
    *LINE.split_right(_STATUS_WIDTH), SHEET, NEWS, *FOOT.split_left(_LEFT_FOOT_WIDTH, BUTTON_GAP)
)
_UPRIGHT = MapPlaces(
    words=Box(8, 52, 464, 50),
    status=Box(8, 104, 464, 30),
    sheet=Box(4, 140, 472, 429),
    news=Box(4, 574, 472, 105),
    left_foot=Box(4, 684, 472, 54),
    right_foot=Box(4, 744, 472, 54),
)


def places_of(page: Page) -> MapPlaces:
    return _UPRIGHT if page.is_upright else _WIDE


def photo_of(records: Records, chart: Map) -> bytes | None:
    """Only once every location has its place on it."""
    is_placed = chart.photo and all(space.at for space in chart.locations.values())
    return photo(records, chart.photo) if is_placed else None


@lru_cache(maxsize=4)
def _terrain(chart: Map, scale: float, ruler: Ruler) -> Layer:
    painter = _painter(chart, _WORLD, scale)

    def marks() -> Iterator[Plain]:
        sheet = Page(ruler)
        for _part in painter.paint_in_parts(sheet):
            yield from sheet.plain_marks()
            sheet.marks.clear()

    return Layer(painter.box, marks, chart)


@lru_cache(maxsize=2)
def _photographed(painter: MapPainter, jpeg: bytes, ruler: Ruler) -> list[Mark]:
    painter.paint_photo(sheet := Page(ruler), jpeg)
    return sheet.marks


@lru_cache(maxsize=8)
def _painter(chart: Map, world: Box, scale: float) -> MapPainter:
    painter = MapPainter(chart, world.scaled(scale, (0, 0)))
    painter.has_motion = True
    return painter


class MapView:
    """It holds the zoom and the position, so a screen keeps one between steps."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._viewport, self._sheet = Viewport(_WORLD, _SCALES[-1]), SHEET
        self._focus, self._scales = _WORLD.centre, _SCALES

    @contextmanager
    def area(self, page: Page, chart: Map, focus: str = "") -> Iterator[MapPainter]:
        """`focus` is the space that zooming closes in on."""
        wants_photo = chart.photo and not prefers_drawn(self._records)
        jpeg = photo_of(self._records, chart) if wants_photo else None
        world, sheet = _WORLD, places_of(page).sheet
        if jpeg and chart.size:
            width, height = chart.size
            world = _WORLD.fitted(min(max(0.5, width / height), 4), 1)._replace(x=0, y=0)
        self._scales = _PHOTO_SCALES if jpeg else _SCALES
        was_on = self._focus
        self._focus = _painter(chart, world, 1.0).at.get(focus, world.centre)
        if page.is_upright and focus and self._focus != was_on:
            self._viewport.centre = self._focus  # Only a part of the map fits, so it follows.
        if (sheet, world) != (self._sheet, self._viewport.world):
            self._sheet, fit = sheet, min(sheet.w / world.w, sheet.h / world.h)
            self._viewport = Viewport(world, self._scales[-1] / fit)
            self._viewport.zoom = max(1, _SCALES[1] / fit) if page.is_upright else 1
            self._viewport.centre = self._focus
        with self._viewport.area(page, sheet):
            scale = round(self._viewport.scale, 4)
            self._painter = _painter(chart, world, scale)
            if jpeg:
                page.marks += _photographed(self._painter, jpeg, page.ruler)
            else:
                painted = min(_SCALES, key=lambda other: abs(other - scale))
                with page.group("terrain", Pose(scale=scale / painted), seconds=0):
                    page.marks.append(_terrain(chart, painted, page.ruler))
            yield self._painter
        self._viewport.draw_arrows(page)

    def spot(self, page: Page, name: str, at: Point, on_tap: Tap) -> None:
        """`at` is one of the painter's points. Call it once the map is drawn."""
        scale, half = self._viewport.scale, theme.TARGET / 2
        x, y = self._viewport.on_page(at[0] / scale, at[1] / scale)
        if self._sheet.holds(x, y):
            page.spot(name, min(max(x, half), page.box.w - half), y, on_tap)

    def spots(self, page: Page, spaces: Iterable[str], on_space: Callable[[str], object]) -> None:
        at = self._painter.at
        for space in filter(at.__contains__, spaces):
            self.spot(page, f"space-{space}", at[space], partial(on_space, space))

    def draw_zoom_key(self, page: Page, box: Box) -> None:
        page.button("zoom", box, "", self._zoom, QUIET, icon="hunt/zoom", repeats=True)

    def _zoom(self) -> None:
        """Closer, and from the closest back to the whole map."""
        viewport = self._viewport
        closer = next((scale for scale in self._scales if scale > viewport.scale + 0.01), None)
        viewport.zoom = viewport.zoom * closer / viewport.scale if closer else 1
        viewport.centre = self._focus


def draw_line(page: Page, table: TableView, text: str, colour: Colour, limit: str = "") -> None:
    """The sentence, then Frodo's step, the Corruption and the dice."""
    places = places_of(page)
    page.text(places.words, text, theme.LEAD, colour, font="bold", align="left")
    counts, dice = places.status.split_left(_COUNTS_WIDTH, 0)
    corruption = f"{table.corruption}/{limit}" if limit else table.corruption
    shown = (("walker", theme.GOLD, table.track), ("lozenge", theme.EMBER, corruption))
    for (icon, ink, value), cell in zip(shown, counts.split_left(_STEP_WIDTH, 2), strict=True):
        picture, number = cell.split_left(_COUNT_ICON_WIDTH, 3)
        page.icon(picture, icon, ink)
        page.text(number, value, theme.BODY, ink, font="bold", align="left")
    for die in reversed(table.dice):
        dice, cell = dice.split_right(_DIE_WIDTH + 1, 0)
        art.draw_die(page, cell.inset(-1), die)
