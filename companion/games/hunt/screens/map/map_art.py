"""What stands on a map: routes, figures and tokens."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, cached_property
from itertools import pairwise
from math import cos, dist, inf, sin, tau

from companion.common.words import _
from companion.games.hunt.boards.model import Link, Point
from companion.games.hunt.notation import is_location
from companion.games.hunt.screens.map.terrain import DISC, Terrain
from companion.games.hunt.views import TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import AT_REST, Pose
from companion.ui.kit.page import Page
from companion.ui.kit.theme import Colour

GANDALF = theme.blend(theme.RIVER, theme.INK, 0.45)
FRODO = theme.FOREST
NAZGUL_COLOURS = tuple(map(theme.rgb, ("1f4fb0", "2b7d4f", "b3261a", "7433a8")))
"""Blue, green, red and purple, as in the rulebook's examples."""
LOWER_LEFT = (-15, 14)
LOWER_RIGHT = (15, 14)
UPPER_RIGHT = (15, -14)
_MARKER_ICONS = {"ring": "ring", "jewel": "lozenge", "crown": "crown"}
_FIGURE_SIZE = 46
_MEDALLION_SIZE = 38
_MEDALLION_DISTANCE = 35
_NAME_TAG_SIZE = (58, 20)
_SIDES_TRIED = 12
_GANDALF_MEDALLION_SIZE = 30
_CROWN_SIZE = 18
_LOCATION_RING_SIZE = DISC + 7
_DOT_RING_SIZE = 22
_SHADE_SIZE = DISC + 18
_LINK_BADGE_SIZE = 22
_BADGE_SIZE = 20
_REGION_TAG_SIZE = (64, 22)
_REGION_TAG_SPACING = 66
_TAG_ICON_WIDTH = 14
# Offsets from the middle of a space.
_QUESTION_MARK = (19, 15)
_BELOW = (0, 21)
_FIRST_LOOSE_TAG = (36, -14)
"""From the map's lower left corner: for a region that has no label."""


def draw_figure(page: Page, box: Box, number: int, *, is_lord: bool = False) -> None:
    page.icon(box, "hunt/wraith", theme.GROUND if is_lord else NAZGUL_COLOURS[number - 1])
    page.icon(box, "hunt/wraith-lines", theme.WHITE)
    page.text(box.moved(box.w / 14, box.h / 6), number, theme.BODY, theme.WHITE, font="bold")
    if is_lord:
        page.icon(box.middle(_CROWN_SIZE).moved(1, -box.h / 2), "crown", theme.GOLD)


class MapPainter(Terrain):
    has_motion = False
    """On screen a figure glides to its place. A picture is drawn without poses."""

    def ring(self, page: Page, spaces: Iterable[str], colour: Colour, stroke: float = 3) -> None:
        for space in filter(self.at.__contains__, spaces):
            size = (
                _LOCATION_RING_SIZE + 2 * stroke
                if space in self.chart.locations
                else _DOT_RING_SIZE
            )
            page.disc(around(*self.at[space], size), None, colour, stroke)

    def shade(self, page: Page, places: Collection[str]) -> None:
        """Where Frodo can be."""
        for place in filter(self.at.__contains__, places):
            spot = around(*self.at[place], _SHADE_SIZE)
            page.disc(spot, theme.faded(theme.EMBER, 0.3))
            page.text(spot.moved(*_QUESTION_MARK), "?", theme.SMALL, theme.BLOOD, font="bold")

    def route(self, page: Page, entries: Sequence[str], colour: Colour) -> list[str]:
        """Returns the locations on it that the map has."""
        places = [entry for entry in entries if is_location(entry) and entry in self.at]
        for one, other in pairwise(places):
            if one != other:
                self._join(page, one, other, colour, 6)
        self.ring(page, dict.fromkeys(places), colour, 2)
        return places

    def links(self, page: Page, links: Iterable[Link]) -> None:
        """Those that the Ring-bearer has corrected: each with its dots, or with a cross."""
        latest = {frozenset((k.one, k.other)): k for k in links if k.part == self.chart.part}
        for link in latest.values():
            (x0, y0), (x1, y1) = self.at[link.one], self.at[link.other]
            middle = around((x0 + x1) / 2, (y0 + y1) / 2, _LINK_BADGE_SIZE)
            colour = theme.BLOOD if link.dots is None else GANDALF
            self._join(page, link.one, link.other, colour, 3)
            page.disc(middle, colour, theme.WHITE)
            if link.dots is None:
                page.icon(middle.inset(5), "close", theme.WHITE)
            else:
                page.text(middle, link.dots, theme.SMALL, theme.WHITE, font="bold")

    def _join(self, page: Page, one: str, other: str, colour: Colour, width: float) -> None:
        (x0, y0), (x1, y1) = self.at[one], self.at[other]
        margin = min(0.5, (DISC / 2 + 4) / max(1, dist((x0, y0), (x1, y1))))
        dx, dy = (x1 - x0) * margin, (y1 - y0) * margin
        page.line((x0 + dx, y0 + dy, x1 - dx, y1 - dy), colour, width)

    def frodo(self, page: Page, entries: Sequence[str]) -> None:
        for place in self.route(page, entries, FRODO)[-1:]:
            self.ring(page, [place], FRODO, 5)
            spot = around(*self._beside(place), _MEDALLION_SIZE)
            page.glow(spot.inset(-22), theme.BRIGHT_GOLD)
            self._medallion(page, spot, "walker", FRODO)
            tag = self._name_tag(spot.centre, place)
            page.rect(tag, FRODO, theme.BRIGHT_GOLD, radius=4)
            page.text(tag, _("Frodo"), theme.SMALL, theme.WHITE, font="bold")

    def gandalf(self, page: Page, entries: Sequence[str]) -> None:
        for place in self.route(page, entries, GANDALF)[-1:]:
            self._medallion(
                page, around(*self._beside(place), _GANDALF_MEDALLION_SIZE), "hat", GANDALF
            )

    def badge(self, page: Page, space: str, offset: Point, icon: str, colour: Colour) -> None:
        if space in self.at:
            spot = around(*self.at[space], _BADGE_SIZE).moved(*offset)
            page.disc(spot, colour, theme.PARCHMENT)
            page.icon(
                spot.inset(3), icon, theme.BRIGHT_GOLD if colour == theme.INK else theme.WHITE
            )

    def figures_at(self, spaces: Sequence[str]) -> list[Point]:
        return self.standing_room(spaces, _FIGURE_SIZE)

    def nazgul(self, page: Page, spaces: Sequence[str], lord: int, chosen: int = 0) -> None:
        placed = {number: space for number, space in enumerate(spaces, 1) if space}
        for number, space in placed.items():
            self.ring(page, [space], NAZGUL_COLOURS[number - 1], 4)
        for number, at in zip(placed, self.figures_at(list(placed.values())), strict=True):
            figure = around(0, 0, _FIGURE_SIZE) if self.has_motion else around(*at, _FIGURE_SIZE)
            key = ("nazgul", number, self.chart.part, self.box)
            with page.group(key, Pose(*at) if self.has_motion else AT_REST, seconds=0.5):
                if number == chosen:
                    page.glow(figure.inset(-20), theme.EMBER)
                    page.glow(figure.inset(-12), theme.BRIGHT_GOLD)
                draw_figure(page, figure, number, is_lord=number == lord)

    def tokens(self, page: Page, table: TableView) -> None:
        for place, side in table.track_tokens.items():
            self.badge(page, place, LOWER_LEFT, side, theme.BLOOD)
        for place in table.allies:
            self.badge(page, place, LOWER_RIGHT, "hunt/ally", FRODO)
        if table.gandalf_revealed:
            self.gandalf(page, [table.gandalf_revealed])
        tags = [(marker.place, _MARKER_ICONS[marker.face], marker.on) for marker in table.markers]
        for effect in table.lasting:
            tags.append(
                (effect.place, "hunt/mark", "space" if effect.place.isdigit() else "region")
            )
        for index, (place, icon, on) in enumerate(tags):
            if on == "space":
                self.badge(page, place, _BELOW, icon, theme.INK)
                continue
            dx, dy = _FIRST_LOOSE_TAG
            corner = (self.box.x + dx + _REGION_TAG_SPACING * index, self.box.bottom + dy)
            tag = around(*self.labels.get(place, corner), *_REGION_TAG_SIZE)
            page.rect(tag, theme.INK, radius=tag.h / 2)
            picture, words = tag.inset(4, 0).split_left(_TAG_ICON_WIDTH, 0)
            page.icon(picture, icon, theme.GOLD)
            page.text(words, place, theme.SMALL, font="bold")

    @cached_property
    def _beside(self) -> Callable[[str], Point]:
        return cache(self._clearest_side)

    def _clearest_side(self, place: str) -> Point:
        """The side of it on which a medallion and its name hide the least."""
        x, y = self.at[place]
        room = self.box.inset(_MEDALLION_SIZE / 2 - 4, _MEDALLION_SIZE - 4)
        angles = (turn * tau / _SIDES_TRIED for turn in range(_SIDES_TRIED))
        sides = [
            (x + _MEDALLION_DISTANCE * cos(angle), y + _MEDALLION_DISTANCE * sin(angle))
            for angle in angles
        ]
        others = [space for space in self.at if space != place]

        def clearance(side: Point) -> float:
            covered = (side, self._name_tag(side, place).centre)
            gaps = (
                dist(point, self.at[space]) - (DISC if space in self.chart.locations else 0) / 2
                for space in others
                for point in covered
            )
            return min(gaps, default=0) if room.holds(*side) else -inf

        return max(sides, key=clearance)

    def _name_tag(self, medallion: Point, place: str) -> Box:
        """On the far side from the location, and on the sheet."""
        away = 1 if medallion[1] > self.at[place][1] else -1
        tag = around(*medallion, *_NAME_TAG_SIZE).moved(0, away * (_MEDALLION_SIZE / 2 + 6))
        x = min(max(tag.x, self.box.x), self.box.right - tag.w)
        return tag._replace(x=x, y=min(max(tag.y, self.box.y), self.box.bottom - tag.h))

    @staticmethod
    def _medallion(page: Page, spot: Box, icon: str, colour: Colour) -> None:
        page.disc(spot, colour, theme.BRIGHT_GOLD, 2.5)
        page.icon(spot.middle(spot.w * 0.68), icon, theme.WHITE)
