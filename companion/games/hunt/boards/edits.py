"""Each change that can be made to a Part. It returns the new sheet, or refuses."""

from collections.abc import Mapping
from itertools import islice, pairwise

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.games.hunt.boards.draft import Sheet, Spot, is_dot
from companion.games.hunt.boards.map_reader import NO_EXIT_TOKEN, TOO_MANY
from companion.games.hunt.boards.model import (
    EXIT,
    START_COUNTS,
    TOKEN_COUNTS,
    Count,
    Edge,
    Link,
    Point,
    in_order,
)
from companion.games.hunt.notation import is_exit


def with_spot(sheet: Sheet, space: str, **changes: object) -> Sheet:
    spot = sheet.spots.get(space) or Spot(kinds=(EXIT,) if is_exit(space) else ())
    return replace(sheet, spots=sheet.spots | {space: replace(spot, **changes)})


def placed(sheet: Sheet, space: str, at: Point) -> Sheet:
    """New or moved. The dots that nobody has placed follow the ends of their way."""
    before, sheet = sheet, with_spot(sheet, space, at=at, is_guess=False)
    if not any(before.spots[near].is_guess for near in before.neighbours.get(space, ())):
        return sheet
    moved = {}
    for way in before.ways_between([s for s, spot in sheet.spots.items() if spot.is_placed]):
        if space in (way.spaces[0], way.spaces[-1]):
            _start, *dots, _end = way.spaces if way.spaces[-1] == space else way.spaces[::-1]
            shift = complex(*at) - complex(*before.points[space])
            for index, dot in enumerate(dots, 1):
                point = complex(*before.points[dot]) + shift * index / (len(dots) + 1)
                moved[dot] = replace(sheet.spots[dot], at=on_the_sheet((point.real, point.imag)))
    return replace(sheet, spots=sheet.spots | moved)


def on_the_sheet(at: Point) -> Point:
    return min(max(0.0, at[0]), 1.0), min(max(0.0, at[1]), 1.0)


def unlinked(sheet: Sheet, one: str, other: str) -> Sheet:
    return replace(sheet, links=tuple(e for e in sheet.links if {*e[:2]} != {one, other}))


def linked(sheet: Sheet, one: str, other: str, *, road: bool) -> Sheet:
    if sheet.neighbours[one].get(other) == road:
        return sheet
    return replace(sheet, links=(*unlinked(sheet, one, other).links, Edge(one, other, road)))


def with_dot_between(sheet: Sheet, one: str, other: str) -> Sheet:
    dot, road = next(sheet.new_dots()), sheet.neighbours[one][other]
    sheet = with_spot(unlinked(sheet, one, other), dot, at=_along(sheet, one, other, 0.5))
    return replace(sheet, links=(*sheet.links, Edge(one, dot, road), Edge(dot, other, road)))


def deleted(sheet: Sheet, space: str) -> Sheet:
    """A dot in the middle of a way leaves the way whole."""
    near = sheet.neighbours[space]
    after = replace(
        sheet,
        spots={other: spot for other, spot in sheet.spots.items() if other != space},
        links=tuple(link for link in sheet.links if space not in link[:2]),
        tokens=tuple(token for token in sheet.tokens if token != space),
        counted=tuple(count for count in sheet.counted if space not in count.ends),
    )
    if is_dot(space) and len(near) == 2:
        one, other = near
        if other not in after.neighbours[one]:
            return linked(after, one, other, road=all(near.values()))
    return after


def relinked(sheet: Sheet, link: Link) -> Sheet:
    """Whatever way led straight from one end to the other gives place to this one."""
    ends = {link.one, link.other}
    old = [w.spaces for w in sheet.ways_between(ends) if {w.spaces[0], w.spaces[-1]} == ends]
    steps = {frozenset(pair) for spaces in old for pair in pairwise(spaces)}
    links = [edge for edge in sheet.links if frozenset(edge[:2]) not in steps]
    spaces = next((spaces for spaces in old if len(spaces) - 2 == link.dots), ())
    gone = {dot for way in old if way != spaces for dot in way[1:-1]}
    spots = {space: spot for space, spot in sheet.spots.items() if space not in gone}
    if link.dots is not None and not spaces:
        dots = list(islice(sheet.new_dots(), link.dots))
        spaces = (link.one, *dots, link.other)
        for index, dot in enumerate(dots, 1):
            at = _along(sheet, link.one, link.other, index / (len(dots) + 1))
            spots[dot] = Spot(at, is_guess=True)
    links += [Edge(*pair, link.road) for pair in pairwise(spaces)]
    if any(count.ends == ends for count in sheet.counted):
        sheet = with_count(sheet, Count(link.one, link.other, link.dots))
    return replace(sheet, spots=spots, links=tuple(links))


def with_count(sheet: Sheet, count: Count) -> Sheet:
    """It replaces an earlier one. One whose end is not on the sheet is passed over."""
    if not count.ends <= {*sheet.locations}:
        return sheet
    others = (other for other in sheet.counted if other.ends != count.ends)
    return replace(sheet, counted=(*others, count))


def _along(sheet: Sheet, one: str, other: str, share: float) -> Point | None:
    if one not in sheet.points or other not in sheet.points:
        return None
    (x0, y0), (x1, y1) = sheet.points[one], sheet.points[other]
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


def renumbered(sheet: Sheet, new: Mapping[str, str]) -> Sheet:
    """A number that is taken, and not given away, must be one with no place and no way yet."""
    spots = {space: spot for space, spot in sheet.spots.items() if space not in new}
    for old in new.keys() & sheet.spots.keys():
        spot = sheet.spots[old]
        if spot.area == sheet.remembered.get(old):
            spot = replace(spot, area=sheet.remembered.get(new[old]))
        spots[new[old]] = spot
    links = (Edge(new.get(a, a), new.get(b, b), road) for a, b, road in sheet.links)
    tokens = tuple(token for token in sheet.tokens if token in spots)
    # Counts were made by the printed numbers, as tokens are, so they do not follow a place.
    counted = tuple(count for count in sheet.counted if count.ends <= spots.keys())
    return replace(sheet, spots=spots, links=tuple(links), tokens=tokens, counted=counted)


def slotted_in(place: str, number: str) -> dict[str, str]:
    """The new numbers, if one location takes another and those between make room."""
    old, new = int(place), int(number)
    way = 1 if new < old else -1
    return {str(n): str(n + way) for n in range(new, old, way)} | {place: number}


def with_area_toggled(sheet: Sheet, space: str, area: str) -> Sheet:
    return with_spot(sheet, space, area=None if sheet.spots[space].area == area else area)


def with_kind_toggled(sheet: Sheet, place: str, kind: str) -> Sheet:
    if is_exit(place):
        raise Refusal(N_("An exit has no other kind."))
    kinds, most = {*sheet.spots[place].kinds} ^ {kind}, START_COUNTS.get((sheet.part, kind))
    if kind in kinds and len(sheet.chart.of_kind(kind)) == most:
        raise Refusal(TOO_MANY, count=most)
    return with_spot(sheet, place, kinds=tuple(sorted(kinds)))


def with_token_toggled(sheet: Sheet, place: str) -> Sheet:
    tokens = {*sheet.tokens} ^ {place}
    if is_exit(place):
        raise Refusal(NO_EXIT_TOKEN)
    if len(tokens) > TOKEN_COUNTS[sheet.part]:
        raise Refusal(TOO_MANY, count=TOKEN_COUNTS[sheet.part])
    return replace(sheet, tokens=tuple(sorted(tokens, key=in_order)))
