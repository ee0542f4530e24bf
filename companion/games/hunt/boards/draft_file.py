"""From a board to its draft, and from a draft to a board file."""

from itertools import count

from msgspec.structs import replace

from companion.games.hunt.boards.draft import BLANK_SIZE, Draft, Sheet, Spot, is_dot
from companion.games.hunt.boards.layout import HEIGHT, WIDTH, positions
from companion.games.hunt.boards.map_reader import APART, TOKEN_KEYS, UNKNOWN
from companion.games.hunt.boards.model import EXIT, Board, Edge, Map, in_order
from companion.games.hunt.boards.summary import card_text
from companion.games.hunt.boards.tasks import claimed_chart, misfits
from companion.games.hunt.boards.writing import one_a_line, toml_text
from companion.games.hunt.notation import DOT
from companion.games.hunt.rules.encounter import tile_word
from companion.games.hunt.terms import JOURNEY_STEPS

_POSITION_DIGITS = 4


def draft_of(board: Board) -> Draft:
    one, two = (laid_out(chart) for chart in board.maps)
    return Draft(board.name, board.practice, (one, two), board.journeys, dict(board.tiles))


def sheet_of(chart: Map) -> Sheet:
    """With no positions."""
    names = _names(chart)
    spots = {
        names[name]: Spot(
            area=space.area if names[name] == name else None, kinds=space.kinds, name=space.name
        )
        for name, space in chart.spaces.items()
    }
    checked = {area for place, area in chart.area_of.items() if chart.is_charted(place)}
    return Sheet(
        chart.part,
        chart.size or ((WIDTH, HEIGHT) if chart.ways else BLANK_SIZE),
        chart.photo,
        spots,
        tuple(Edge(names[one], names[other], road) for one, other, road in chart.edges),
        chart.tokens,
        chart.areas if chart.complete else tuple(sorted(checked)),
        chart.complete,
        counted=chart.counted,
    )


def laid_out(chart: Map, *, shows_all: bool = False) -> Sheet:
    """A location with no position and no way stays off the sheet, until it is tapped."""
    sheet, names, spots = sheet_of(chart), _names(chart), {}
    for name, at in positions(chart).items():
        spot, is_given = sheet.spots[names[name]], chart.spaces[name].at is not None
        is_shown = shows_all or is_given or chart.neighbours[name] or name in chart.dots
        spots[names[name]] = replace(spot, at=at, is_guess=not is_given) if is_shown else spot
    return replace(sheet, spots=spots)


def _names(chart: Map) -> dict[str, str]:
    """A plain dot gets a name that a file could hold."""
    plain = [dot for way in chart.ways for dot in way.spaces[1:-1]]
    fresh = (name for number in count(1) if (name := f"d{number}") not in chart.spaces)
    return {space: space for space in chart.spaces} | dict(zip(plain, fresh, strict=False))


def file_text(draft: Draft) -> str:
    """It leaves out the cards that a file would be refused for. They stay in the draft."""
    chart = claimed_chart(draft.sheet(2))
    cards = [card for card in draft.cards if card.rows and not misfits(chart, card)]
    tables: dict[str, object] = {"name": draft.name}
    if draft.practice:
        tables["practice"] = True
    tables |= {f"part{sheet.part}": _part(sheet) for sheet in draft.sheets}
    tables["journeys"] = {
        length: one_a_line(dict.fromkeys(card_text(c) for c in cards if c.length == length))
        for length in JOURNEY_STEPS
    }
    tables["tiles"] = {
        colour: " ".join(map(tile_word, tiles)) for colour, tiles in draft.tiles.items()
    }
    return toml_text(tables)


def _part(sheet: Sheet) -> dict[str, object]:
    chart = claimed_chart(sheet)
    table: dict[str, object] = {
        "complete": chart.complete or list(chart.complete_in) or False,
        "size": [_number(side) for side in sheet.size],
    }
    if sheet.photo:
        table["photo"] = sheet.photo
    table[TOKEN_KEYS[sheet.part]] = [int(token) for token in sheet.tokens]
    plain_dots = {
        dot
        for way in sheet.ways
        for dot in way.spaces[1:-1]
        if way.spaces[0] != way.spaces[-1] and not sheet.spots[dot].is_placed
    }
    for key, road in (("roads", True), ("paths", False)):
        table[key] = one_a_line(
            " ".join(DOT if space in plain_dots else space for space in way.spaces)
            for way in sheet.ways
            if way.road == road
        )
    if sheet.counted:
        table["counted"] = one_a_line(
            f"{one} {other} {APART if dots is None else dots}" for one, other, dots in sheet.counted
        )
    named_dots = [space for space in sheet.spots if is_dot(space) and space not in plain_dots]
    named_dots.sort(key=lambda dot: (len(dot), in_order(dot)))
    for key, spaces in (("locations", sheet.locations), ("dots", named_dots)):
        table[key] = {space: _space(sheet, space) for space in spaces}
    return table


def _space(sheet: Sheet, space: str) -> dict[str, object]:
    spot = sheet.spots[space]
    fields: dict[str, object] = {"name": spot.name} if spot.name else {}
    fields["area"] = sheet.areas.get(space, UNKNOWN)
    if kinds := " ".join(kind for kind in spot.kinds if kind != EXIT):
        fields["kind"] = kinds
    if spot.at and spot.is_placed:
        fields["at"] = list(map(_coordinate, spot.at, sheet.size))
    return fields


def _coordinate(share: float, side: float) -> float:
    rounded = float(f"{share * side:.{_POSITION_DIGITS}g}")
    return _number(min(rounded, side))


def _number(value: float) -> float:
    """A whole one is written with no decimal point."""
    return int(value) if value == int(value) else value
