"""Tables saved as text, of cards or of a deck."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.tcg.cards.card_fields import FIELDS, fields_of, is_untracked_type, squeezed
from companion.games.tcg.cards.cells import unpacked, without_reprints
from companion.games.tcg.cards.rows import BadRow, Row, Skipped, formula_fault, within_the_limit
from companion.games.tcg.words import names

_HEADER_ROWS = 50
_DELIMITERS = ",;\t|"
_NEEDED_COLUMNS = ("title", "type", "twilight")


class _Header(NamedTuple):
    line: int
    delimiter: str
    fields: list[str | None]
    cells: list[str]
    is_quoted: bool

    @property
    def has_bare_quotes(self) -> bool:
        return self.delimiter == "\t" and "imagefile" in self.fields and not self.is_quoted


def find_header(text: str) -> _Header | None:
    """The row that names the most fields, under any titles, with whichever delimiter suits."""
    best, most = None, 1
    filled = ((n, line) for n, line in enumerate(io.StringIO(text), 1) if line.strip(' \n",;\t|'))
    for number, line in islice(filled, _HEADER_ROWS):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            fields = fields_of(cells)
            if (count := len(set(fields) - {None})) > most:
                best, most = _Header(number, delimiter, fields, cells, '"' in line), count
        if best and set(_NEEDED_COLUMNS) <= set(best.fields):
            break
    return best


def _header_problems(header: _Header) -> Iterator[BadRow]:
    if fault := formula_fault(header.line, header.cells):
        yield fault
    for field in _NEEDED_COLUMNS:
        if field not in header.fields:
            name = _(names.FIELDS[field])
            yield BadRow(header.line, _("The column “{column}” is missing.", column=name))
    for place, known in enumerate(header.fields):
        if known and (first := header.fields.index(known)) < place:
            reason = _("Columns {a} and {b} mean the same thing.", a=first + 1, b=place + 1)
            yield BadRow(header.line, reason)


def csv_rows(text: str) -> Iterator[Row]:
    return without_reprints(within_the_limit(_every_row(text)))


def _every_row(text: str) -> Iterator[Row]:
    header = find_header(text)
    if not header:
        raise Refusal(N_("No row names the columns. Title, type and twilight cost are needed."))
    if problems := list(_header_problems(header)):
        yield from problems
        return
    for line, cells in rows_under(header, text):
        if cells is None:
            yield BadRow(line, _("A quotation mark is not closed."))
        elif row := _csv_row(header, line, cells):
            yield row


def rows_under(header: _Header, text: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each with its line. None is the last, and could not be read."""
    body = islice(io.StringIO(text), header.line, None)
    rows = csv.reader(
        (_uncommented(text, header) for text in body),
        delimiter=header.delimiter,
        skipinitialspace=True,
        # LackeyCCG quotes nothing, and its lore is full of quotation marks.
        quoting=csv.QUOTE_NONE if header.has_bare_quotes else csv.QUOTE_MINIMAL,
    )
    line = header.line + 1
    try:
        for cells in rows:
            yield line, cells
            line = header.line + rows.line_num + 1
    except csv.Error:
        yield line, None


def _uncommented(line: str, header: _Header) -> str:
    """A row whose first cell starts with `#` is still a row."""
    is_short = line.rstrip("\n" + header.delimiter).count(header.delimiter) < 2
    return "\n" if is_short and line.lstrip().startswith(("#", "```")) else line


def _csv_row(header: _Header, line: int, cells: list[str]) -> Row | None:
    width = len(header.fields)
    if not any(cell.strip() for cell in cells) or _repeats(header, cells):
        return None
    if any(cell.count(header.delimiter) >= width - 1 and "\n" in cell for cell in cells):
        return BadRow(line, _("A quotation mark is not closed."))
    if any(cell.strip() for cell in cells[width:]):
        return BadRow(line, _("The row has more cells than the header. Quote any list in a cell."))
    fields = {field: cell for field, cell in zip(header.fields, cells, strict=False) if field}
    if is_untracked_type(fields.get("type", "")):
        return Skipped(fields.get("title", ""))
    return formula_fault(line, fields.values()) or (line, unpacked(fields))


def _repeats(header: _Header, cells: list[str]) -> bool:
    """Files that were pasted together have their header more than once."""
    title = header.fields.index("title")
    looks_so = title < len(cells) and FIELDS.get(squeezed(cells[title])) == "title"
    return looks_so and fields_of(cells) == header.fields
