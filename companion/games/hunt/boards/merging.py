"""Making a change again, or backwards, on a draft that another editor has changed since."""

from typing import TypeVar

from msgspec.structs import replace

from companion.games.hunt.boards.draft import Draft, Sheet
from companion.games.hunt.boards.model import START_COUNTS

T = TypeVar("T")


class Conflict(Exception):
    """Both have changed the same thing."""


def merged(old: Draft, new: Draft, now: Draft) -> Draft:
    """`now`, with the change that leads from `old` to `new`."""
    if now == old:
        return new
    one, two = map(_merged_sheet, old.sheets, new.sheets, now.sheets)
    tiles = {
        colour: _either(*(draft.tiles.get(colour, ()) for draft in (old, new, now)))
        for colour in now.tiles | new.tiles
    }
    decks = (
        _either(*([c for c in draft.cards if c.length == length] for draft in (old, new, now)))
        for length in ("short", "long")
    )
    cards = tuple(card for deck in decks for card in deck)
    return replace(now, sheets=(one, two), cards=cards, tiles=tiles)


def _merged_sheet(old: Sheet, new: Sheet, now: Sheet) -> Sheet:
    touched = {s for s in old.spots | new.spots if _all_about(old, s) != _all_about(new, s)}
    if any(_all_about(now, space) != _all_about(old, space) for space in touched):
        raise Conflict
    spots = {space: spot for space, spot in now.spots.items() if space not in touched}
    spots |= {space: spot for space, spot in new.spots.items() if space in touched}
    links = [link for link in now.links if not touched.issuperset(link[:2])]
    links += [link for link in new.links if touched.issuperset(link[:2])]
    others = {
        field: _either(*(getattr(sheet, field) for sheet in (old, new, now)))
        for field in ("size", "photo", "tokens", "checked", "is_whole", "counted")
    }
    sheet = replace(now, spots=spots, links=tuple(links), **others)
    if not all(count.ends <= spots.keys() for count in sheet.counted):
        raise Conflict
    for (part, kind), most in START_COUNTS.items():
        if part == sheet.part and len(sheet.chart.of_kind(kind)) > most:
            raise Conflict
    return sheet


def _all_about(sheet: Sheet, space: str) -> object:
    return sheet.spots.get(space), sheet.neighbours.get(space), space in sheet.tokens


def _either(old: T, new: T, now: T) -> T:
    if old == new:
        return now
    if now not in (old, new):
        raise Conflict
    return new
