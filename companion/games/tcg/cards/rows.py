"""What a reader makes of one entry of a card file."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from msgspec import Struct

from companion.common.errors import Refusal
from companion.common.words import N_, _

MAX_ROWS = 50_000
"""Reprints, and cards of types that are not tracked, count too."""
Entry = TypeVar("Entry")
_FORMULA = "\ufdd0"  # Unicode keeps it for a program's own use, so no card has it.
_MARKED_CELL = re.compile(_FORMULA + "([A-Z]{1,3}[0-9]{1,7})")


class BadRow(Struct, frozen=True):
    line: int
    reason: str

    def __str__(self) -> str:
        return _("Line {line}: {reason}", line=self.line, reason=self.reason)


class NoCards(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("The file holds no card."))


class Skipped(Struct, frozen=True):
    title: str


Row = tuple[int, dict[str, str]] | BadRow | Skipped


def formula_mark(cell: str) -> str:
    """Stands for a formula with no stored value, which is a fault only where it is read."""
    return _FORMULA + cell


def formula_fault(line: int, cells: Iterable[str]) -> BadRow | None:
    marked = _MARKED_CELL.search(" ".join(cells))
    if not marked:
        return None
    reason = _(
        "Cell {cell} has a formula with no stored value. "
        "Type the value, or save the workbook again in a spreadsheet program.",
        cell=marked[1],
    )
    return BadRow(line, reason)


def within_the_limit(entries: Iterable[Entry]) -> list[Entry]:
    """Before the rest is read, since that could fill a Pi's memory."""
    taken = list(islice(entries, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        raise Refusal(N_("A card file holds at most {limit:,} rows."), limit=MAX_ROWS)
    return taken
