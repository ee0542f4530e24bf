"""A backup's files, out of its zip or its folder."""

import zipfile
from pathlib import Path, PurePath, PurePosixPath
from typing import BinaryIO

from companion.common.errors import Refusal
from companion.common.files import copy_stream, refuse_a_live_database
from companion.common.progress import Report, parts
from companion.common.words import N_
from companion.common.zips import check_packing, files_in_zip
from companion.saves.backup import DATABASES, is_among_other_files, other_files
from companion.saves.store import SAVES_FILE

MAX_BYTES = 2_000_000_000
"""Unpacked."""
MAX_FILES = 10_000
_DATABASE_FILES = [f"{name}{log}" for name in DATABASES for log in ("", "-wal")]


def unpack_backup(source: Path, into: Path, report: Report) -> None:
    """The first release's backup is a folder, which someone may have zipped since."""
    if not source.exists():
        raise Refusal(N_("There is no file or folder {path}."), path=source)
    folder = source.parent if source.name in DATABASES else source
    if folder.is_dir():
        _copy_folder(folder, into, report)
    else:
        refuse_a_live_database(source)
        _unzip(source, into, report)
    if not (into / SAVES_FILE).is_file():
        raise Refusal(N_("{path} is not a Ringtable backup."), path=source)


def damaged_backup(source: Path) -> Refusal:
    return Refusal(N_("The backup {path} is damaged."), path=source)


def _copy_folder(folder: Path, into: Path, report: Report) -> None:
    databases = filter(Path.is_file, (folder / name for name in _DATABASE_FILES))
    sizes = {file: file.stat().st_size for file in (*databases, *other_files(folder))}
    for (file, size), copying in zip(sizes.items(), parts(report, *sizes.values()), strict=True):
        refuse_a_live_database(file)
        with file.open("rb") as source, _new_file(into, file.relative_to(folder)) as target:
            copy_stream(source, target, size, copying)


def _unzip(source: Path, into: Path, report: Report) -> None:
    if not zipfile.is_zipfile(source):
        raise Refusal(N_("{path} is not a Ringtable backup, or it is cut short."), path=source)
    try:
        with zipfile.ZipFile(source) as archive:
            members = files_in_zip(archive)
            _check_limits(source, list(members.values()))
            roots = [path.parent for path in members if path.name == SAVES_FILE]
            root = min(roots, key=lambda path: len(path.parts), default=PurePosixPath())
            reports = parts(report, *(member.file_size for member in members.values()))
            for (path, member), copying in zip(members.items(), reports, strict=True):
                if root in path.parents:
                    _extract(archive, member, path.relative_to(root), into, copying)
    except (Refusal, OSError):
        raise
    except Exception:  # Which one depends on where it is damaged.
        raise damaged_backup(source) from None


def _extract(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: PurePath, into: Path, report: Report
) -> None:
    if str(name) in _DATABASE_FILES:
        with archive.open(member) as source, _new_file(into, name) as target:
            copy_stream(source, target, member.file_size, report)
    elif is_among_other_files(name):
        report(0)
        member.filename = str(name)
        archive.extract(member, into)  # It keeps every name inside that folder.


def _check_limits(source: Path, members: list[zipfile.ZipInfo]) -> None:
    check_packing(*members)
    if len(members) > MAX_FILES:
        raise Refusal(N_("A backup holds at most {limit:,} files."), limit=MAX_FILES)
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise Refusal(
            N_("{path} unpacks to more than {limit:,} bytes."), path=source, limit=MAX_BYTES
        )


def _new_file(folder: Path, inside: PurePath) -> BinaryIO:
    path = folder.joinpath(*inside.parts)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("wb")
