"""All of the data folder in one zip."""

import os
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePath

from companion.common.errors import Refusal
from companion.common.files import copy_stream, flush, refuse_a_live_database, written
from companion.common.progress import Report, parts, unwatched
from companion.common.words import N_
from companion.saves.exposures import expose_copies
from companion.saves.store import FILE_FOLDERS, KIOSK_FILE, SAVES_FILE, Store

DATABASES = (SAVES_FILE, KIOSK_FILE)


def back_up(saves: Store, target: Path, report: Report = unwatched) -> Path:
    """It opens the databases for itself, so any thread may call it."""
    refuse_a_live_database(target)
    if os.path.lexists(target) and not _is_a_backup(target):
        raise Refusal(N_("{path} exists and is no backup, so it is left alone."), path=target)
    checking, zipping = parts(report, 1, 2)
    with opened_databases(saves) as databases:
        check_all(databases, checking)
        write_zip(databases, target, zipping, is_told=True)
    return target


def check_all(databases: Mapping[str, Store], report: Report) -> None:
    sizes = (_size(store.folder / name) for name, store in databases.items())
    for store, checking in zip(databases.values(), parts(report, *sizes), strict=True):
        if not store.disk_fault:
            store.check(checking)


@contextmanager
def opened_databases(saves: Store) -> Iterator[dict[str, Store]]:
    """Those that exist, by name. No other backup, snapshot or restore runs meanwhile."""
    with ExitStack() as stack:
        found = {SAVES_FILE: stack.enter_context(closing(saves.opened_again()))}
        stack.enter_context(found[SAVES_FILE].kept_from_copiers())
        if (saves.folder / KIOSK_FILE).exists():
            found[KIOSK_FILE] = stack.enter_context(closing(Store(saves.folder / KIOSK_FILE)))
            stack.enter_context(found[KIOSK_FILE].kept_from_copiers())
        yield found


def write_zip(
    databases: Mapping[str, Store], target: Path, report: Report, *, is_told: bool
) -> None:
    saves = databases[SAVES_FILE]
    packing, flushing = parts(report, 9, 1)
    sizes = [_size(saves.folder / name) for name in databases]
    *of_databases, of_files = parts(packing, *sizes, sum(map(_size, other_files(saves.folder))))
    with written(target), _workshop(target) as shop:
        if is_told:
            expose_copies(saves, saves.headers_in_play(), "backed-up")
        with zipfile.ZipFile(shop / "zip", "w") as archive:
            for (name, store), of_one in zip(databases.items(), of_databases, strict=True):
                copying, zipping = parts(of_one, 1, 4)
                store.copy_to(shop / name, copying)
                _add(archive, shop / name, PurePath(name), zipping)
                (shop / name).unlink()
            files = other_files(saves.folder)  # Only now: the copies may name a new photo.
            for file, of_one in zip(files, parts(of_files, *map(_size, files)), strict=True):
                _add(archive, file, file.relative_to(saves.folder), of_one)
        # A stick is pulled out as soon as the screen says that it is done.
        flush(shop / "zip")
        flushing(1)
        (shop / "zip").replace(target)
    flush(target.parent)


def other_files(folder: Path) -> list[Path]:
    inside = (path for name in FILE_FOLDERS for path in (folder / name).rglob("*"))
    return sorted(path for path in (*folder.glob("*.toml"), *inside) if path.is_file())


def is_among_other_files(path: PurePath) -> bool:
    return path.parts[0] in FILE_FOLDERS if len(path.parts) > 1 else path.suffix == ".toml"


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _add(archive: zipfile.ZipFile, file: Path, name: PurePath, report: Report) -> None:
    member = zipfile.ZipInfo.from_file(file, name, strict_timestamps=False)
    member.compress_type = zipfile.ZIP_DEFLATED
    with file.open("rb") as source, archive.open(member, "w") as target:
        copy_stream(source, target, member.file_size, report)


@contextmanager
def _workshop(target: Path) -> Iterator[Path]:
    """Beside the result, since a Pi's temporary files are in memory. A kill may have left one."""
    shop = target.with_name(f".incomplete-{target.name}")
    shutil.rmtree(shop, ignore_errors=True)
    shop.mkdir()
    try:
        yield shop
    finally:
        shutil.rmtree(shop, ignore_errors=True)


def _is_a_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return SAVES_FILE in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False
