"""From a board to its draft, and from a draft to a board file."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from companion.games.hunt.boards.draft import BLANK_SIZE, Draft, Sheet, Spot, is_dot
from companion.games.hunt.boards.layout import HEIGHT, WIDTH, positions
from companion.games.hunt.boards.map_reader import TOKEN_KEYS, UNKNOWN
from companion.games.hunt.boards.model import EXIT, Board, Edge, Map, in_order
from companion.games.hunt.boards.summary import card_text
from companion.games.hunt.boards.tasks import claimed_chart, misfits
from companion.games.hunt.notation import DOT
from companion.games.hunt.rules.encounter import tile_word
from companion.games.hunt.terms import JOURNEY_STEPS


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
    lines = [f"name = {quoted(draft.name)}", *(["practice = true"] if draft.practice else [])]
    for sheet in draft.sheets:
        lines += _part(sheet)
    chart = claimed_chart(draft.sheet(2))
    cards = [card for card in draft.cards if card.rows and not misfits(chart, card)]
    lines.append("\n[journeys]")
    for length in JOURNEY_STEPS:
        deck = dict.fromkeys(card_text(card) for card in cards if card.length == length)
        lines += [f'{length} = """', *deck, '"""']
    lines.append("\n[tiles]")
    for colour, tiles in draft.tiles.items():
        lines.append(f'{colour} = "{" ".join(map(tile_word, tiles))}"')
    return "\n".join(lines) + "\n"


def quoted(text: str) -> str:
    import tomlkit

    return tomlkit.string(text).as_string()


def _part(sheet: Sheet) -> Iterator[str]:
    chart, table = claimed_chart(sheet), f"part{sheet.part}"
    areas = ", ".join(map(quoted, chart.complete_in))
    yield f"\n[{table}]"
    yield f"complete = {'true' if chart.complete else f'[{areas}]' if areas else 'false'}"
    yield f"size = [{sheet.size[0]:.9g}, {sheet.size[1]:.9g}]"
    if sheet.photo:
        yield f"photo = {quoted(sheet.photo)}"
    yield f"{TOKEN_KEYS[sheet.part]} = [{', '.join(sheet.tokens)}]"
    ways = sheet.ways
    plain = {
        dot
        for way in ways
        for dot in way.spaces[1:-1]
        if way.spaces[0] != way.spaces[-1] and not sheet.spots[dot].is_placed
    }
    for key, road in (("roads", True), ("paths", False)):
        yield f'{key} = """'
        for way in ways:
            if way.road == road:
                yield " ".join(DOT if space in plain else space for space in way.spaces)
        yield '"""'
    yield f"\n[{table}.locations]"
    yield from (_space(sheet, place) for place in sheet.locations)
    yield f"\n[{table}.dots]"
    named = (space for space in sheet.spots if is_dot(space) and space not in plain)
    yield from (_space(sheet, dot) for dot in sorted(named, key=lambda d: (len(d), in_order(d))))


def _space(sheet: Sheet, space: str) -> str:
    spot = sheet.spots[space]
    fields = [f"name = {quoted(spot.name)}"] if spot.name else []
    fields.append(f'area = "{sheet.areas.get(space, UNKNOWN)}"')
    if kinds := " ".join(kind for kind in spot.kinds if kind != EXIT):
        fields.append(f'kind = "{kinds}"')
    if spot.at and spot.is_placed:
        x, y = (
            f"{min(float(f'{share * side:.4g}'), side):.9g}"
            for share, side in zip(spot.at, sheet.size, strict=True)
        )
        fields.append(f"at = [{x}, {y}]")
    return f"{space if space.isascii() else quoted(space)} = {{ {', '.join(fields)} }}"
