"""What is left to do on a draft, where it is, and what doing it would unlock."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion.common.words import N_, _, ngettext
from companion.games.hunt.boards.card_edits import is_finished
from companion.games.hunt.boards.draft import Draft, Sheet, is_dot
from companion.games.hunt.boards.map_reader import mainland
from companion.games.hunt.boards.model import (
    DECK_SIZE,
    FRODO_START,
    NAZGUL_START,
    START_COUNTS,
    TILE_COUNTS,
    TOKEN_COUNTS,
    Map,
)
from companion.games.hunt.notation import is_location
from companion.games.hunt.terms import JOURNEY_STEPS, Journey

Stage = Literal["locations", "areas", "kinds", "ways", "check", "tokens", "cards", "tiles"]
_UNLOCKS: dict[Stage, str] = {
    "locations": N_("Then the app can show this map in a game."),
    "areas": N_("Then the app answers a Perception without asking."),
    "kinds": N_("Then the app offers the starts by itself."),
    "ways": N_("Then the app shows what is in reach."),
    "check": N_("Then the app checks moves, deduces and tracks the Nazgûl."),
    "tokens": N_("Then the app checks the tokens. Solo play needs them."),
    "cards": N_("Then the app deduces from the cards. Solo play needs them."),
    "tiles": N_("Solo play needs them, for the app to draw."),
}


class Task(NamedTuple):
    part: int
    """0 for the tiles, which belong to neither."""
    stage: Stage
    what: str
    places: tuple[str, ...] = ()
    card: Journey | None = None

    @property
    def text(self) -> str:
        return _("Part {part}: {task}", part=self.part, task=self.what) if self.part else self.what

    @property
    def unlocks(self) -> str:
        return _(_UNLOCKS[self.stage])


def tasks_of(draft: Draft) -> list[Task]:
    found = [Task(sheet.part, *task) for sheet in draft.sheets for task in _of_a_part(sheet)]
    found += _of_the_cards(draft)
    if n := sum(TILE_COUNTS.values()) - sum(map(len, draft.tiles.values())):
        found.append(Task(0, "tiles", ngettext("{n} tile is missing", "{n} tiles are missing", n)))
    return found


def can_be_whole(sheet: Sheet) -> bool:
    chart = sheet.chart
    has_areas = len(chart.area_of) == len(chart.locations)
    return bool(chart.exits and chart.numbered and has_areas and not _cut_off(sheet))


def claimed_chart(sheet: Sheet) -> Map:
    """It is complete only as far as it has been proofread, and has no fault since."""
    chart = sheet.chart
    if sheet.is_whole and can_be_whole(sheet):
        return replace(chart, complete=True)
    spoilt = {area for place, area in chart.area_of.items() if not sheet.neighbours[place]}
    return replace(chart, complete_in=tuple(sorted({*sheet.checked} & {*chart.areas} - spoilt)))


def misfits(chart: Map, card: Journey) -> tuple[str, ...]:
    """The locations at which a card and the map disagree."""
    unknown = (row for row in card.rows if is_location(row) and row not in chart.locations)
    return (*unknown, *(place for move in chart.breaches(card.rows) for place in move))


def _cut_off(sheet: Sheet) -> tuple[str, ...]:
    joined = mainland(sheet.chart)
    return tuple(space for space in sheet.spots if space not in joined)


Found = Iterator[tuple[Stage, str, tuple[str, ...]]]


def _of_a_part(sheet: Sheet) -> Found:
    chart = sheet.chart
    if not chart.locations:
        yield "locations", _("no location is placed"), ()
        return
    yield from _of_the_locations(sheet)
    if bare := tuple(place for place in chart.locations if place not in chart.area_of):
        n = len(bare)
        yield "areas", ngettext("{n} location has no area", "{n} locations have no area", n), bare
    if n := START_COUNTS[sheet.part, FRODO_START] - len(chart.of_kind(FRODO_START)):
        text = ngettext("{n} of Frodo’s starts is missing", "{n} of Frodo’s starts are missing", n)
        yield "kinds", text, ()
    if n := START_COUNTS[sheet.part, NAZGUL_START] - len(chart.of_kind(NAZGUL_START)):
        text = ngettext("{n} Nazgûl start is missing", "{n} Nazgûl starts are missing", n)
        yield "kinds", text, ()
    yield from _of_the_ways(sheet)
    if n := len({*chart.areas} - {*sheet.checked}):
        yield "check", ngettext("{n} area is not proofread", "{n} areas are not proofread", n), ()
    elif not sheet.is_whole or not can_be_whole(sheet):
        yield "check", _("the map is not yet declared whole"), ()
    if n := TOKEN_COUNTS[sheet.part] - len(sheet.tokens):
        yield "tokens", ngettext("{n} token is missing", "{n} tokens are missing", n), ()


def _of_the_locations(sheet: Sheet) -> Found:
    chart = sheet.chart
    loose = tuple(place for place in chart.locations if not sheet.spots[place].is_placed)
    if n := len(loose):
        text = ngettext("{n} location is not placed", "{n} locations are not placed", n)
        yield "locations", text, loose
    highest = max(map(int, chart.numbered), default=2)
    gap = next((n for n in range(1, highest) if str(n) not in chart.locations), None)
    if gap and not (loose or sheet.is_whole):
        yield "locations", _("location {location} is missing", location=gap), ()
    if not chart.exits:
        yield "locations", _("no exit is placed"), ()


def _of_the_ways(sheet: Sheet) -> Found:
    if not sheet.links:
        yield "ways", _("no road or path is traced"), ()
        return
    if apart := tuple(space for space in _cut_off(sheet) if not is_dot(space)):
        n = len(apart)
        yield "ways", ngettext("{n} location is cut off", "{n} locations are cut off", n), apart
    ends = [space for space, near in sheet.neighbours.items() if len(near) < 2]
    dots = tuple(filter(is_dot, dict.fromkeys((*ends, *(() if apart else _cut_off(sheet))))))
    if n := len(dots):
        yield "ways", ngettext("{n} dot leads nowhere", "{n} dots lead nowhere", n), dots


def _of_the_cards(draft: Draft) -> Iterator[Task]:
    chart = claimed_chart(draft.sheet(2)) if draft.cards else draft.sheet(2).chart
    for index, card in enumerate(draft.cards):
        if places := misfits(chart, card):
            text = _("a card breaks the map at {places}", places=", ".join(places[:2]))
            yield Task(2, "cards", text, places, card)
        elif not is_finished(card):
            yield Task(2, "cards", _("a card is unfinished"), (), card)
        elif card in draft.cards[:index]:
            yield Task(2, "cards", _("a card is entered twice"), (), card)
    if n := DECK_SIZE * len(JOURNEY_STEPS) - len(draft.cards):
        text = ngettext("{n} Journey card is missing", "{n} Journey cards are missing", n)
        yield Task(2, "cards", text)
