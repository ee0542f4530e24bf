"""A board while it is being entered. Unlike a file, it may hold anything, faults included."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import count, pairwise

from msgspec import Struct
from msgspec.structs import replace

from companion.games.hunt.boards.model import Count, Edge, Map, Point, Space, Way, in_order
from companion.games.hunt.terms import Journey, Tile

BLANK_SIZE = (1000.0, 620.0)


def is_dot(space: str) -> bool:
    return len(space) > 1 and not space.isdecimal()


class Spot(Struct, frozen=True, omit_defaults=True):
    """A location or a dot."""

    at: Point | None = None
    """From (0, 0) at the top left to (1, 1) at the bottom right."""
    is_guess: bool = False
    """Nobody has placed it: the app has laid it out."""
    area: str | None = None
    """A dot with none takes that of the nearer end of its way."""
    kinds: tuple[str, ...] = ()
    name: str = ""

    @property
    def is_placed(self) -> bool:
        return self.at is not None and not self.is_guess


class Sheet(Struct, frozen=True, dict=True):
    """One Part."""

    part: int
    size: Point = BLANK_SIZE
    photo: str = ""
    spots: dict[str, Spot] = {}
    links: tuple[Edge, ...] = ()
    tokens: tuple[str, ...] = ()
    checked: tuple[str, ...] = ()
    """The areas that have been proofread."""
    is_whole: bool = False
    """Its owner says that nothing is missing."""
    remembered: dict[str, str] = {}
    """The areas that games have taught, which belong to a number wherever it is put."""
    counted: tuple[Count, ...] = ()

    @cached_property
    def locations(self) -> list[str]:
        return sorted((space for space in self.spots if not is_dot(space)), key=in_order)

    @cached_property
    def points(self) -> dict[str, Point]:
        return {space: spot.at for space, spot in self.spots.items() if spot.at}

    @cached_property
    def neighbours(self) -> dict[str, dict[str, bool]]:
        adjacent: dict[str, dict[str, bool]] = {space: {} for space in self.spots}
        for one, other, road in self.links:
            adjacent[one][other] = adjacent[other][one] = road
        return adjacent

    @cached_property
    def ways(self) -> tuple[Way, ...]:
        """As a file has them: a dot ends one if it has an area, or a road turns to a path there."""
        ends = [
            space
            for space, spot in self.spots.items()
            if spot.area or len(set(self.neighbours[space].values())) > 1
        ]
        return tuple(self.ways_between(ends))

    @cached_property
    def areas(self) -> dict[str, str]:
        """Of every space that has one, or can be given one."""
        areas = {space: spot.area for space, spot in self.spots.items() if spot.area}
        for way in self.ways:
            one, *dots, other = way.spaces
            for end in {one, other} - areas.keys():
                if is_dot(end) and (area := self._nearest_area(end)):
                    areas[end] = area
            for index, dot in enumerate(dots):
                if area := areas.get(one if index < len(dots) / 2 else other):
                    areas[dot] = area
        return areas

    @cached_property
    def chart(self) -> Map:
        """For the distances. It claims to be complete nowhere."""
        spaces = {
            space: Space(space, self.areas.get(space), spot.name, spot.kinds)
            for space, spot in self.spots.items()
        }
        locations = {place: spaces.pop(place) for place in self.locations}
        return Map(
            self.part, locations, spaces, self.ways, tokens=self.tokens, counted=self.counted
        )

    def ways_between(self, also: Collection[str] = ()) -> Iterator[Way]:
        """From one location or junction to the next. The spaces in `also` end a way too."""
        near = self.neighbours
        ends = {space for space in near if not is_dot(space) or len(near[space]) != 2} | {*also}
        walked: set[tuple[str, str]] = set()
        # A ring of dots has no end, so those that are left over come last.
        for start in (*sorted(ends, key=in_order), *near):
            for step, road in near[start].items():
                if (start, step) in walked:
                    continue
                spaces = [start, step]
                while spaces[-1] not in ends and spaces[-1] != start:
                    spaces += near[spaces[-1]].keys() - {spaces[-2]}
                walked.update(pairwise(spaces), pairwise(spaces[::-1]))
                yield Way(tuple(spaces), road)

    def new_dots(self) -> Iterator[str]:
        return (name for number in count(1) if (name := f"d{number}") not in self.spots)

    def _nearest_area(self, dot: str) -> str | None:
        seen, front = {dot}, {dot}
        while front:
            front = {other for space in front for other in self.neighbours[space]} - seen
            seen |= front
            for space in sorted(front, key=in_order):
                if area := self.spots[space].area:
                    return area
        return None


class Draft(Struct, frozen=True):
    name: str = ""
    practice: bool = False
    sheets: tuple[Sheet, Sheet] = (Sheet(1), Sheet(2))
    cards: tuple[Journey, ...] = ()
    tiles: dict[str, tuple[Tile, ...]] = {}

    def sheet(self, part: int) -> Sheet:
        return self.sheets[part - 1]

    def with_sheet(self, sheet: Sheet) -> "Draft":
        one, two = self.sheets
        return replace(self, sheets=(sheet, two) if sheet.part == 1 else (one, sheet))
