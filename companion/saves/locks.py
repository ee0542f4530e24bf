"""Locks between processes and threads, which the system lets go of when their holder dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from companion.common.errors import StoreError
from companion.common.words import N_

LOCKED = N_("Another program has locked the saves. Close it, then try again.")


class Busy(StoreError):
    def __init__(self) -> None:
        super().__init__(LOCKED)


class Lock:
    """An empty database, held in a transaction: SQLite knows how to lock on every system.

    Its holder may take it again. With no path, or on a disk that takes no file, it holds nothing.
    """

    def __init__(self, path: Path | None) -> None:
        self._path, self._is_held = path, False

    @contextmanager
    def held(self, patience_seconds: float) -> Iterator[None]:
        if self._is_held or not self._path:
            yield
            return
        with ExitStack() as stack:
            try:
                file = sqlite3.connect(self._path, timeout=patience_seconds, isolation_level=None)
                stack.enter_context(closing(file))
                file.execute("PRAGMA journal_mode=MEMORY")
                file.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                    raise Busy from None
            self._is_held = True
            try:
                yield
            finally:
                self._is_held = False
