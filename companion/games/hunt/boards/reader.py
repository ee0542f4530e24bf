"""From the text of a board file to the board, or to all its faults."""

from functools import lru_cache

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.games.hunt.boards.map_reader import (
    TOO_MANY,
    UNKNOWN,
    UNKNOWN_LOCATION,
    MapReader,
    entries_in,
    read_flag,
    read_name,
)
from companion.games.hunt.boards.migration import migrated
from companion.games.hunt.boards.model import DECK_SIZE, TILE_COUNTS, Board, Map, in_order
from companion.games.hunt.boards.source import Fault, Place, Unreadable, Value, load
from companion.games.hunt.boards.tiles import read_tile, tile_order
from companion.games.hunt.notation import is_location
from companion.games.hunt.rules.journey import with_row
from companion.games.hunt.terms import JOURNEY_STEPS, Journey, Length, Tile

MAX_BYTES = 1_000_000
TOO_LARGE = N_("A board file is at most 1 MB.")
BREAKS_THE_MAP = N_("The Journey card breaks the map: {goal} is not within reach of {place}.")


def read_board(text: str) -> Board | list[Fault]:
    """The faults come in the order of the file."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        return [Fault(Place(), TOO_LARGE)]
    try:
        root = load(text)
    except Unreadable as stop:
        return [stop.fault]
    try:
        board = _read(root)
    except Unreadable as stop:
        return [*_in_order(root.faults), stop.fault]
    return _in_order(root.faults) or board


def _in_order(faults: list[Fault]) -> list[Fault]:
    return sorted(faults, key=lambda fault: fault.place.order)


@lru_cache(maxsize=8)
def parse_board(text: str) -> Board:
    """For a text that was checked before. The same text gives the same object."""
    board = read_board(migrated(text))
    if isinstance(board, list):
        raise Refusal(N_("The board cannot be used. {fault}"), fault=board[0])
    return board


def _read(root: Value) -> Board:
    table = root.table(("name", "practice", "part1", "part2", "journeys", "tiles"))
    empty = root.holding({})
    first = MapReader(table.get("part1", empty), 1, spaces_before=0).read()
    second = MapReader(table.get("part2", empty), 2, len(first.spaces)).read()
    practice = read_flag(table["practice"]) if "practice" in table else False
    if practice is None:
        table["practice"].fault(N_("“true” or “false” is expected here."))
    name = table["name"].read(read_name) if "name" in table else ""
    journeys = _read_decks(table.get("journeys", empty), second)
    tiles = _read_tiles(table.get("tiles", empty))
    if not (first.locations or second.locations or root.faults):
        root.fault(N_("The file lists no location, under [part1.locations] or [part2.locations]."))
    return Board(name or "", bool(practice), (first, second), journeys, tiles)


def _read_decks(value: Value, chart: Map) -> tuple[Journey, ...]:
    table, cards = value.table(JOURNEY_STEPS), []
    for length in JOURNEY_STEPS:
        deck: set[Journey] = set()
        for row in table[length].rows() if length in table else ():
            card = _read_card(row, length, chart)
            if card in deck:
                row.fault(N_("This Journey card is given twice."))
            elif card and len(deck) == DECK_SIZE:
                row.fault(TOO_MANY, count=DECK_SIZE)
            elif card:
                deck.add(card)
        cards += sorted(deck, key=lambda card: ([*map(in_order, card.rows)], card.havens))
    return tuple(cards)


def _read_card(row: Value, length: Length, chart: Map) -> Journey | None:
    words, steps = entries_in(row.text()), JOURNEY_STEPS[length]
    unfinished = 1 < len(words) <= steps + 1 and words[-1] == UNKNOWN
    if not unfinished and len(words) != steps + 1:
        sentence = N_("This Journey card has {count} moves after its start, and needs {steps}.")
        row.fault(sentence, count=max(0, len(words) - 1), steps=steps)
        return None
    card = Journey(length)
    try:
        for number, word in enumerate(words[: len(words) - unfinished]):
            card = with_row(card, number, word)
    except Refusal as refusal:
        row.fault(refusal.sentence, **refusal.facts)
        return None
    unknown = [p for p in dict.fromkeys(card.rows) if is_location(p) and p not in chart.locations]
    for place in unknown:
        row.fault(UNKNOWN_LOCATION, location=place, part=2)
    for place, goal in chart.breaches(card.rows):
        if place not in unknown and goal not in unknown:
            row.fault(BREAKS_THE_MAP, place=place, goal=goal)
    return card


def _read_tiles(value: Value) -> dict[str, tuple[Tile, ...]]:
    table, tiles = value.table(TILE_COUNTS), {}
    for colour, count in TILE_COUNTS.items():
        words = table[colour].words() if colour in table else []
        if len(words) > count:
            table[colour].fault(TOO_MANY, count=count)
        read = [Tile(word.read(read_tile), red=colour == "red") for word in words]
        # The red tiles enter the bag in the file's order.
        tiles[colour] = tuple(read if colour == "red" else sorted(read, key=tile_order))
    return tiles
