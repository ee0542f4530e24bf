"""A position for every space: from the file's coordinates, or laid out by area."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import ceil, dist, hypot, sqrt
from random import Random
from statistics import fmean
from zlib import crc32

from companion.games.hunt.boards.model import Map, Point
from companion.games.hunt.notation import SECTIONS, lies_in

# Distances are judged on a sheet of this shape, which is how the screen shows a map.
WIDTH = 780.0
HEIGHT = 360.0
_MARGIN = 22.0
_CLEARANCE = 22.0
_SWAPS_PER_LOCATION = 300
_STARTING_HEAT = 40_000  # In squared distance, as strain is.
_MOST_TIES = 8  # Of a location to those connected with it, and again to those of its area.
_EXIT_PULL = 4  # To the east edge, as so many ties.
_MOST_COMPARED = 8  # Of the points in one bucket.
_SETTLING_ROUNDS = 30
_END_ROOM = 0.15  # Left free at each end of a way, as a share of the step between its dots.
_ROW_SHIFTS = (0.4, 0.6)  # Across a slot, on even and odd rows.
_COLUMN_SHIFTS = (0.36, 0.64)  # Down a slot, in even and odd columns.
# How far a way may curve aside, as a share of its length, the best first.
_BOWS = (0.07, -0.07, 0.0, 0.18, -0.18, 0.3, -0.3, 0.45, -0.45)
_NUDGES = sorted(product((0, 24, -24, 48, -48), repeat=2), key=lambda nudge: hypot(*nudge))
Box = tuple[float, float, float, float]
"""Left, top, width and height."""


@lru_cache(maxsize=8)
def positions(chart: Map) -> dict[str, Point]:
    """From (0, 0) at the top left to (1, 1) at the bottom right."""
    at = _given(chart)
    _lay_locations(chart, at)
    _lay_dots(chart, at)
    return {space: (at[space][0] / WIDTH, at[space][1] / HEIGHT) for space in chart.spaces}


def _given(chart: Map) -> dict[str, Point]:
    given = {name: space.at for name, space in chart.spaces.items() if space.at}
    if chart.size:
        width, height = chart.size
        return {name: (x / width * WIDTH, y / height * HEIGHT) for name, (x, y) in given.items()}
    xs = _fitted([x for x, _y in given.values()], WIDTH)
    ys = _fitted([y for _x, y in given.values()], HEIGHT)
    return dict(zip(given, zip(xs, ys, strict=True), strict=True))


def _fitted(values: list[float], length: float) -> list[float]:
    low, high = min(values, default=0), max(values, default=0)
    shares = ((value - low) / (high - low) if high > low else 0.5 for value in values)
    return [_MARGIN + share * (length - 2 * _MARGIN) for share in shares]


def _boxes(chart: Map, members: dict[str | None, list[str]]) -> dict[str | None, Box]:
    """Sections run from left to right, as on the real maps. Each gets room for its locations."""
    columns: list[list[str | None]] = [
        [area for area in chart.areas if area in members and lies_in(area, section)]
        for section in SECTIONS[chart.part]
    ]
    columns.append([None] if None in members else [])
    boxes, left = {}, 0.0
    for column in columns:
        count, top = sum(len(members[area]) for area in column), 0.0
        width = WIDTH * count / len(chart.locations)
        for area in column:
            height = HEIGHT * len(members[area]) / count
            boxes[area] = (left, top, width, height)
            top += height
        left += width
    return boxes


def _slots(box: Box, count: int) -> list[Point]:
    left, top, width, height = box
    rows = max(1, min(count, round(sqrt(count * height / width))))
    across = ceil(count / rows)
    # A zigzag keeps a way between two slots of a row off the slots between them.
    return [
        (
            left + width * (column + _ROW_SHIFTS[row % 2]) / across,
            top + height * (row + _COLUMN_SHIFTS[column % 2]) / rows,
        )
        for row, column in product(range(rows), range(across))
    ]


def _lay_locations(chart: Map, at: dict[str, Point]) -> None:
    members: dict[str | None, list[str]] = defaultdict(list)
    for place, space in chart.locations.items():
        members[space.area].append(place)
    groups: dict[str | None, list[str]] = defaultdict(list)
    for area, box in _boxes(chart, members).items() if members else ():
        fixed = [at[place] for place in members[area] if place in at]
        slots = _slots(_centred(box, fixed) if fixed else box, len(members[area]))
        for point in fixed:
            slots.remove(min((dist(point, slot), slot) for slot in slots)[1])
        free = [place for place in members[area] if place not in at]
        at.update(zip(free, slots, strict=False))
        # The file does not say how the areas of a section lie, so they may trade slots.
        groups[area if fixed or not area else area.partition("-")[0]] += free
    if chart.ways:
        _untangle(chart, at, members, [group for group in groups.values() if len(group) > 1])


def _untangle(
    chart: Map, at: dict[str, Point], members: dict[str | None, list[str]], groups: list[list[str]]
) -> None:
    """Anneal by swapping slots, so that connected locations and those of an area draw together."""
    ties = {
        place: [*list(chart.connections[place])[:_MOST_TIES], *members[space.area][:_MOST_TIES]]
        for place, space in chart.locations.items()
    }

    def strain(place: str) -> float:
        to_the_east = _EXIT_PULL * (WIDTH - at[place][0]) ** 2 if place in chart.exits else 0
        return to_the_east + sum(dist(at[place], at[other]) ** 2 for other in ties[place])

    random, swaps = Random(0), _SWAPS_PER_LOCATION * sum(map(len, groups))
    for swap in range(swaps):
        one, other = random.sample(random.choice(groups), 2)
        before = strain(one) + strain(other)
        at[one], at[other] = at[other], at[one]
        heat = _STARTING_HEAT * (1 - swap / swaps) ** 2
        if strain(one) + strain(other) - before >= heat * random.expovariate(1):
            at[one], at[other] = at[other], at[one]


def _centred(box: Box, points: list[Point]) -> Box:
    (x, y), (width, height) = _middle(points), box[2:]
    left = min(max(0, x - width / 2), WIDTH - width)
    return left, min(max(0, y - height / 2), HEIGHT - height), width, height


def _middle(points: list[Point]) -> Point:
    return fmean(x for x, _y in points), fmean(y for _x, y in points)


class _LaidPoints:
    """The points laid so far, in buckets, so that a large map costs no more per dot."""

    def __init__(self, points: list[Point]) -> None:
        self._buckets: dict[tuple[int, int], list[Point]] = defaultdict(list)
        self.add(points)

    def add(self, points: list[Point]) -> None:
        for x, y in points:
            self._buckets[int(x // _CLEARANCE), int(y // _CLEARANCE)].append((x, y))

    def roomiest(self, choices: Iterable[list[Point]]) -> list[Point]:
        """Of several that have all the room they need, the first."""
        best, most = [], -1.0
        for points in choices:
            if (room := self._room(points)) > most:
                best, most = points, room
            if most == _CLEARANCE:
                break
        return best

    def _room(self, points: list[Point]) -> float:
        room = _CLEARANCE
        for x, y in points:
            for right, down in product((-1, 0, 1), repeat=2):
                near = self._buckets[int(x // _CLEARANCE) + right, int(y // _CLEARANCE) + down]
                room = min([room, *(dist((x, y), other) for other in near[-_MOST_COMPARED:])])
        return room


def _lay_dots(chart: Map, at: dict[str, Point]) -> None:
    laid = _LaidPoints(list(at.values()))
    for dot, (x, y) in _junctions(chart, at).items():
        at[dot] = laid.roomiest([_on_sheet(x + right, y + down)] for right, down in _NUDGES)[0]
        laid.add([at[dot]])
    for way in chart.ways:
        one, *dots, other = way.spaces
        side = 1 if crc32(f"{one} {other}".encode()) % 2 else -1
        curves = (_curve(at[one], at[other], len(dots), bow * side) for bow in _BOWS)
        points = laid.roomiest(curves)
        at.update(zip(dots, points, strict=True))
        laid.add(points)


def _junctions(chart: Map, at: dict[str, Point]) -> dict[str, Point]:
    """A named dot with no coordinates lies amid the spaces that its ways lead to."""
    between = {dot for way in chart.ways for dot in way.spaces[1:-1]}
    ends: dict[str, list[str]] = {d: [] for d in chart.dots if d not in between and d not in at}
    for one, *_dots, other in (way.spaces for way in chart.ways):
        ends.get(one, []).append(other)
        ends.get(other, []).append(one)
    laid = at | dict.fromkeys(ends, (WIDTH / 2, HEIGHT / 2))
    for _round in range(_SETTLING_ROUNDS):
        for dot in filter(ends.get, ends):
            laid[dot] = _middle([laid[end] for end in ends[dot]])
    return {dot: laid[dot] for dot in ends}


def _curve(start: Point, end: Point, count: int, bow: float) -> list[Point]:
    across, down = end[0] - start[0], end[1] - start[1]
    points = []
    for index in range(count):
        # The ends are discs and the dots are small, so the dots keep to the middle.
        share = (index + 1 + _END_ROOM) / (count + 1 + 2 * _END_ROOM)
        aside = bow * 4 * share * (1 - share)
        x, y = start[0] + across * share - down * aside, start[1] + down * share + across * aside
        points.append(_on_sheet(x, y))
    return points


def _on_sheet(x: float, y: float) -> Point:
    edge = _MARGIN / 3
    return min(max(edge, x), WIDTH - edge), min(max(edge, y), HEIGHT - edge)
