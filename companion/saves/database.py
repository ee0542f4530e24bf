"""The SQLite file: opening it safely, repairing it, and turning its faults into clear errors."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from companion.common.errors import Refusal, StoreError
from companion.common.live_files import note_as_live
from companion.common.progress import Report, unwatched
from companion.common.words import N_, _
from companion.saves.locks import LOCKED, Lock
from companion.saves.schema import FORMAT, create_tables

if TYPE_CHECKING:
    from companion.saves.recovery.salvage import Salvage

T = TypeVar("T")
BUSY_SECONDS = 2.0
LONG_JOB_SECONDS = 60.0
"""How long to wait for another Ringtable's backup, repair or restore."""
_FULL = N_("The disk is full, so nothing was saved. Free some space.")
_READ_ONLY = N_("The saves in {path} are read-only, so nothing was saved.")
_FAULTS = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: N_("The saves in {path} cannot be opened. Check the folder."),
}
_DISK_FAULTS = dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _FULL)
_DISK_FAULTS |= dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), _READ_ONLY)
_SIGNS_OF_DAMAGE = (
    "no such table",
    "no such column",
    "unsupported file format",
    "Could not decode",
)
_ROOM_NEEDED = 65_536
_PAGES_AT_A_TIME = 256


class DamagedDatabase(StoreError):
    def __init__(self) -> None:
        super().__init__(N_("The saves were damaged, so that was not done. Try it again."))


class Database:
    """With no path, the database lives in memory. Damage is repaired as soon as it is met."""

    def __init__(self, path: Path | None, salvages: "list[Salvage] | None" = None) -> None:
        self.path = path
        self.disk_fault: StoreError | None = None
        """Why it cannot be written. It can still be read, if need be from a copy in memory."""
        self.opening_notice = ""
        self._salvages = [] if salvages is None else salvages
        # SQLite's own lock will not do. A repair swaps the file, and before 3.51.3 a commit that
        # meets another connection's checkpoint can be lost.
        self._writing = Lock(path and path.with_suffix(".write-lock"))
        self._copying = Lock(path and path.with_suffix(".copy-lock"))
        self._connection = sqlite3.connect(":memory:")
        self._inode = 0
        self._editions: dict[str, object] = {}
        self._open_or_repair()

    def opened_again(self) -> Self:
        """A connection belongs to one thread. A repair by either is known to both."""
        return type(self)(self.path, self._salvages)

    @property
    def folder(self) -> Path:
        if not self.path:
            raise Refusal(N_("These games are not kept on any disk."))
        return self.path.parent

    @property
    def salvage(self) -> "Salvage | None":
        """The latest, in this run."""
        return self._salvages[-1] if self._salvages else None

    def query(self, sql: str, *values: object) -> list[Any]:
        return self.repairing(lambda: self._execute(sql, *values))

    def repairing(self, read: Callable[[], T]) -> T:
        """If it meets damage, that is repaired and it is run again. A transaction is given up."""
        if self._connection.in_transaction or not self.path:
            return read()
        if self._is_replaced():
            self._open_or_repair()
        try:
            return read()
        except DamagedDatabase:
            self._repair()
            return read()

    def kept_from_writers(self) -> AbstractContextManager[None]:
        return self._writing.held(LONG_JOB_SECONDS)

    def kept_from_copiers(self, *, waits: bool = True) -> AbstractContextManager[None]:
        """One snapshot, backup or restore at a time, so each can clear what the last one left."""
        return self._copying.held(LONG_JOB_SECONDS if waits else 0)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Everything inside reaches the disk, or nothing does. It may be nested."""
        if self._connection.in_transaction:
            yield
            return
        with self._writing.held(BUSY_SECONDS):
            if self.disk_fault or self._is_replaced():
                self._open_or_repair()
            if self.disk_fault:
                raise self.disk_fault
            self.query("BEGIN IMMEDIATE")
            try:
                try:
                    yield
                    self._execute("COMMIT")
                finally:
                    with self._explained():
                        self._connection.rollback()
            except DamagedDatabase:
                self._repair()
                raise

    def check(self, report: Report = unwatched) -> None:
        """Read every page, and repair it if need be. That is too slow for every start."""
        self.repairing(lambda: self._refuse_damage(report))

    def take_snapshot(self) -> bool:
        """If anything has changed since the last. A disk that has no room for it is no error."""
        from companion.saves.recovery import snapshots

        if not self.path or self.disk_fault:
            return False
        with suppress(StoreError, Refusal, OSError), self.kept_from_copiers(waits=False):
            if self.query(snapshots.FINGERPRINT) != snapshots.last_fingerprint(self.path):
                self.check()
                return snapshots.take_snapshot(self.copy_to, self.path)
        return False

    def damage_notice(self) -> str:
        notices = [_(self.opening_notice), self.salvage and self.salvage.notice(), self.disk_fault]
        return " ".join(str(notice) for notice in notices if notice)

    def copy_to(self, path: Path, report: Report = unwatched) -> None:
        """A whole and consistent copy, in one file. Whoever keeps it must flush it."""
        with self._explained(path), closing(sqlite3.connect(path)) as copy:
            copy.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF")
            # With no read held open, each step of a game would begin the copy again.
            self._connection.execute("BEGIN")
            try:
                self._connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
                self._connection.backup(
                    copy,
                    pages=_PAGES_AT_A_TIME,
                    progress=lambda _status, left, total: report(1 - left / (total or 1)),
                )
            finally:
                self._connection.rollback()

    def replace_with(self, other: "Database") -> None:
        """In one transaction, which every other connection sees."""
        self._editions.clear()
        with self.kept_from_writers():
            with self.transaction():  # It names a disk that is locked, full or read-only.
                pass
            with self._explained():
                other._connection.backup(self._connection)  # noqa: SLF001

    def empty_the_log(self) -> None:
        """After a replacement it is as large as the database, even if that failed."""
        with suppress(StoreError), self.kept_from_writers():
            self._execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()

    def _execute(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connection.execute(sql, values).fetchall()

    def _refuse_damage(self, report: Report = unwatched) -> None:
        from companion.saves.recovery.contents import is_whole

        with self._explained():
            if not is_whole(self._connection, report):
                raise DamagedDatabase

    def _is_replaced(self) -> bool:
        """By another connection's repair, or by someone who has moved or deleted the file."""
        return bool(self.path and not self.disk_fault and _inode_of(self.path) != self._inode)

    def _open_or_repair(self) -> None:
        if self.path:
            with suppress(OSError):  # Opening it names the cause.
                self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.kept_from_writers():
            try:
                self._open()
            except DamagedDatabase:
                self._repair()

    def _open(self) -> None:
        self.close()
        self.disk_fault = None
        try:
            self._connect()
            self._prepare()
        except DamagedDatabase:
            raise  # Left open until it has been copied: closing may fold its log into it.
        except StoreError:
            self.close()
            self.disk_fault = _disk_fault(self.path) if self.path else None
            if not (self.path and self.disk_fault):
                raise
            self._open_a_copy(self.path)
        else:
            if self.path and not os.access(self.path, os.W_OK):
                self.disk_fault = StoreError(_READ_ONLY, path=self.path)

    def _connect(self) -> None:
        self._editions.clear()
        is_gone = False
        if self.path:
            note_as_live(self.path)
            try:
                if Path(f"{self.path}.salvaged").exists():
                    from companion.saves.recovery.salvage import swap_in

                    swap_in(self.path)
                is_gone = _is_gone(self.path)
            except OSError:
                raise StoreError(_FAULTS[sqlite3.SQLITE_CANTOPEN], path=self.path.parent) from None
        with self._explained():
            self._connection = sqlite3.connect(
                self.path or ":memory:", timeout=BUSY_SECONDS, isolation_level=None
            )
        self._inode = _inode_of(self.path) if self.path else 0
        if is_gone:
            raise DamagedDatabase

    def _prepare(self) -> None:
        self._refuse_a_newer_format()
        self._execute("PRAGMA journal_mode=WAL")
        self._execute("PRAGMA synchronous=FULL")
        # Builds of SQLite differ. Without it, deleted games and stale rows linger in the file.
        self._execute("PRAGMA secure_delete=ON")
        if self._format() == 0:
            self._execute("BEGIN IMMEDIATE")
            if self._format() == 0:
                with self._explained():
                    create_tables(self._connection)
            self._execute("COMMIT")
        # What the home screen needs.
        self._execute("SELECT header FROM games ORDER BY sequence DESC LIMIT 1")
        self._execute("SELECT entry FROM entries ORDER BY game DESC, step DESC LIMIT 1")
        self._execute("SELECT value FROM records LIMIT 1")

    def _open_a_copy(self, path: Path) -> None:
        """SQLite cannot even read a file in WAL mode without writing beside it."""
        from companion.saves.recovery.pages import image_of

        self._connection = sqlite3.connect(":memory:", isolation_level=None)
        try:
            image = image_of(path) if path.exists() else None
        except OSError:
            raise StoreError(_FAULTS[sqlite3.SQLITE_CANTOPEN], path=path) from None
        with self._explained():
            if image:
                image[18:20] = b"\1\1"  # These two bytes say that it is in WAL mode.
                self._connection.deserialize(image)
                self._refuse_a_newer_format()
            else:
                create_tables(self._connection)

    def _refuse_a_newer_format(self) -> None:
        if self._format() > FORMAT:
            raise StoreError(
                N_("The saves in {path} come from a newer Ringtable. Update to open them."),
                path=self.path,
            )

    def _format(self) -> int:
        return int(self._execute("PRAGMA user_version")[0][0])

    def _repair(self) -> None:
        from companion.saves.recovery.salvage import prepare_salvage

        if not self.path:
            raise DamagedDatabase
        with self.kept_from_writers():
            try:
                if not self._is_replaced():
                    self._salvages.append(prepare_salvage(self.path))
            except (OSError, sqlite3.Error) as error:
                raise StoreError(
                    N_("The saves in {path} are damaged and cannot be set aside: {cause}."),
                    path=self.path,
                    cause=getattr(error, "strerror", error),
                ) from None
            self._open()

    @contextmanager
    def _explained(self, path: Path | None = None) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            # SQLite's own message quotes a spoilt schema, so it may not even be text.
            is_spoilt = isinstance(error, UnicodeDecodeError) or str(error).startswith(
                _SIGNS_OF_DAMAGE
            )
            if is_spoilt or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise DamagedDatabase from None
            sentence = _FAULTS.get(code, N_("The saves in {path} cannot be used: {cause}."))
            raise StoreError(sentence, path=path or self.path, cause=error) from None


def _inode_of(path: Path) -> int:
    try:
        return path.stat().st_ino
    except OSError:
        return 0


def _is_gone(path: Path) -> bool:
    """A power cut can leave a file empty, or take it away. Its snapshots show that it was there."""
    if path.exists() and path.stat().st_size:
        return False
    from companion.saves.recovery.snapshots import snapshots_of

    return bool(snapshots_of(path))


def _disk_fault(path: Path) -> StoreError | None:
    """SQLite says only that it cannot open the file, so the disk is asked why."""
    try:
        with tempfile.TemporaryFile(dir=path.parent, buffering=0) as probe:
            for _half in range(2):
                probe.write(bytes(_ROOM_NEEDED // 2))
    except OSError as error:
        if error.errno in _DISK_FAULTS:
            return StoreError(_DISK_FAULTS[error.errno], path=path)
    is_read_only = path.exists() and not os.access(path, os.W_OK)
    return StoreError(_READ_ONLY, path=path) if is_read_only else None
