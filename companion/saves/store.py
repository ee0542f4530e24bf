"""Saved games, and the small records kept beside them."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace
from platformdirs import user_data_path

from companion.common.decoding import damaged, decoded
from companion.common.errors import Refusal, StoreError
from companion.common.words import N_
from companion.saves.database import DamagedDatabase, Database
from companion.saves.entries import Entry, Header

T = TypeVar("T")
SAVES_FILE = "ringtable.db"
KIOSK_FILE = "kiosk.db"
"""Apart from the saves: if those are damaged and set aside, the staff PIN must still hold."""
FILE_FOLDERS = ("boards", "pictures")
RESTORING = "restoring"
"""The folder in which a restore gets ready."""
# A Pi may have no clock at boot, so games are ordered by this and never by time.
_NEXT_SEQUENCE = "(SELECT coalesce(max(sequence), 0) + 1 FROM games)"


def data_folder() -> Path:
    chosen = os.environ.get("RINGTABLE_HOME")
    try:
        return Path(chosen).expanduser() if chosen else user_data_path("ringtable", appauthor=False)
    except RuntimeError:
        raise Refusal(
            N_("RINGTABLE_HOME names a user who does not exist: {path}"), path=chosen
        ) from None


def open_store() -> "Store":
    return open_in(data_folder(), SAVES_FILE)


def open_in(home: Path, name: str) -> "Store":
    """A restore that was cut short is first finished, or dropped."""
    from companion.saves.migrations import heed_a_damage_mark

    notice = ""
    if os.path.lexists(home / RESTORING):
        from companion.saves.restore import settle_a_cut_restore

        notice = settle_a_cut_restore(home)
    store = Store(home / name)
    store.opening_notice = notice
    heed_a_damage_mark(store)
    return store


def scratch_store() -> "Store":
    """For games that are never kept, such as lessons."""
    store = Store(None)
    store.is_scratch = True
    return store


class Store(Database):
    is_scratch = False

    def add_game(self, header: Header, entries: Sequence[Entry]) -> int:
        with self.transaction():
            self.query(
                "INSERT INTO games (sequence, step, finished, header) "
                f"VALUES ({_NEXT_SEQUENCE}, ?, ?, ?)",
                header.step,
                header.finished,
                _json(replace(header, options={})),
            )
            game_id = int(self.query("SELECT last_insert_rowid()")[0][0])
            self.query("INSERT INTO options VALUES (?, ?)", game_id, _json(header.options))
            for entry in entries:
                self._add_entry(game_id, entry)
        return game_id

    def advance(self, game_id: int, header: Header, entry: Entry, undone: int | None) -> None:
        with self.transaction():
            self.query(
                f"UPDATE games SET sequence = {_NEXT_SEQUENCE}, step = ?, finished = ?, header = ? "
                "WHERE id = ?",
                header.step,
                header.finished,
                _json(replace(header, options={})),
                game_id,
            )
            self._add_entry(game_id, entry)
            if undone is not None:
                self.query(
                    "UPDATE entries SET undone = 1 WHERE game = ? AND step = ?", game_id, undone
                )

    def rewrite_header(self, game_id: int, header: Header) -> None:
        text = _json(replace(header, options={}))
        self._change("UPDATE games SET header = ? WHERE id = ?", text, game_id)

    def fingerprint(self, game_id: int) -> object:
        """It differs after any step, and if a restore has put another game under that number."""
        sql = """SELECT header, state FROM games LEFT JOIN entries ON game = id AND entries.step =
            CASE WHEN json_valid(header) THEN json_extract(header, '$.head') END WHERE id = ?"""
        return self._json_rows(sql, game_id) if 0 < game_id < 2**63 else []

    def headers_in_play(self) -> list[Header]:
        """Of games that are not put away, without their options. An ending can be undone."""
        found = []
        for (text,) in self._json_rows("SELECT header FROM games WHERE compacted = 0"):
            with suppress(StoreError):  # Nobody can open it.
                found.append(decoded(text, Header))
        return found

    def games_of(self, game: str) -> dict[int, bool]:
        """By number: whether each is put away."""
        sql = """SELECT id, compacted FROM games
            WHERE CASE WHEN json_valid(header) THEN json_extract(header, '$.game') END = ?"""
        return {number: bool(compacted) for number, compacted in self.query(sql, game)}

    def header(self, game_id: int) -> Header:
        in_range = 0 < game_id < 2**63
        sql = "SELECT header, options FROM games JOIN options ON game = id WHERE id = ?"
        rows = self._json_rows(sql, game_id) if in_range else []
        if not rows:
            raise Refusal(N_("There is no saved game {number}."), number=game_id)
        return replace(decoded(rows[0][0], Header), options=decoded(rows[0][1], dict[str, str]))

    def entry(self, game_id: int, step: int) -> Entry:
        rows = self._json_rows(
            "SELECT entry, state, undone FROM entries WHERE game = ? AND step = ?", game_id, step
        )
        if not rows:
            raise damaged(f"step {step}")
        return _entry(*rows[0])

    def entries(self, game_id: int, *, with_states: bool = False) -> list[Entry]:
        state = "state" if with_states else "NULL"
        sql = f"SELECT entry, {state}, undone FROM entries WHERE game = ? ORDER BY step"
        return [_entry(*row) for row in self._json_rows(sql, game_id)]

    def entries_before(self, game_id: int, step: int, limit: int) -> list[Entry]:
        """The newest first, without their states."""
        sql = """SELECT entry, NULL, undone FROM entries WHERE game = ? AND step < ?
            ORDER BY step DESC LIMIT ?"""
        return [_entry(*row) for row in self._json_rows(sql, game_id, step, limit)]

    def game_ids(self, limit: int = -1, skip: int = 0) -> list[int]:
        """The most recently played first."""
        sql = "SELECT id FROM games ORDER BY sequence DESC LIMIT ? OFFSET ?"
        return [row[0] for row in self.query(sql, limit, skip)]

    def count_games(self) -> int:
        return int(self.query("SELECT count(*) FROM games")[0][0])

    def newest_unfinished(self, game: str = "") -> int | None:
        rows = self.query(
            """SELECT id FROM games WHERE finished = 0 AND CASE WHEN json_valid(header)
            THEN json_extract(header, '$.is_shelved') IS NOT 1
                AND ? IN ('', json_extract(header, '$.game'))
            ELSE ? = '' END ORDER BY sequence DESC LIMIT 1""",
            game,
            game,
        )
        return int(rows[0][0]) if rows else None

    def delete_game(self, game_id: int) -> None:
        with self.transaction():
            self.query("DELETE FROM entries WHERE game = ?", game_id)
            self.query("DELETE FROM options WHERE game = ?", game_id)
            self.query("DELETE FROM games WHERE id = ?", game_id)

    def uncompacted(self) -> list[int]:
        sql = "SELECT id FROM games WHERE finished = 1 AND compacted = 0 ORDER BY sequence"
        return [row[0] for row in self.query(sql)]

    def compact(self, game_id: int, head: int) -> None:
        """Drop every state of a finished game but the last."""
        with self.transaction():
            self.query(
                "UPDATE entries SET state = NULL WHERE game = ? AND step != ?", game_id, head
            )
            self.query("UPDATE games SET compacted = 1 WHERE id = ?", game_id)

    def read(self, shelf: str, name: str, kind: type[T]) -> T | None:
        rows = self._json_rows(
            "SELECT value FROM records WHERE shelf = ? AND name = ?", shelf, name
        )
        return decoded(rows[0][0], kind) if rows else None

    def read_text(self, shelf: str, name: str) -> str | None:
        return self.read(shelf, name, str)

    def read_all(self, shelf: str, kind: type[T]) -> dict[str, T]:
        sql = "SELECT value, CAST(name AS BLOB) FROM records WHERE shelf = ? ORDER BY name"
        return {name.decode(): decoded(value, kind) for value, name in self._json_rows(sql, shelf)}

    def names(self, shelf: str) -> list[str]:
        rows = self.query("SELECT name FROM records WHERE shelf = ? ORDER BY name", shelf)
        return [row[0] for row in rows]

    def write(self, shelf: str, name: str, value: object) -> None:
        self._editions.pop(shelf, None)
        self._change("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", shelf, name, _json(value))

    def forget(self, shelf: str, name: str) -> None:
        self._editions.pop(shelf, None)
        self._change("DELETE FROM records WHERE shelf = ? AND name = ?", shelf, name)

    def edition(self, shelf: str) -> object:
        """It differs from the last whenever the shelf may have changed, by any process."""
        others_changes = self.query("PRAGMA data_version")[0][0]
        return self._editions.setdefault(shelf, object()), others_changes

    def _change(self, sql: str, *values: object) -> None:
        with self.transaction():
            self.query(sql, *values)

    def _json_rows(self, sql: str, *values: object) -> list[Any]:
        """Each text in them is JSON. SQLite does not notice a long one whose end is spoilt."""

        def read() -> list[Any]:
            rows = self.query(sql, *values)
            try:
                for text in (cell for row in rows for cell in row if isinstance(cell, str)):
                    msgspec.json.decode(text, type=msgspec.Raw)
            except (msgspec.DecodeError, RecursionError) as error:
                raise DamagedDatabase if self.path else damaged(error) from None
            return rows

        return self.repairing(read)

    def _add_entry(self, game_id: int, entry: Entry) -> None:
        self.query(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
            game_id,
            entry.step,
            entry.undone,
            _json(replace(entry, state=None)),
            entry.state and _json(entry.state),
        )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _entry(entry: str, state: str | None, undone: int) -> Entry:
    fields = decoded(state, dict[str, Any]) if state else None
    return replace(decoded(entry, Entry), state=fields, undone=bool(undone))
