"""A backup's files, out of its zip or its folder."""

import shutil
import zipfile
from pathlib import Path, PurePosixPath

from companion.common.errors import Refusal
from companion.common.files import refuse_a_live_database
from companion.common.words import N_
from companion.common.zips import check_packing, files_in_zip
from companion.saves.backup import DATABASES, is_among_other_files, other_files
from companion.saves.store import SAVES_FILE

MAX_BYTES = 2_000_000_000
"""Unpacked."""
MAX_FILES = 10_000
_DATABASE_FILES = [f"{name}{log}" for name in DATABASES for log in ("", "-wal")]


def unpack_backup(source: Path, into: Path) -> None:
    """The first release's backup is a folder, which someone may have zipped since."""
    if not source.exists():
        raise Refusal(N_("There is no file or folder {path}."), path=source)
    folder = source.parent if source.name in DATABASES else source
    if folder.is_dir():
        databases = filter(Path.is_file, (folder / name for name in _DATABASE_FILES))
        for file in (*databases, *other_files(folder)):
            refuse_a_live_database(file)
            shutil.copyfile(file, _place(into, file.relative_to(folder).parts))
    else:
        refuse_a_live_database(source)
        _unzip(source, into)
    if not (into / SAVES_FILE).is_file():
        raise Refusal(N_("{path} is not a Ringtable backup."), path=source)


def damaged_backup(source: Path) -> Refusal:
    return Refusal(N_("The backup {path} is damaged."), path=source)


def _unzip(source: Path, into: Path) -> None:
    if not zipfile.is_zipfile(source):
        raise Refusal(N_("{path} is not a Ringtable backup, or it is cut short."), path=source)
    try:
        with zipfile.ZipFile(source) as archive:
            members = files_in_zip(archive)
            _check_limits(source, list(members.values()))
            roots = [path.parent for path in members if path.name == SAVES_FILE]
            root = min(roots, key=lambda path: len(path.parts), default=PurePosixPath())
            for path in (path for path in members if root in path.parents):
                inside = path.relative_to(root)
                if str(inside) in _DATABASE_FILES or is_among_other_files(inside):
                    members[path].filename = str(inside)
                    archive.extract(members[path], into)  # It keeps every name inside that folder.
    except (Refusal, OSError):
        raise
    except Exception:  # Which one depends on where it is damaged.
        raise damaged_backup(source) from None


def _check_limits(source: Path, members: list[zipfile.ZipInfo]) -> None:
    check_packing(*members)
    if len(members) > MAX_FILES:
        raise Refusal(N_("A backup holds at most {limit:,} files."), limit=MAX_FILES)
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise Refusal(
            N_("{path} unpacks to more than {limit:,} bytes."), path=source, limit=MAX_BYTES
        )


def _place(folder: Path, parts: tuple[str, ...]) -> Path:
    path = folder.joinpath(*parts)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
