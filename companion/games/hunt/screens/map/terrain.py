"""The part of a map that never changes: parchment, scenery, borders, ways and locations."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, product
from math import cos, dist, hypot, sin, tau
from random import Random

from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.model import ALLY, DARK, FRODO_START, NAZGUL_START, Map, Point
from companion.games.hunt.boards.shapes import area_shapes
from companion.games.hunt.notation import is_exit
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Photo
from companion.ui.kit.page import Page

DISC = 29
MARGIN = (8, 6)
"""Between a terrain's box and the map on it."""
ROAD = theme.rgb("e8a94e")
BORDER = theme.rgb("c9785a")
_IVORY = theme.rgb("fffaf0")
_START_BLUE = theme.rgb("b9dcf5")
_SCENERY_WEST_TO_EAST = (("oak", "hill"), ("oak", "hill"), ("reed", "oak"), ("fir", "crag"))
_SMALL_DISC = 21
_CELL_SIZE = 7
_PLANT_SIZE = 26
_PLANT_TINT = theme.faded(theme.WHITE, 0.62)
_DASH_LENGTH = 4.0
_CURVE_STEPS = 6
_LEGIBLE_PHOTO_WIDTH = 790
"""On a narrower photo the printed ways are lost, so ours are drawn too."""
_AREA_LABEL_SIZE = (56, 20)
_NAME_SIZE = (110, 20)
_DOT_SIZE = 10
_EYE_SIZE = 16
_SCENERY_MARGIN = 14
_PLANT_ROW_HEIGHT = 11
_PLANT_COLUMN_WIDTH = 14
_WOODS_ABOVE = 0.45
"""Growth is a sum of two waves, from -2 to 2."""
_HILLS_BELOW = -0.6
_HILL_CHANCE = 0.3
_SIDES_TRIED = 16
_NUMBER_RADIUS = 11
_FIGURE_SHAPE = (0.36, 0.5)
"""Half the width and half the height of a figure, as shares of its icon."""


class Terrain:
    """One Part's map, laid on a box."""

    def __init__(self, chart: Map, box: Box) -> None:
        self.chart, self.box = chart, box
        self._inside = box.inset(*MARGIN)
        self.at = {space: self._point(point) for space, point in positions(chart).items()}
        self._standing: dict[object, list[Point]] = {}

    @cached_property
    def labels(self) -> dict[str, Point]:
        return {shape.area: self._point(shape.label) for shape in area_shapes(self.chart)}

    def paint(self, page: Page, *, with_names: bool = False) -> None:
        for _part in self.paint_in_parts(page):
            pass
        if with_names:
            self._paint_names(page)

    def paint_in_parts(self, page: Page) -> Iterator[None]:
        """It pauses after each small part, so that a display can spread the work out."""
        page.picture(self.box, "hunt/parchment")
        yield
        ways = [(_curve([self.at[s] for s in way.spaces]), way.road) for way in self.chart.ways]
        on_ways = [point for curve, _road in ways for point in _along(curve)]
        yield from self._paint_scenery(page, on_ways)
        self._paint_areas(page)
        for curve, is_road in sorted(ways, key=lambda way: way[1]):
            yield
            draw_way(page, curve, is_road=is_road)
        self._paint_spaces(page)
        page.rect(self.box, None, theme.SEPIA, radius=5, stroke=2)
        yield

    def paint_photo(self, page: Page, jpeg: bytes) -> None:
        """Its own numbers are too small to read on a screen, so ours lie over them."""
        page.marks.append(Photo(self._inside, jpeg, theme.WHITE))
        page.rect(self._inside, None, theme.OLD_GOLD, radius=5, stroke=2)
        for way in self.chart.ways if self.box.w < _LEGIBLE_PHOTO_WIDTH else ():
            points = _flat(self.at[space] for space in way.spaces)
            page.line(points, theme.SEPIA if way.road else theme.INK, 5 if way.road else 1.2)
            if way.road:
                page.line(points, ROAD, 2.8)
        self._paint_spaces(page)

    def paint_numbers(self, page: Page) -> None:
        """As small as can be read, over a photo whose ways and dots have to show."""
        for place in self.chart.locations:
            spot = around(*self.at[place], _SMALL_DISC)
            fill, ink = (theme.INK, theme.BRIGHT_GOLD) if is_exit(place) else (_IVORY, theme.INK)
            page.rect(spot, fill, theme.INK, radius=_SMALL_DISC / 2)
            page.text(spot.inset(-4), place, theme.SMALL, ink, font="bold")

    def _paint_spaces(self, page: Page) -> None:
        for dot in self.chart.dots:
            page.icon(around(*self.at[dot], _DOT_SIZE), "hunt/dot", theme.WHITE)
        for place, space in self.chart.locations.items():
            draw_location(page, self.at[place], place, space.kinds)

    def standing_room(self, spaces: Sequence[str], size: float) -> list[Point]:
        """For a figure beside each space: as near as it can stand with no number hidden."""
        key = (*spaces, size)
        if key not in self._standing:
            points: list[Point] = []
            for space in spaces:
                points.append(self._room_beside(space, size, points))
            self._standing = {key: points}
        return self._standing[key]

    def _room_beside(self, space: str, size: float, taken: Sequence[Point]) -> Point:
        (x, y), room = self.at[space], self.box.inset(size * _FIGURE_SHAPE[0], size / 2 - 4)
        half_w, half_h = (size * share for share in _FIGURE_SHAPE)
        numbers = [self.at[p] for p in self.chart.locations if dist(self.at[p], (x, y)) < 3 * size]

        def cost(at: Point) -> float:
            gaps = (
                hypot(max(0, abs(nx - at[0]) - half_w), max(0, abs(ny - at[1]) - half_h))
                for nx, ny in numbers
            )
            hidden = sum(max(0, _NUMBER_RADIUS - gap) for gap in gaps)
            crowded = sum(max(0, size * 0.6 - dist(at, other)) for other in taken)
            return 1000 * (not room.holds(*at)) + 10 * hidden + 5 * crowded + dist(at, (x, y))

        angles = [-turn * tau / _SIDES_TRIED for turn in range(_SIDES_TRIED)]
        reaches = (size * share for share in (0.45, 0.62, 0.76, 0.95))
        return min(((x + r * cos(a), y + r * sin(a)) for r in reaches for a in angles), key=cost)

    def _point(self, point: Point) -> Point:
        inside = self._inside
        return inside.x + point[0] * inside.w, inside.y + point[1] * inside.h

    def _paint_areas(self, page: Page) -> None:
        for shape in area_shapes(self.chart):
            for outline in shape.outlines:
                for side in pairwise((*outline, outline[0])):
                    if not _is_on_the_rim(*side):
                        points = _flat(map(self._point, side))
                        page.line(points, theme.blend(theme.PARCHMENT, BORDER, 0.85), 2.2)
        for area, point in self.labels.items():
            page.text(
                around(*point, *_AREA_LABEL_SIZE), area, theme.SMALL, theme.BLOOD, font="italic"
            )

    def _paint_names(self, page: Page) -> None:
        for place, space in self.chart.locations.items():
            below = DISC + 8 if NAZGUL_START in space.kinds else DISC - 2
            label = around(*self.at[place], *_NAME_SIZE).moved(0, below)
            width = min(label.w, page.ruler.width(space.name, theme.SMALL, "body") + 6)
            if space.name:
                page.rect(label.middle(width, label.h - 2), theme.PARCHMENT, radius=3)
            page.text(label, space.name, theme.SMALL, theme.INK, may_cut=True)

    def _paint_scenery(self, page: Page, on_ways: Iterable[Point]) -> Iterator[None]:
        """Woods and hills mean nothing in play. They grow in clumps wherever nothing is drawn."""
        taken: set[tuple[int, int]] = set()
        for points, reach in (
            (on_ways, 1),
            ((self.at[place] for place in self.chart.locations), 3),
            (self.labels.values(), 3),
        ):
            cells = {(int(x / _CELL_SIZE), int(y / _CELL_SIZE)) for x, y in points}
            near = list(product(range(-reach, reach + 1), repeat=2))
            taken |= {(x + dx, y + dy) for x, y in cells for dx, dy in near}
        random, room = Random(self.chart.part), self.box.inset(_SCENERY_MARGIN)
        rows, columns = int(room.h / _PLANT_ROW_HEIGHT), int(room.w / _PLANT_COLUMN_WIDTH)
        for row, column in product(range(rows), range(columns)):
            x = room.x + (column + row % 2 / 2) * _PLANT_COLUMN_WIDTH + random.uniform(-3, 3)
            y = room.y + row * _PLANT_ROW_HEIGHT + random.uniform(-2, 2)
            if (int(x / _CELL_SIZE), int(y / _CELL_SIZE)) in taken:
                continue
            east, south = (x - room.x) / room.w, (y - room.y) / room.h
            growth = sin(east * 23 + self.chart.part) + sin(south * 9 + east * 7)
            if growth > _WOODS_ABOVE or (growth < _HILLS_BELOW and random.random() < _HILL_CHANCE):
                zone = int(min(max(east, 0), 0.99) * len(_SCENERY_WEST_TO_EAST))
                kind = _SCENERY_WEST_TO_EAST[zone][0 if growth > 0 else 1]
                page.icon(around(x, y, _PLANT_SIZE), f"hunt/{kind}", _PLANT_TINT)
                yield


def draw_way(page: Page, curve: Sequence[Point], *, is_road: bool) -> None:
    if is_road:
        page.line(_flat(curve), theme.SEPIA, 6)
        page.line(_flat(curve), ROAD, 3.4)
        return
    points = list(_along(curve))
    for dash in zip(points[::2], points[1::2], strict=False):
        page.line(_flat(dash), theme.INK, 1.5)


def draw_location(page: Page, at: Point, place: str, kinds: Collection[str]) -> None:
    """Shape tells the kind before colour does."""
    spot, ink = around(*at, DISC), theme.INK
    if NAZGUL_START in kinds:
        page.icon(spot.moved(0, DISC / 2 + 4).middle(_EYE_SIZE), "eye", theme.BLOOD)
    if is_exit(place):
        page.icon(spot.inset(-3), "hunt/exit", theme.WHITE)
        ink = theme.BRIGHT_GOLD
    elif DARK in kinds:
        page.icon(spot.inset(-2), "hunt/dark", theme.WHITE)
        ink = theme.WHITE
    elif ALLY in kinds:
        page.icon(spot.inset(-3).moved(0, -3), "hunt/house", theme.WHITE)
    else:
        fill = _START_BLUE if FRODO_START in kinds else _IVORY
        page.rect(spot, fill, theme.INK, radius=DISC / 2, stroke=1.5)
    if FRODO_START in kinds:
        page.disc(spot.inset(-3), None, theme.blend(theme.RIVER, theme.INK, 0.4), 1.5)
    page.text(spot.inset(-4), place, theme.BODY, ink, font="bold")


def _is_on_the_rim(one: Point, other: Point) -> bool:
    return any(
        abs(a - b) < 1e-6 and not 1e-6 < a < 1 - 1e-6 for a, b in zip(one, other, strict=True)
    )


def _flat(points: Iterable[Point]) -> tuple[float, ...]:
    return tuple(value for point in points for value in point)


def _curve(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom spline, so that a way bends through its dots."""
    padded = [complex(*point) for point in (points[0], *points, points[-1])]
    curve = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (step / _CURVE_STEPS for step in range(_CURVE_STEPS)):
            bend = (2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a)
            at = b + t / 2 * (c - a + t * bend)
            curve.append((at.real, at.imag))
    return [*curve, points[-1]]


def _along(curve: Sequence[Point]) -> Iterator[Point]:
    """A point at every dash's length."""
    ahead = 0.0
    for start, end in pairwise(curve):
        length = dist(start, end)
        while ahead < length:
            share = ahead / length
            yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            ahead += _DASH_LENGTH
        ahead -= length
