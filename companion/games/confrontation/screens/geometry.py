"""Where the regions lie in the two pictures of the board, and where pieces stand in them."""

import math
from dataclasses import dataclass

from companion.games.confrontation.board import LIMIT, MORDOR, MOUNTAINS, REGIONS, ROW, ROWS, SHIRE
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.page import Page

_HOMES = (SHIRE, MORDOR)
_REGION_OUTLINE = ((-47, -46), (47, -46), (67, 0), (47, 46), (-47, 46), (-67, 0))
_SHIRE_OUTLINE = (
    (-54, -78), (2, -100), (67, -92), (47, -46), (67, 0), (47, 46), (67, 92), (2, 100), (-54, 78),
)  # fmt: skip
"""Each from its region's centre: towards Mordor, then across."""
_ROW_SPACING = 114
_REGION_SPACING = 92
_PIECE_SPACING = 54
_CROWDED_SPACING = 36
_HOME_ROW_HEIGHT = 76
_PIECE_DROP = 3
_MARK_OFFSET = 42
_MARK_DROP = 9
_DROP_MARGIN = 2
_UPRIGHT_SPACING = 60
"""The least distance between two things to touch, on an upright page."""


def grid_place(region: str) -> Point:
    """In regions from the middle of the board: towards Mordor, then across."""
    row = ROWS[ROW[region]]
    return ROW[region] - ROW[MOUNTAINS[0]], row.index(region) - (len(row) - 1) / 2


@dataclass(frozen=True)
class Map:
    picture: str
    box: Box
    middle: Point
    region_size: Point
    home_size: Point
    is_upright: bool

    def centre(self, region: str) -> Point:
        along, across = grid_place(region)
        return self._moved(self.middle, along * _ROW_SPACING, across * _REGION_SPACING)

    def cell(self, region: str) -> Box:
        return around(
            *self.centre(region), *(self.home_size if region in _HOMES else self.region_size)
        )

    def region_at(self, point: Point) -> str | None:
        return next((r for r in REGIONS if self.cell(r).inset(-_DROP_MARGIN).holds(*point)), None)

    def outline(self, region: str) -> list[float]:
        corners = _SHIRE_OUTLINE if region in _HOMES else _REGION_OUTLINE
        mirror, centre = -1 if region == MORDOR else 1, self.centre(region)
        points = (self._moved(centre, mirror * x, y) for x, y in (*corners, corners[0]))
        return [value for point in points for value in point]

    def places(self, region: str, count: int, *, is_marked: bool = False) -> list[Point]:
        """For that many pieces, row by row. A marked region also holds the mark of a move."""
        x, y = self.centre(region)
        if self.is_upright and is_marked and count == 1:
            x -= _UPRIGHT_SPACING - _MARK_OFFSET
        is_tall = region in _HOMES and not self.is_upright
        most = 4 if region in _HOMES and self.is_upright else 2
        across = max(min(count, 2), math.ceil(count / 2)) if is_tall else count
        roomy = _UPRIGHT_SPACING if self.is_upright else _PIECE_SPACING
        apart = roomy if across <= most else _CROWDED_SPACING
        top = y - _HOME_ROW_HEIGHT / 2 if is_tall else y + _PIECE_DROP
        return [
            (x + (n % across - (across - 1) / 2) * apart, top + n // across * _HOME_ROW_HEIGHT)
            for n in range(count)
        ]

    def free_place(self, region: str, count: int) -> Point:
        """For the mark of a move, clear of that many pieces."""
        x, y = self.centre(region)
        if region in _HOMES and not self.is_upright:
            return x, y + (_HOME_ROW_HEIGHT / 2 if count <= 2 else 0)
        if region in _HOMES and 1 < count < LIMIT[region]:
            return x + (count + 1) / 2 * _UPRIGHT_SPACING, y + _PIECE_DROP
        if count <= 1:
            return x + count * _MARK_OFFSET, y + _MARK_DROP
        return x, y + _MARK_OFFSET / 2

    def _moved(self, start: Point, along: float, across: float) -> Point:
        x, y = start
        if self.is_upright:
            w, h = self.region_size
            return x + across * w / _REGION_SPACING, y - along * h / _ROW_SPACING
        return x + along, y + across


_WIDE = Map(
    "confrontation/board",
    Box(0, 48, 800, 376),
    middle=(400, 237),
    region_size=(112, 92),
    home_size=(112, 184),
    is_upright=False,
)
_UPRIGHT = Map(
    "confrontation/board-upright",
    Box(0, 48, 480, 604),
    middle=(240, 350),
    region_size=(116, 84),
    home_size=(232, 84),
    is_upright=True,
)


def map_for(page: Page) -> Map:
    return _UPRIGHT if page.is_upright else _WIDE
