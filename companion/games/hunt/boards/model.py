"""A board as its file gives it, and the distances that the rules measure on it."""

import heapq
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from companion.engine.game import Frozen
from companion.games.hunt.notation import DOT, SECTIONS, is_exit, is_location, lies_in
from companion.games.hunt.terms import JOURNEY_STEPS, Journey, Tile

Point = tuple[float, float]
ALLY = "ally"
DARK = "dark"
EXIT = "exit"
FRODO_START = "frodo-start"
NAZGUL_START = "nazgul-start"
KINDS = (ALLY, DARK, EXIT, FRODO_START, NAZGUL_START)

# What the box holds. A shorter list in a file is unfinished, and so it rules nothing out.
START_COUNTS = {
    (1, FRODO_START): 3,
    (2, FRODO_START): 0,
    (1, NAZGUL_START): 6,
    (2, NAZGUL_START): 2,
}
TOKEN_COUNTS = {1: 12, 2: 10}
TILE_COUNTS = {"beige": 15, "grey": 3, "red": 2}
DECK_SIZE = 18


def in_order(space: str) -> tuple[int, int, str]:
    """A sort key: numbers, then exits, then dots."""
    return (0, int(space), "") if space.isdecimal() else (1 + (len(space) > 1), 0, space)


class Space(Struct, frozen=True):
    id: str
    area: str | None
    name: str = ""
    kinds: tuple[str, ...] = ()
    at: Point | None = None
    """In the file's own units."""


class Way(NamedTuple):
    """A road or a path from one location or named dot to the next, with the dots between."""

    spaces: tuple[str, ...]
    road: bool


class Edge(NamedTuple):
    one: str
    other: str
    road: bool


class Count(NamedTuple):
    """What a table has counted on the real board between two locations, with no way traced."""

    one: str
    other: str
    dots: int | None
    """The fewest. None if they are not connected."""

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.one, self.other))


class Link(Frozen, frozen=True):
    """What truly lies between two spaces, where the board has it wrong."""

    part: int
    one: str
    other: str
    dots: int | None
    """None if no way joins them."""
    road: bool


class Map(Struct, frozen=True, eq=False, dict=True):
    part: int
    locations: dict[str, Space]
    """Exits too."""
    dots: dict[str, Space]
    ways: tuple[Way, ...]
    complete: bool = False
    complete_in: tuple[str, ...] = ()
    """The sections and areas of a partial map whose locations have all their ways."""
    size: Point | None = None
    tokens: tuple[str, ...] = ()
    """Information tokens in Part 1, Deed tokens in Part 2."""
    photo: str = ""
    """The name of a picture beside the file, which covers `size` exactly."""
    counted: tuple[Count, ...] = ()

    @cached_property
    def spaces(self) -> dict[str, Space]:
        return self.locations | self.dots

    @cached_property
    def numbered(self) -> tuple[str, ...]:
        return tuple(place for place in self.locations if not is_exit(place))

    @cached_property
    def exits(self) -> tuple[str, ...]:
        return tuple(filter(is_exit, self.locations))

    @cached_property
    def areas(self) -> tuple[str, ...]:
        return tuple(sorted({space.area for space in self.spaces.values() if space.area}))

    @cached_property
    def regions(self) -> tuple[str, ...]:
        """What a Perception can name: sections, then areas."""
        used = (s for s in SECTIONS[self.part] if any(lies_in(area, s) for area in self.areas))
        return (*used, *self.areas)

    @cached_property
    def area_of(self) -> dict[str, str]:
        return {place: space.area for place, space in self.locations.items() if space.area}

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        return tuple(Edge(*pair, way.road) for way in self.ways for pair in pairwise(way.spaces))

    @cached_property
    def neighbours(self) -> dict[str, dict[str, bool]]:
        """For each space, the adjacent ones, and whether a road leads there."""
        adjacent: dict[str, dict[str, bool]] = {space: {} for space in self.spaces}
        for one, other, road in self.edges:
            adjacent[one][other] = adjacent[other][one] = road
        return adjacent

    @cached_property
    def connections(self) -> dict[str, dict[str, int]]:
        """For each location, the connected ones, itself too, and the fewest dots between."""
        found = {place: self._connected_to(place) for place in self.locations}
        for one, other, dots in self._counts.values():
            if dots is not None:
                found[one][other] = found[other][one] = min(dots, found[one].get(other, dots))
        return found

    @property
    def all_tokens(self) -> tuple[str, ...]:
        """Empty unless the file lists every one."""
        return self.tokens if len(self.tokens) == TOKEN_COUNTS[self.part] else ()

    def of_kind(self, kind: str) -> tuple[str, ...]:
        return tuple(place for place, space in self.locations.items() if kind in space.kinds)

    def all_starts(self, kind: str) -> tuple[str, ...]:
        """Empty unless the file marks every one."""
        starts = self.of_kind(kind)
        return starts if len(starts) == START_COUNTS[self.part, kind] else ()

    def is_charted(self, place: str) -> bool:
        """Whether a way that the file lacks is known not to exist."""
        area = self.area_of.get(place)
        return self.complete or any(lies_in(area, region) for region in self.complete_in)

    def reach(self, place: str, dots: float) -> tuple[str, ...]:
        """As far as the file goes."""
        connected = self.connections.get(place, {place: 0})
        return tuple(other for other, between in connected.items() if between <= dots)

    def allows(self, place: str, goal: str, dots: float) -> bool:
        return goal in self.reach(place, dots) or not self.knows(place, goal)

    def knows(self, place: str, goal: str) -> bool:
        """Whether `connections` has the last word on these two."""
        return frozenset((place, goal)) in self._counts or any(map(self.is_charted, (place, goal)))

    def breaches(self, trail: Sequence[str]) -> list[tuple[str, str]]:
        """The moves of a Journey card that the map rules out."""
        found, last, dots = [], "", 0
        for entry in trail:
            dots += entry == DOT
            if is_location(entry):
                if last and not self.allows(last, entry, dots):
                    found.append((last, entry))
                last, dots = entry, 0
        return found

    def moves_to_exit(self, place: str, dots: int) -> int | None:
        """The entries still to write, with credit for the dots written. None if no way is known."""
        if is_exit(place):
            return 0
        counts = (
            max(0, between - dots) + 1 + self._from_exit[other]
            for other, between in self.connections.get(place, {}).items()
            if other in self._from_exit
        )
        return min(counts, default=None)

    def within(
        self, origins: Iterable[str], steps: int, blocked: Collection[str], *, by_road: bool = False
    ) -> set[str]:
        """Where a figure gets in that many steps or fewer."""
        reached = front = set(origins)
        for _step in range(steps):
            front = {
                other
                for space in front
                for other, road in self.neighbours[space].items()
                if (road or not by_road) and other not in blocked and other not in reached
            }
            if not front:
                break
            reached = reached | front
        return reached

    @cached_property
    def _counts(self) -> dict[frozenset[str], Count]:
        """Ways that have been proofread overrule a count."""
        return {c.ends: c for c in self.counted if not any(map(self.is_charted, c.ends))}

    def _connected_to(self, place: str) -> dict[str, int]:
        between, queue = {place: -1}, deque([place])
        while queue:
            space = queue.popleft()
            for other in self.neighbours[space]:
                if other not in between:
                    between[other] = between[space] + 1
                    if other in self.dots:
                        queue.append(other)
        return {other: max(0, between[other]) for other in self.locations if other in between}

    @cached_property
    def _from_exit(self) -> dict[str, int]:
        moves: dict[str, int] = {}
        queue = [(0, place) for place in self.exits]
        while queue:
            count, place = heapq.heappop(queue)
            if place not in moves:
                moves[place] = count
                for other, between in self.connections[place].items():
                    heapq.heappush(queue, (count + between + 1, other))
        return moves


class Board(Struct, frozen=True, eq=False, dict=True):
    name: str
    practice: bool
    """It is not the published game, so it shares nothing with what is remembered of the box."""
    maps: tuple[Map, Map]
    journeys: tuple[Journey, ...]
    """The rows of an unfinished card stop before its exit."""
    tiles: dict[str, tuple[Tile, ...]]
    """By colour."""

    def map(self, part: int) -> Map:
        return self.maps[part - 1]

    @cached_property
    def all_journeys(self) -> tuple[Journey, ...]:
        """Empty unless the file holds both decks whole."""
        whole = [card for card in self.journeys if len(card.rows) > JOURNEY_STEPS[card.length]]
        return self.journeys if len(whole) == DECK_SIZE * len(JOURNEY_STEPS) else ()

    @cached_property
    def complete(self) -> bool:
        """Whether the app can draw everything in place of the box."""
        return bool(
            all(m.complete and m.all_tokens and m.all_starts(NAZGUL_START) for m in self.maps)
            and self.map(1).all_starts(FRODO_START)
            and self.all_journeys
            and all(len(self.tiles[colour]) == count for colour, count in TILE_COUNTS.items())
        )
