"""Card files, of whichever kind."""

import io
import re
from typing import Literal

from msgspec import Struct

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.tcg.cards.card import MAX_TEXT, Card, card_id, tidy
from companion.games.tcg.cards.card_fields import NUMBERS, card_from
from companion.games.tcg.cards.objects import hjson_rows, is_hjson
from companion.games.tcg.cards.rows import BadRow, NoCards, Skipped
from companion.games.tcg.cards.spreadsheets import csv_rows, find_header

MAX_BYTES = 16_000_000
MAX_CARDS = 20_000
MAX_PROBLEMS = 100
_REPRINT = re.compile(r"\w{1,20}_\w{1,20},[0-9]{1,3}_[0-9]{1,3}")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")


class CardFile(Struct, frozen=True):
    """With any problem, the cards are only those that could be read."""

    cards: tuple[Card, ...]
    problems: tuple[BadRow, ...]
    ignored_columns: tuple[str, ...] = ()
    """Worth showing, in case one of them is a misspelt field."""
    skipped: tuple[str, ...] = ()
    """The titles of sound cards whose type Ringtable does not track."""


def file_kind(text: str) -> Literal["hjson", "csv", "deck", "reprints"]:
    text = cleaned(text)
    if is_hjson(text):
        return "hjson"
    if read_reprints(text):
        return "reprints"
    header = find_header(text)
    known = set(header.fields) - {None} if header else set()
    return "csv" if known & NUMBERS else "deck"


def read_reprints(text: str) -> dict[str, str]:
    """GEMP's list of `reprint,original` ids. Empty if the text is anything else."""
    reprints = {}
    for line in map(str.strip, io.StringIO(cleaned(text))):
        if _REPRINT.fullmatch(line):
            reprint, original = map(card_id, line.split(","))
            if reprint and original:
                reprints[reprint] = original
        elif line and not line.startswith("#"):
            return {}
    return reprints


def cleaned(text: str) -> str:
    if len(text) > MAX_BYTES:
        raise Refusal(N_("A card file has at most {limit:,} characters."), limit=MAX_BYTES)
    text = _COLOUR_CODE.sub("", text)
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_cards(text: str) -> CardFile:
    """A Refusal is about the whole file. Anything with a line is among the problems."""
    text = cleaned(text)
    cards: dict[str, tuple[int, Card]] = {}
    problems: list[BadRow] = []
    skipped: list[str] = []
    for row in hjson_rows(text) if is_hjson(text) else csv_rows(text):
        if isinstance(row, Skipped):
            skipped.append(tidy(row.title)[:MAX_TEXT])
        elif problem := row if isinstance(row, BadRow) else _take(cards, *row):
            problems.append(problem)
        if len(cards) + len(problems) > MAX_CARDS:
            raise Refusal(N_("A card file holds at most {limit:,} cards."), limit=MAX_CARDS)
    if unlisted := problems[MAX_PROBLEMS:]:
        more = _("From here on, {count} more rows have problems.", count=len(unlisted))
        problems[MAX_PROBLEMS:] = [BadRow(unlisted[0].line, more)]
    if not cards and not problems and not skipped:
        raise NoCards
    read = tuple(card for _line, card in cards.values())
    return CardFile(read, tuple(problems), _ignored_columns(text), tuple(skipped))


def _ignored_columns(text: str) -> tuple[str, ...]:
    header = None if is_hjson(text) else find_header(text)
    columns = zip(header.cells, header.fields, strict=True) if header else ()
    return tuple(tidy(cell)[:MAX_TEXT] for cell, field in columns if tidy(cell) and not field)


def _take(cards: dict[str, tuple[int, Card]], line: int, fields: dict[str, str]) -> BadRow | None:
    try:
        card = card_from(fields)
    except Refusal as refusal:
        return BadRow(line, str(refusal))
    first_line, first = cards.setdefault(card.key, (line, card))
    if first == card:
        return None
    reason = _("{card} is on line {line} too, with other values.", card=card.key, line=first_line)
    return BadRow(line, reason)
