"""All that can be read of one database file."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import replace

from companion.common.progress import Report
from companion.saves.entries import Entry, Header
from companion.saves.recovery.pages import Pages, Row, image_of
from companion.saves.schema import create_tables

_COLUMNS_AS_STORED = {
    "games": "NULL, sequence, step, finished, compacted, header",
    "options": "NULL, options",
    "entries": "*",
    "records": "*",
}
"""By table. A page holds NULL for a column that is the row's id."""
_ROWS_AT_A_TIME = 500


@dataclass
class Game:
    sequence: int
    compacted: int
    header: Header


@dataclass
class Step:
    entry: Entry
    state: str | None
    """Left as text: there are many, and few are looked at."""


@dataclass
class Contents:
    games: dict[int, Game] = field(default_factory=dict)
    options: dict[int, str] = field(default_factory=dict)
    entries: dict[tuple[int, int], Step] = field(default_factory=dict)
    records: dict[tuple[str, str], str] = field(default_factory=dict)
    broken: set[str] = field(default_factory=set)
    """The tables of which something could not be read."""

    def fill_in_from(self, older: "Contents") -> None:
        """Only where a table is broken. Elsewhere, what is missing was deleted on purpose."""
        if "games" in self.broken:
            are_there = {game for game, _step in self.entries} | self.options.keys()
            is_known = not {"entries", "options"} <= self.broken
            self.games = {
                n: g for n, g in older.games.items() if n in are_there or not is_known
            } | self.games
        if "options" in self.broken:
            self.options = older.options | self.options
        if "records" in self.broken:
            self.records = older.records | self.records
        for key, step in older.entries.items() if "entries" in self.broken else ():
            if key[0] in self.games:
                own = self.entries.setdefault(key, step)
                own.state = own.state or step.state

    def take(self, row: Row) -> str | None:
        """Returns its table, which its shape tells. None if it is spoilt, in whole or in part."""
        try:
            return self._take(row)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return None

    def _take(self, row: Row) -> str | None:
        match row:
            case (int(number), None, int(sequence), int(), int(), int(compacted), bytes(header)):
                game = Game(sequence, compacted, msgspec.json.decode(header, type=Header))
                if number not in self.games or self.games[number].sequence < sequence:
                    self.games[number] = game
                return "games"
            case (int(number), None, bytes(options)):
                self.options.setdefault(number, _json(options))
                return "options"
            case (_, bytes(shelf), bytes(name), bytes(value)):
                self.records.setdefault((shelf.decode(), name.decode()), _json(value))
                return "records"
            case (_, int(number), int(at), int(undone), bytes(text), bytes() | None as state):
                entry = replace(msgspec.json.decode(text, type=Entry), undone=bool(undone))
                if entry.step != at:
                    return None
                step = self.entries.setdefault((number, at), Step(entry, None))
                step.state = step.state or (_json(state) if state else None)
                return "entries"
        return None


def is_whole(connection: sqlite3.Connection, report: Report) -> bool:
    """SQLite checks the pages. It does not notice a spoilt text, so each row is read too."""
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        return False
    counts = (connection.execute(f"SELECT count(*) FROM {table}") for table in _COLUMNS_AS_STORED)
    total, done = sum(count.fetchone()[0] for count in counts), 0
    connection.text_factory = bytes
    try:
        for table, columns in _COLUMNS_AS_STORED.items():
            with closing(connection.execute(f"SELECT rowid, {columns} FROM {table}")) as found:
                while rows := found.fetchmany(_ROWS_AT_A_TIME):
                    report(done / max(total, done + 1))
                    if any(Contents().take(row) != table for row in rows):
                        return False
                    done += len(rows)
        return True
    finally:
        connection.text_factory = str


def contents_of(path: Path) -> Contents:
    pages, contents = Pages(image_of(path)), Contents()
    roots = _usual_roots() | pages.roots()
    for table in _COLUMNS_AS_STORED:
        rows, is_whole = pages.table(roots[table])
        if {contents.take(row) for row in rows} - {table} or not is_whole:
            contents.broken.add(table)
    for row in pages.strays() if contents.broken else ():
        contents.take(row)
    return contents


def _usual_roots() -> dict[str, int]:
    """Tables are always made in one order, so they start on the same pages until a vacuum."""
    with closing(sqlite3.connect(":memory:")) as fresh:
        create_tables(fresh)
        return dict(fresh.execute("SELECT name, rootpage FROM sqlite_master"))


def _json(data: bytes) -> str:
    msgspec.json.decode(data, type=msgspec.Raw)
    return data.decode()
