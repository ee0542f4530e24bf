"""The SQLite file: opening it safely, and turning its faults into clear errors."""

import itertools
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from companion.core.errors import StoreError
from companion.core.words import N_, _

FORMAT = 1
BUSY_SECONDS = 2.0
_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        sequence INTEGER NOT NULL UNIQUE,
        step INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        compacted INTEGER NOT NULL DEFAULT 0,
        header TEXT NOT NULL)""",
    "CREATE INDEX games_by_progress ON games (finished, sequence)",
    # Apart from the header, which is written at every step: an option may hold a whole board.
    "CREATE TABLE options (game INTEGER PRIMARY KEY, options TEXT NOT NULL)",
    """CREATE TABLE entries (
        game INTEGER NOT NULL,
        step INTEGER NOT NULL,
        undone INTEGER NOT NULL,
        entry TEXT NOT NULL,
        state TEXT,
        PRIMARY KEY (game, step))""",
    """CREATE TABLE records (
        shelf TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (shelf, name))""",
)
_FAULTS = {
    sqlite3.SQLITE_BUSY: N_("Another program has locked the saves. Close it, then try again."),
    sqlite3.SQLITE_FULL: N_("The disk is full, so nothing was saved. Free some space."),
    sqlite3.SQLITE_READONLY: N_("The saves in {path} are read-only, so nothing was saved."),
    sqlite3.SQLITE_CANTOPEN: N_("The saves in {path} cannot be opened. Check the folder."),
}


class DamagedDatabase(StoreError):
    pass


class Database:
    """With no path, the database lives in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.set_aside: Path | None = None
        if path:
            self._make_folder(path.parent)
            if _damage_mark(path).exists():
                self._set_aside(path)
        try:
            self._open()
        except DamagedDatabase:
            if not path:
                raise
            self._set_aside(path, self._connection)
            self._open()

    def query(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Everything inside reaches the disk, or nothing does. It may be nested."""
        if self._connection.in_transaction:
            yield
            return
        self.query("BEGIN IMMEDIATE")
        try:
            yield
            self.query("COMMIT")
        finally:
            with self._explained():
                self._connection.rollback()

    def damage_notice(self) -> str:
        if not self.set_aside:
            return ""
        return _("The saves were damaged. They are set aside as {path}.", path=self.set_aside)

    def copy_to(self, path: Path) -> None:
        """A whole and consistent copy, in one file."""
        with self._explained(), closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    def close(self) -> None:
        self._connection.close()

    def _open(self) -> None:
        with self._explained():
            self._connection = sqlite3.connect(
                self.path or ":memory:", timeout=BUSY_SECONDS, isolation_level=None
            )
        try:
            self._prepare()
        except DamagedDatabase:
            raise  # Left open until it has been copied.
        except StoreError:
            self.close()
            raise

    def _prepare(self) -> None:
        if self._format() > FORMAT:
            raise StoreError(
                N_("The saves in {path} come from a newer Ringtable. Update to open them."),
                path=self.path,
            )
        self.query("PRAGMA journal_mode=WAL")
        self.query("PRAGMA synchronous=FULL")
        if self._format() == 0:
            with self.transaction():
                if self._format() == 0:
                    for statement in _SCHEMA:
                        self.query(statement)
                    self.query(f"PRAGMA user_version={FORMAT}")
        # A whole check is too slow for every start, so read what the home screen needs.
        self.query("SELECT header FROM games ORDER BY sequence DESC LIMIT 1")
        self.query("SELECT entry FROM entries ORDER BY game DESC, step DESC LIMIT 1")
        self.query("SELECT value FROM records LIMIT 1")

    def _format(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    def _make_folder(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            raise StoreError(_FAULTS[sqlite3.SQLITE_CANTOPEN], path=folder) from None

    def _set_aside(self, path: Path, connection: sqlite3.Connection | None = None) -> None:
        names = (path.with_name(f"{path.stem}.damaged-{n}.db") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            # Copied before the close, which may fold the WAL into the file or drop it.
            for suffix in ("", "-wal"):
                if (source := Path(f"{path}{suffix}")).exists():
                    Path(f"{aside}{suffix}").write_bytes(source.read_bytes())
            if connection:
                connection.close()
            for suffix in ("", "-wal", "-shm", ".damaged"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(
                N_("The saves in {path} are damaged and cannot be set aside: {cause}."),
                path=path,
                cause=error.strerror,
            ) from None
        self.set_aside = aside

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or _is_schema_lost(error):
                self._mark_damaged()
                raise DamagedDatabase(
                    N_("The saves are damaged. Restart: the file will be set aside, not deleted.")
                ) from None
            sentence = _FAULTS.get(code, N_("The saves in {path} cannot be used: {cause}."))
            raise StoreError(sentence, path=self.path, cause=error) from None

    def _mark_damaged(self) -> None:
        try:
            if self.path:
                _damage_mark(self.path).touch()
        except OSError:
            return  # The fault is reported either way.


def _is_schema_lost(error: Exception) -> bool:
    """SQLite's own message quotes a spoilt schema, so it may not even be text."""
    signs = ("no such table", "no such column", "unsupported file format")
    return isinstance(error, UnicodeDecodeError) or str(error).startswith(signs)


def _damage_mark(path: Path) -> Path:
    return Path(f"{path}.damaged")
