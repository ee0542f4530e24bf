"""A draft on its canvas. Over a photo the marks are hollow, so that what is printed shows."""

from collections.abc import Collection, Iterable
from math import hypot

from companion.games.hunt.boards.draft import Sheet, is_dot
from companion.games.hunt.boards.model import ALLY, DARK, FRODO_START, NAZGUL_START
from companion.games.hunt.notation import areas_of
from companion.games.hunt.screens.editor.canvas import Canvas
from companion.games.hunt.screens.map.terrain import ROAD, draw_location
from companion.ui.kit import theme
from companion.ui.kit.box import Point, around
from companion.ui.kit.page import Page
from companion.ui.kit.theme import Colour

_AREA_CODES = "7ee081 ffd54f 80c8ff d7b29b d29bf0 ffa640 6ff5e0 ff9e9e 9aa8ff ff80d5 d8ff5a c4c4c4"
HIGHLIGHT = theme.rgb("19c8ff")
"""What was touched last. No board is printed in it."""
KIND_ICONS = {
    ALLY: ("hunt/house", theme.WHITE),
    DARK: ("hunt/dark", theme.WHITE),
    FRODO_START: ("walker", theme.RIVER),
    NAZGUL_START: ("eye", theme.EMBER),
}
CHOSEN_LINE_WIDTH = 12
CHOSEN_RING_WIDTH = 5
_FAULT_RING_WIDTH = 3
_OUTLINE = 2  # What a dark outline adds to a width, so that a mark shows on any photo.
_RING_SIZE = 22
_DOT_SIZE = 11
_AROUND_A_DOT = 15  # The inside of a ring that points one out.
_AROUND_A_RING = 24
_AROUND_A_DRAWN_LOCATION = 31
_HALO_SIZE = 42
_HALO_OPACITY = 0.6
_ROAD_WIDTH = 4.4
_OUTLINED_ROAD_WIDTH = 7
_PATH_WIDTH = 1.6
_BADGE_SIZE = 20
_BADGE_ICON_SIZE = 15
_BADGE_RIGHT = 16  # Of the first, from its location.
_BADGE_DOWN = 13
_BADGE_PITCH = 18
_TAG_HEIGHT = 18
_TAG_PADDING = 5
_TAG_GAP = 2
_TAG_RADIUS = 4
_TAG_OPACITY = 0.88
_TAG_TEXT_OVERHANG = (-4, -2)  # So that the text is not shrunk to fit.


def area_colour(part: int, area: str | None) -> Colour:
    if not area:
        return theme.WHITE
    return theme.rgb(_AREA_CODES.split()[areas_of(part).index(area)])


class SheetArt:
    def __init__(self, page: Page, canvas: Canvas, sheet: Sheet, *, has_photo: bool) -> None:
        self.page, self.sheet, self.has_photo = page, sheet, has_photo
        self.at = {space: canvas.at(point) for space, point in sheet.points.items()}

    def draw(
        self, *, by_area: bool = False, is_bare: bool = False, only: Collection[str] | None = None
    ) -> None:
        """`is_bare` hides nothing of a photo. With `only`, just the ways from those are drawn."""
        sheet, at = self.sheet, self.at
        ways = [way for way in sheet.ways if only is None or any(s in only for s in way.spaces)]
        for way in sorted(ways, key=lambda way: way.road):
            self._draw_way(way.spaces, is_road=way.road)
        shown = at if only is None else {*only, *(space for way in ways for space in way.spaces)}
        for space in sorted(at, key=is_dot, reverse=True):
            colour = area_colour(sheet.part, sheet.areas.get(space)) if by_area else theme.WHITE
            if space not in shown:
                continue
            if is_dot(space):
                fill = theme.DIM if sheet.spots[space].is_guess else colour
                self.page.icon(around(*at[space], _DOT_SIZE), "hunt/traced-dot", fill)
            else:
                self._draw_location(space, colour, is_bare=is_bare)
        for place in sheet.locations:
            area = sheet.spots[place].area if by_area else None
            text = area if area and only is None else place if self.has_photo else ""
            if text and place in shown and not is_bare:
                self._draw_tag(at[place], text, area_colour(sheet.part, area))

    def ring(
        self, spaces: Iterable[str], colour: Colour, stroke: float = _FAULT_RING_WIDTH
    ) -> None:
        for space in filter(self.at.__contains__, spaces):
            around_a_location = _AROUND_A_RING if self.has_photo else _AROUND_A_DRAWN_LOCATION
            size = (_AROUND_A_DOT if is_dot(space) else around_a_location) + 2 * stroke
            self.page.disc(
                around(*self.at[space], size + _OUTLINE), None, theme.INK, stroke + _OUTLINE
            )
            self.page.disc(around(*self.at[space], size), None, colour, stroke)

    def light(self, places: Iterable[str], colour: Colour) -> None:
        """Under the other marks."""
        for place in filter(self.at.__contains__, places):
            halo = around(*self.at[place], _HALO_SIZE)
            self.page.rect(
                halo,
                theme.faded(colour, _HALO_OPACITY),
                theme.INK,
                radius=_HALO_SIZE,
                stroke=_OUTLINE,
            )

    def line(self, spaces: Iterable[str], colour: Colour, width: float) -> None:
        points = [value for space in spaces if space in self.at for value in self.at[space]]
        if len(points) > 2:
            self.page.line(points, colour, width)

    def _draw_way(self, spaces: tuple[str, ...], *, is_road: bool) -> None:
        points = [self.at[space] for space in spaces]
        for end, towards in ((0, 1), (-1, -2)):
            # It stops at a location's ring, and leaves its printed number clear.
            if not is_dot(spaces[end]):
                (x, y), (to_x, to_y) = self.at[spaces[end]], self.at[spaces[towards]]
                share = _RING_SIZE / 2 / max(_RING_SIZE + 1, hypot(to_x - x, to_y - y))
                points[end] = x + (to_x - x) * share, y + (to_y - y) * share
        flat = [value for point in points for value in point]
        if is_road or self.has_photo:
            self.page.line(
                flat, theme.INK, _OUTLINED_ROAD_WIDTH if is_road else _PATH_WIDTH + _OUTLINE
            )
        if is_road:
            self.page.line(flat, ROAD, _ROAD_WIDTH)
        else:
            self.page.line(flat, theme.WHITE if self.has_photo else theme.INK, _PATH_WIDTH)

    def _draw_location(self, place: str, colour: Colour, *, is_bare: bool) -> None:
        page, at, spot = self.page, self.at[place], self.sheet.spots[place]
        if self.has_photo:
            ring = around(*at, _RING_SIZE + _OUTLINE)
            page.icon(ring, "hunt/traced-ring", theme.DIM if spot.is_guess else colour)
            kinds = [] if is_bare else [kind for kind in spot.kinds if kind in KIND_ICONS]
            for index, kind in enumerate(kinds):
                self._draw_badge(at, *KIND_ICONS[kind], index)
        else:
            draw_location(page, at, place, spot.kinds)

    def _draw_badge(self, at: Point, icon: str, colour: Colour, index: int) -> None:
        spot = around(*at, _BADGE_SIZE).moved(_BADGE_RIGHT - _BADGE_PITCH * index, _BADGE_DOWN)
        self.page.disc(spot, theme.INK if colour != theme.WHITE else theme.PARCHMENT)
        self.page.icon(spot.middle(_BADGE_ICON_SIZE), icon, colour)

    def _draw_tag(self, at: Point, text: str, colour: Colour) -> None:
        width = self.page.ruler.width(text, theme.SMALL, "bold") + _TAG_PADDING
        tag = around(*at, width, _TAG_HEIGHT).moved(0, -_RING_SIZE / 2 - _TAG_HEIGHT / 2 - _TAG_GAP)
        self.page.rect(tag, theme.faded(theme.INK, _TAG_OPACITY), radius=_TAG_RADIUS)
        self.page.text(tag.inset(*_TAG_TEXT_OVERHANG), text, theme.SMALL, colour, font="bold")
