"""What games have taught about the box, written as the start of a board file."""

from collections.abc import Sequence

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.hunt.boards.map_reader import UNKNOWN
from companion.games.hunt.boards.model import DECK_SIZE, FRODO_START, in_order
from companion.games.hunt.boards.summary import card_text
from companion.games.hunt.notation import is_location
from companion.games.hunt.remembered import Remembered
from companion.games.hunt.terms import JOURNEY_STEPS


def export_remembered(remembered: Remembered) -> str:
    rows = [row for card in remembered.journeys for row in card.rows if is_location(row)]
    if not (remembered.starts or rows or any(remembered.areas)):
        raise Refusal(N_("No area and no Journey card is remembered yet."))
    lines = [
        "# " + _("What Ringtable remembers of your box. “?” stands for what it has not seen."),
        *_part(
            1,
            dict.fromkeys(remembered.starts, UNKNOWN) | dict(remembered.areas[0]),
            remembered.starts,
        ),
        *_part(2, dict.fromkeys(rows, UNKNOWN) | dict(remembered.areas[1]), ()),
        "\n[journeys]",
    ]
    for length in JOURNEY_STEPS:
        deck = sorted({card_text(c) for c in remembered.journeys if c.length == length and c.rows})
        # A mistyped card is remembered as one more. The owner can tell which it is.
        surplus = [f"# {card}" for card in deck[DECK_SIZE:]]
        lines += [f'{length} = """', *deck[:DECK_SIZE], *surplus, '"""']
    return "\n".join(lines) + "\n"


def _part(part: int, areas: dict[str, str], starts: Sequence[str]) -> list[str]:
    lines = [f"\n[part{part}]", "complete = false", 'roads = """\n"""', 'paths = """\n"""']
    lines.append(f"\n[part{part}.locations]")
    for place in sorted(areas, key=in_order):
        area = f'"{areas[place]}"'
        start = f'{{ area = {area}, kind = "{FRODO_START}" }}'
        lines.append(f"{place} = {start if place in starts else area}")
    return lines
