"""All of the data folder in one zip, and back again."""

import os
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from companion.core.errors import Refusal, StoreError
from companion.core.files import flush, new_path, refuse_a_live_database, replace_file, written
from companion.core.live_files import read_from_outside
from companion.core.store import SAVES_FILE, Store
from companion.core.words import N_
from companion.core.zips import check_packing
from companion.kiosk import counts
from companion.kiosk.settings import FILE_NAME as KIOSK_FILE
from companion.machine.computer import Peripherals

MAX_BYTES, MAX_FILES = 2_000_000_000, 10_000
"""Unpacked."""
REPLACED = "before-restore"
DATABASES = (SAVES_FILE, KIOSK_FILE)
_FOLDERS = ("boards", "pictures")
Stores = Mapping[str, Store]
"""Those that are open already, by the name of their file."""


class Restored(NamedTuple):
    games: int
    replaced: Path
    """A backup of what was there."""


def export_counts(kiosk: Store, folder: Path, today: date) -> Path:
    path = new_path(folder, f"ringtable-counts-{today}", ".csv")
    counts.write_csv(kiosk, path)
    flush(path)
    flush(folder)
    return path


def back_up(home: Path, stores: Stores, target: Path) -> Path:
    refuse_a_live_database(target)
    if os.path.lexists(target) and not _is_a_backup(target):
        raise Refusal(N_("{path} exists and is no backup, so it is left alone."), path=target)
    with written(target), _opened(home, stores) as databases, _workshop(target.parent) as shop:
        with zipfile.ZipFile(
            shop / "zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as archive:
            for name, store in databases.items():
                if not store.disk_fault:
                    store.check()
                store.copy_to(shop / name)
                archive.write(shop / name, name)
            for file in _other_files(home):
                archive.write(file, file.relative_to(home))
        # A stick is pulled out as soon as the screen says that it is done.
        flush(shop / "zip")
        (shop / "zip").replace(target)
    flush(target.parent)
    return target


def restore(home: Path, stores: Stores, source: Path) -> Restored:
    """The whole backup is checked first. Cut short, it leaves each database as it was or as new."""
    with written(home / REPLACED / "any"), _workshop(home / REPLACED) as shop, ExitStack() as stack:
        _unpack(source, shop)
        sound = {
            name: stack.enter_context(closing(_checked(shop / name, source)))
            for name in DATABASES
            if (shop / name).exists()
        }
        for name in sound.keys() - stores.keys():
            stores = {**stores, name: stack.enter_context(closing(Store(home / name)))}
        replaced = back_up(home, stores, new_path(home / REPLACED, "ringtable-backup", ".zip"))
        for name, backup in sound.items():
            _keep_this_computers_display(stores[name], backup)
            stores[name].replace_with(backup)
        for file in _other_files(shop):
            replace_file(home / file.relative_to(shop), file.read_bytes())
        return Restored(sound[SAVES_FILE].count_games(), replaced)


@contextmanager
def _workshop(folder: Path) -> Iterator[Path]:
    """On the disk where the result will be, since a Pi's temporary files are in memory."""
    with tempfile.TemporaryDirectory(prefix=".incomplete-", dir=folder) as name:
        yield Path(name)


@contextmanager
def _opened(home: Path, stores: Stores) -> Iterator[Stores]:
    wanted = [name for name in DATABASES if name == SAVES_FILE or (home / name).exists()]
    with ExitStack() as stack:
        unopened = (name for name in wanted if name not in stores)
        yield {**stores, **{n: stack.enter_context(closing(Store(home / n))) for n in unopened}}


def _other_files(home: Path) -> list[Path]:
    found = chain(home.glob("*.toml"), *((home / folder).rglob("*") for folder in _FOLDERS))
    return sorted(path for path in found if path.is_file())


def _is_a_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return SAVES_FILE in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def _unpack(source: Path, shop: Path) -> None:
    """An older release's backup is a folder, which someone may have zipped since."""
    if not source.exists():
        raise Refusal(N_("There is no file or folder {path}."), path=source)
    folder = source.parent if source.name in DATABASES else source
    if folder.is_dir():
        databases = (folder / f"{name}{log}" for name in DATABASES for log in ("", "-wal"))
        for file in (*filter(Path.is_file, databases), *_other_files(folder)):
            (shop / file.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
            (shop / file.relative_to(folder)).write_bytes(read_from_outside(file))
    else:
        _unzip(source, shop)
    if not (shop / SAVES_FILE).is_file():
        raise Refusal(N_("{path} is not a Ringtable backup."), path=source)


def _unzip(source: Path, shop: Path) -> None:
    if not zipfile.is_zipfile(source):
        raise Refusal(N_("{path} is not a Ringtable backup, or it is cut short."), path=source)
    try:
        with zipfile.ZipFile(source) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            check_packing(*members)
            if len(members) > MAX_FILES:
                raise Refusal(N_("A backup holds at most {limit:,} files."), limit=MAX_FILES)
            if sum(member.file_size for member in members) > MAX_BYTES:
                raise Refusal(
                    N_("{path} unpacks to more than {limit:,} bytes."), path=source, limit=MAX_BYTES
                )
            paths = {member: PurePosixPath(member.filename) for member in members}
            roots = [path.parent for path in paths.values() if path.name == SAVES_FILE]
            root = min(roots, key=lambda path: len(path.parts), default=PurePosixPath())
            for member, path in paths.items():
                if path.is_relative_to(root):
                    member.filename = str(path.relative_to(root))
                    archive.extract(member, shop)  # It keeps every name inside that folder.
    except (Refusal, OSError):
        raise
    except Exception:  # Which one depends on where it is damaged.
        raise _damaged(source) from None


def _checked(path: Path, source: Path) -> Store:
    if not path.stat().st_size:
        raise _damaged(source)
    try:
        store = Store(path)
    except StoreError as error:
        raise Refusal(error.sentence, **{**error.facts, "path": source}) from None
    store.check()
    if store.salvage:
        store.close()
        raise _damaged(source)
    return store


def _keep_this_computers_display(own: Store, backup: Store) -> None:
    """Another computer's rotation and touch could leave this one out of reach."""
    if peripherals := own.read("settings", "peripherals", Peripherals):
        backup.write("settings", "peripherals", peripherals)


def _damaged(source: Path) -> Refusal:
    return Refusal(N_("The backup {path} is damaged, so nothing was changed."), path=source)
