"""Restoring a backup: all of it, or nothing.

Everything is first made ready in a folder of its own. One transaction then replaces the saves, and
those name that folder. So whoever finds the folder can tell whether to finish the job or drop it.
"""

import secrets
import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.common.errors import Problem, Refusal, StoreError
from companion.common.files import flush, new_path, replace_file, written
from companion.common.progress import Report, parts, unwatched
from companion.common.words import N_
from companion.saves import exposures
from companion.saves.backup import DATABASES, check_all, opened_databases, other_files, write_zip
from companion.saves.locks import Busy
from companion.saves.pins import PLAYERS_MISSES
from companion.saves.recovery.snapshots import forget_snapshots
from companion.saves.store import KIOSK_FILE, RESTORING, SAVES_FILE, Store
from companion.saves.unpacking import damaged_backup, unpack_backup

REPLACED = "before-restore"
_TICKET = ("restore", "ticket")
_TICKET_FILE = "ticket"
_RESERVE_FILE = "reserve"
_RESERVE_BYTES = 256_000
_KEPT_SHELVES = (PLAYERS_MISSES, "phones", "table-codes")
"""A restore neither ends a PIN's wait, nor gives back a key that the table has taken."""
_KEPT_RECORDS = (("settings", "peripherals"),)
"""Another computer's rotation and touch could leave this one out of reach."""
_NOT_DONE = N_("The backup was not restored, and nothing was changed. {cause}")
_TO_BE_FINISHED = N_("The games are restored. The rest follows at the next start. {cause}")


class Restored(NamedTuple):
    games: int
    replaced: Path
    """A backup of what was there."""


def restore(saves: Store, source: Path, report: Report = unwatched) -> Restored:
    """It opens the databases for itself, so any thread may call it."""
    is_committed = False
    try:
        with opened_databases(saves) as live:
            _settle(live)
            try:
                restored = _get_ready_and_commit(live, source, report)
                is_committed = True
            finally:
                _settle(live)
    except Problem as problem:
        raise Refusal(_TO_BE_FINISHED if is_committed else _NOT_DONE, cause=problem) from None
    return restored


def settle_a_cut_restore(home: Path) -> str:
    """Returns a sentence to translate, or none if the restore is still running."""
    with closing(Store(home / SAVES_FILE)) as saves, suppress(Busy):
        with saves.kept_from_copiers(waits=False):
            pass
        try:
            with opened_databases(saves) as live:
                was_cut_short = any((home / RESTORING).glob("*"))
                is_committed = _settle(live)
        except Problem:
            return N_("A restore was cut short. It is settled once the disk can be written.")
        if is_committed:
            return N_("A restore was cut short, and has now been finished.")
        if was_cut_short:
            return N_("A restore was cut short, so nothing was changed.")
    return ""


def _get_ready_and_commit(live: Mapping[str, Store], source: Path, report: Report) -> Restored:
    saves = live[SAVES_FILE]
    unpacking, reading, checking, keeping, committing = parts(report, 3, 4, 4, 8, 1)
    stage, ticket = saves.folder / RESTORING, secrets.token_hex(8)
    with written(stage), ExitStack() as stack:
        stage.mkdir(exist_ok=True)
        unpack_backup(source, stage, unpacking)
        names = [name for name in DATABASES if (stage / name).exists()]
        ready = {n: stack.enter_context(closing(_opened(stage / n, source))) for n in names}
        check_all(ready, reading)
        _refuse_faults(ready.values(), source)
        check_all(live, checking)
        # From here on, a step would be neither in the restored games nor in what they replace.
        for store in live.values():
            stack.enter_context(store.kept_from_writers())
        replaced = new_path(saves.folder / REPLACED, "ringtable-backup", ".zip")
        write_zip(live, stage / REPLACED / replaced.name, keeping, is_told=False)
        for name in ready.keys() & live.keys():
            _keep_what_is_this_tables(live[name], ready[name])
        ready[SAVES_FILE].write(*_TICKET, ticket)
        _reserve_room(stage)
        for file in other_files(stage):
            flush(file)
        committing(1)
        replace_file(stage / _TICKET_FILE, ticket.encode())
        flush(saves.folder)
        restored = Restored(ready[SAVES_FILE].count_games(), replaced)
        saves.replace_with(ready[SAVES_FILE])
    return restored


def _settle(live: Mapping[str, Store]) -> bool:
    """Finish a restore that has replaced the saves, and drop any other. True if it had."""
    saves = live[SAVES_FILE]
    stage = saves.folder / RESTORING
    if not stage.exists():
        return False
    with written(stage):
        ticket = stage / _TICKET_FILE
        is_committed = ticket.exists() and ticket.read_text() == saves.read_text(*_TICKET)
        if is_committed:
            _finish(stage)
        for entry in set(stage.iterdir()) - {ticket}:  # It tells the outcome, so it goes last.
            (shutil.rmtree if entry.is_dir() else Path.unlink)(entry)
        shutil.rmtree(stage)
    saves.empty_the_log()
    with suppress(StoreError):  # It means nothing without its folder.
        saves.forget(*_TICKET)
    return is_committed


def _finish(stage: Path) -> None:
    """Each part can be done twice."""
    home = stage.parent
    for file in (stage / _RESERVE_FILE, *stage.glob(f"{SAVES_FILE}*")):
        file.unlink(missing_ok=True)
    forget_snapshots(home / SAVES_FILE)
    for file in (*other_files(stage), *stage.glob(f"{REPLACED}/*.zip")):
        with written(place := home / file.relative_to(stage)):
            shutil.move(file, place.resolve())
        flush(place.parent)
    if (stage / KIOSK_FILE).exists():
        forget_snapshots(home / KIOSK_FILE)
        with closing(Store(stage / KIOSK_FILE)) as ready, closing(Store(home / KIOSK_FILE)) as own:
            own.replace_with(ready)
        (stage / KIOSK_FILE).unlink()


def _reserve_room(stage: Path) -> None:
    """For the kiosk's records and their log, which are written after the saves."""
    records = stage / KIOSK_FILE
    size = _RESERVE_BYTES + (2 * records.stat().st_size if records.exists() else 0)
    (stage / _RESERVE_FILE).write_bytes(bytes(size))


def _opened(path: Path, source: Path) -> Store:
    if not path.stat().st_size:
        raise damaged_backup(source)
    try:
        return Store(path)
    except StoreError as error:
        raise Refusal(error.sentence, **{**error.facts, "path": source}) from None


def _refuse_faults(checked: Iterable[Store], source: Path) -> None:
    for store in checked:
        if store.disk_fault:
            raise store.disk_fault
        if store.salvage:
            raise damaged_backup(source)


def _keep_what_is_this_tables(live: Store, ready: Store) -> None:
    with ready.transaction():
        for record in _KEPT_RECORDS:
            if (value := live.read(*record, object)) is not None:
                ready.write(*record, value)
        for shelf in _KEPT_SHELVES:
            for name in ready.names(shelf):
                ready.forget(shelf, name)
            for name, value in live.read_all(shelf, object).items():
                ready.write(shelf, name, value)
        exposures.carry_over(live, ready)
