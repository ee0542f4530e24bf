"""What games have taught about the box, written as the start of a board file."""

from collections.abc import Sequence

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.hunt.boards.map_reader import UNKNOWN
from companion.games.hunt.boards.model import DECK_SIZE, FRODO_START, in_order
from companion.games.hunt.boards.summary import card_text
from companion.games.hunt.boards.writing import one_a_line, toml_text
from companion.games.hunt.notation import is_location
from companion.games.hunt.remembered import Remembered
from companion.games.hunt.terms import JOURNEY_STEPS


def export_remembered(remembered: Remembered) -> str:
    rows = [row for card in remembered.journeys for row in card.rows if is_location(row)]
    if not (remembered.starts or rows or any(remembered.areas)):
        raise Refusal(N_("No area and no Journey card is remembered yet."))
    first_areas, second_areas = map(dict, remembered.areas)
    starts = remembered.starts
    tables = {
        "part1": _part(dict.fromkeys(starts, UNKNOWN) | first_areas, starts),
        "part2": _part(dict.fromkeys(rows, UNKNOWN) | second_areas, ()),
        "journeys": {length: one_a_line(_deck(remembered, length)) for length in JOURNEY_STEPS},
    }
    comment = _("What Ringtable remembers of your box. “?” stands for what it has not seen.")
    return toml_text(tables, comment)


def _part(areas: dict[str, str], starts: Sequence[str]) -> dict[str, object]:
    locations: dict[str, object] = {place: areas[place] for place in sorted(areas, key=in_order)}
    for start in starts:
        locations[start] = {"area": areas[start], "kind": FRODO_START}
    return {
        "complete": False,
        "roads": one_a_line([]),
        "paths": one_a_line([]),
        "locations": locations,
    }


def _deck(remembered: Remembered, length: str) -> list[str]:
    deck = sorted({card_text(c) for c in remembered.journeys if c.length == length and c.rows})
    # A mistyped card is remembered as one more. The owner can tell which it is.
    return [*deck[:DECK_SIZE], *(f"# {card}" for card in deck[DECK_SIZE:])]
