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
PEN = theme.rgb("19c8ff")
"""What was touched last. No board is printed in it."""
KIND_ICONS = {
    ALLY: ("hunt/house", theme.WHITE),
    DARK: ("hunt/dark", theme.WHITE),
    FRODO_START: ("walker", theme.RIVER),
    NAZGUL_START: ("eye", theme.EMBER),
}
_RING, _DOT, _TAG, _BADGE, _HALO = 22, 11, 18, 16, 42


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
                self.page.rect(around(*at[space], _DOT), fill, theme.INK, radius=_DOT, stroke=2)
            else:
                self._draw_location(space, colour, is_bare=is_bare)
        for place in sheet.locations:
            area = sheet.spots[place].area if by_area else None
            text = area if area and only is None else place if self.has_photo else ""
            if text and place in shown and not is_bare:
                self._draw_tag(at[place], text, area_colour(sheet.part, area))

    def ring(self, spaces: Iterable[str], colour: Colour, stroke: float = 3) -> None:
        for space in filter(self.at.__contains__, spaces):
            size = (_DOT + 4 if is_dot(space) else _RING + 2 if self.has_photo else 31) + 2 * stroke
            self.page.disc(around(*self.at[space], size + 2), None, theme.INK, stroke + 2)
            self.page.disc(around(*self.at[space], size), None, colour, stroke)

    def light(self, places: Iterable[str], colour: Colour) -> None:
        """Under the other marks."""
        for place in filter(self.at.__contains__, places):
            halo = around(*self.at[place], _HALO)
            self.page.rect(halo, theme.faded(colour, 0.6), theme.INK, radius=_HALO, stroke=2)

    def line(self, spaces: Iterable[str], colour: Colour, width: float = 5) -> None:
        points = [value for space in spaces if space in self.at for value in self.at[space]]
        if len(points) > 2:
            self.page.line(points, colour, width)

    def _draw_way(self, spaces: tuple[str, ...], *, is_road: bool) -> None:
        points = [self.at[space] for space in spaces]
        for end, towards in ((0, 1), (-1, -2)):
            # It stops at a location's ring, and leaves its printed number clear.
            if not is_dot(spaces[end]):
                (x, y), (to_x, to_y) = self.at[spaces[end]], self.at[spaces[towards]]
                share = _RING / 2 / max(_RING + 1, hypot(to_x - x, to_y - y))
                points[end] = x + (to_x - x) * share, y + (to_y - y) * share
        flat = [value for point in points for value in point]
        if is_road or self.has_photo:
            self.page.line(flat, theme.INK, 7 if is_road else 3.6)
        if is_road:
            self.page.line(flat, ROAD, 4.4)
        else:
            self.page.line(flat, theme.WHITE if self.has_photo else theme.INK, 1.6)

    def _draw_location(self, place: str, colour: Colour, *, is_bare: bool) -> None:
        page, at, spot = self.page, self.at[place], self.sheet.spots[place]
        if self.has_photo:
            page.disc(around(*at, _RING + 2), None, theme.INK, 4)
            page.disc(around(*at, _RING), None, theme.DIM if spot.is_guess else colour, 2)
            kinds = [] if is_bare else [kind for kind in spot.kinds if kind in KIND_ICONS]
            for index, kind in enumerate(kinds):
                self._draw_badge(at, *KIND_ICONS[kind], index)
        else:
            draw_location(page, at, place, spot.kinds)

    def _draw_badge(self, at: Point, icon: str, colour: Colour, index: int) -> None:
        spot = around(*at, _BADGE + 4).moved(16 - 18 * index, 13)
        self.page.disc(spot, theme.INK if colour != theme.WHITE else theme.PARCHMENT)
        self.page.icon(spot.middle(_BADGE - 1), icon, colour)

    def _draw_tag(self, at: Point, text: str, colour: Colour) -> None:
        width = self.page.ruler.width(text, theme.SMALL, "bold") + 5
        tag = around(*at, width, _TAG).moved(0, -_RING / 2 - _TAG / 2 - 2)
        self.page.rect(tag, theme.faded(theme.INK, 0.88), radius=4)
        self.page.text(tag.inset(-4, -2), text, theme.SMALL, colour, font="bold")
