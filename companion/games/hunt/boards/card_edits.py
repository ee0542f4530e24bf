"""Entering a Journey card by its locations. The map supplies the dots between them."""

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.games.hunt.boards.model import Map
from companion.games.hunt.notation import DOT, dots_written, is_exit, last_location
from companion.games.hunt.rules.journey import HAVEN, with_row
from companion.games.hunt.terms import JOURNEY_STEPS, Journey


def is_finished(card: Journey) -> bool:
    return len(card.rows) > JOURNEY_STEPS[card.length]


def with_location(card: Journey, chart: Map, place: str) -> Journey:
    between = chart.connections.get(last_location(card.rows) or "", {}).get(place, 0)
    rows = (*card.rows, *DOT * (between - dots_written(card.rows)))
    last = JOURNEY_STEPS[card.length]
    if len(rows) > last or is_exit(place) != (len(rows) == last):
        sentence = N_(
            "{location} would be on row {row}, and this card has its exit on row {last}. "
            "Check its dots, and its deck."
        )
        raise Refusal(sentence, location=place, row=len(rows), last=last)
    return replace(card, rows=(*rows, place))


def with_dot(card: Journey) -> Journey:
    return with_row(card, len(card.rows), DOT)


def with_haven_toggled(card: Journey) -> Journey:
    """Of its last location."""
    place = last_location(card.rows) or ""
    word = place if place in card.havens else place + HAVEN
    return with_row(card, card.rows.index(place), word, keep_later=True)


def without_last_row(card: Journey) -> Journey:
    rows = card.rows[:-1]
    return replace(card, rows=rows, havens=tuple(h for h in card.havens if h in rows))
