"""The ground of each area: all that is nearer to one of its spaces than to any other."""

from collections import defaultdict
from functools import lru_cache
from itertools import repeat
from math import dist, inf
from typing import NamedTuple

from companion.games.hunt.boards.layout import HEIGHT, WIDTH, positions
from companion.games.hunt.boards.model import Map, Point

_MOST_DOTS = 200
_DOT_RADIUS = 4.0
_LOCATION_RADIUS = 15.0
_FINEST_GRID = 4.0
_GRID_GROWTH = 1.5
_SHORTEST_SIDE = 1e-6
_SAME_POINT = 1e-4
_MOST_LABEL_CELLS = 24
_LABEL_OFFSET = 0.7  # From a cell's middle, as a share of the way to a corner.
_LABEL_FLATNESS = 6  # A label needs so much less room above and below than beside it.
Polygon = tuple[Point, ...]
Corner = tuple[Point, str | None]
"""A corner of a cell, and the area across the side that starts there."""


class AreaShape(NamedTuple):
    """In the units of `positions`."""

    area: str
    outlines: tuple[Polygon, ...]
    """Closed borders, the longest first. An area in one piece has one."""
    cells: tuple[Polygon, ...]
    """Convex pieces that cover the area exactly, for a canvas that fills only those."""
    label: Point
    """A clear spot for its name."""


@lru_cache(maxsize=8)
def area_shapes(chart: Map) -> tuple[AreaShape, ...]:
    at = {space: (x * WIDTH, y * HEIGHT) for space, (x, y) in positions(chart).items()}
    # With no coordinates a dot can land anywhere, and would make an island of its area there.
    is_surveyed = all(space.at for space in chart.locations.values())
    dots = {at[dot]: space.area for dot, space in reversed(chart.dots.items())}
    sites = {point: dots[point] for point in _thinned(list(dots)) if is_surveyed}
    sites |= {at[place]: space.area for place, space in reversed(chart.locations.items())}
    cells: dict[str | None, list[list[Corner]]] = defaultdict(list)
    for site, area in sites.items():
        cells[area].append(_cell(site, sites))
    drawn = [
        _between(at[a], at[b], share / 4) for a, b, _road in chart.edges for share in (1, 2, 3)
    ]
    obstacles = {
        0.0: _thinned(drawn, 3 * _MOST_DOTS),
        _DOT_RADIUS: _thinned(list(dots)),
        _LOCATION_RADIUS: [point for space, point in at.items() if space in chart.locations],
    }
    return tuple(
        AreaShape(
            area,
            tuple(map(_scaled, _outlines(area, cells[area]))),
            tuple(_scaled([point for point, _across in cell]) for cell in cells[area]),
            _scaled([_label(cells[area], obstacles)])[0],
        )
        for area in chart.areas
        if cells[area]
    )


def _thinned(points: list[Point], most: int = _MOST_DOTS) -> list[Point]:
    """One for each square of a grid, if there are many: the cost grows with their square."""
    side = _FINEST_GRID
    while len(points) > most:
        points = list({(x // side, y // side): (x, y) for x, y in points}.values())
        side *= _GRID_GROWTH
    return points


def _scaled(points: list[Point]) -> Polygon:
    return tuple((x / WIDTH, y / HEIGHT) for x, y in points)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _cell(site: Point, sites: dict[Point, str | None]) -> list[Corner]:
    cell: list[Corner] = [(p, None) for p in ((0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT))]
    for distance, other in sorted((dist(site, other), other) for other in sites)[1:]:
        if distance > 2 * max((dist(site, point) for point, _across in cell), default=0):
            break
        cell = _cut(cell, site, other, sites[other])
    return cell


def _cut(cell: list[Corner], site: Point, other: Point, area: str | None) -> list[Corner]:
    kept: list[Corner] = []
    for (start, across), (end, _next) in zip(cell, cell[1:] + cell[:1], strict=True):
        before, after = (dist(p, site) ** 2 - dist(p, other) ** 2 for p in (start, end))
        if before <= 0:
            kept.append((start, across))
        if (before <= 0) != (after <= 0):
            crossing = _between(start, end, before / (before - after))
            kept.append((crossing, area if before <= 0 else across))
    return kept


def _outlines(area: str, cells: list[list[Corner]]) -> list[list[Point]]:
    sides = [
        (start, end)
        for cell in cells
        for (start, across), (end, _next) in zip(cell, cell[1:] + cell[:1], strict=True)
        if across != area and dist(start, end) > _SHORTEST_SIDE
    ]
    loops = []
    while sides:
        start, end = sides.pop()
        loop = [start]
        while sides and dist(end, start) > _SAME_POINT:
            side = min((dist(end, side[0]), side) for side in sides)[1]
            sides.remove(side)
            loop.append(side[0])
            end = side[1]
        loops.append(loop)
    return sorted(loops, key=len, reverse=True)


def _label(cells: list[list[Corner]], obstacles: dict[float, list[Point]]) -> Point:
    """The spot with the most room around it. Obstacles are listed by their radius."""
    spots = []
    for cell in filter(None, cells[:_MOST_LABEL_CELLS]):
        middle = (sum(p[0] for p, _a in cell) / len(cell), sum(p[1] for p, _a in cell) / len(cell))
        spots += [_between(middle, point, _LABEL_OFFSET) for point, _across in cell]

    best, most_room = (WIDTH / 2, HEIGHT / 2), -inf
    for spot in spots:
        room = min(spot[0], WIDTH - spot[0], min(spot[1], HEIGHT - spot[1]) + _LABEL_FLATNESS)
        for size, points in sorted(obstacles.items(), reverse=True):  # The few large ones first.
            if room > most_room:
                room = min(room, min(map(dist, repeat(spot), points), default=inf) - size)
        if room > most_room:
            best, most_room = spot, room
    return best
