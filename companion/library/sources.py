"""The files behind the paths that someone gives: folders in depth, zips, and workbooks."""

import csv
import io
import os
import zipfile
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from companion.core.errors import Refusal
from companion.core.files import decode_text, read_bytes, refuse_a_live_database
from companion.core.words import N_
from companion.core.zips import check_packing

MAX_FILES, MAX_ZIP_BYTES = 5000, 64_000_000
"""The second is also the most that a zip may unpack to."""
MAX_COLUMNS = 200
PACKED = (".zip", ".xlsx")
_ZIP_MARK = b"PK\x03\x04"


class Source(NamedTuple):
    name: str
    read: Callable[[], str]


def sources(paths: Collection[Path], suffixes: Collection[str], limit: int) -> list[Source]:
    """A file that is named is taken whatever its suffix. What cannot be read says so when it is."""
    found: list[Source] = []
    for path in paths:
        for file in _files_in(path, (*suffixes, *PACKED)) if path.is_dir() else [path]:
            name = str(file.relative_to(path.parent))
            try:
                found += _of_file(name, file, suffixes, limit)
            except Refusal as refusal:
                found.append(Source(name, partial(_raise, refusal)))
            if len(found) > MAX_FILES:
                raise Refusal(N_("At most {limit:,} files are imported at once."), limit=MAX_FILES)
    return found


def _files_in(folder: Path, suffixes: Collection[str]) -> Iterator[Path]:
    for inside, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if _is_meant(PurePath(name)))
        files = (Path(inside, name) for name in sorted(names) if _is_meant(PurePath(name)))
        yield from (file for file in files if file.suffix.lower() in suffixes and file.is_file())


def _is_meant(path: PurePath) -> bool:
    """Not what a Mac or an office program leaves beside a file."""
    return not any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def _of_file(name: str, file: Path, suffixes: Collection[str], limit: int) -> list[Source]:
    refuse_a_live_database(file)
    if file.is_file() and zipfile.is_zipfile(file):
        return _of_zip(name, read_bytes(file, MAX_ZIP_BYTES), suffixes, limit)
    return [Source(name, partial(_text_of, file, limit))]


def _text_of(file: Path, limit: int) -> str:
    data = read_bytes(file, limit)
    if data.startswith(_ZIP_MARK):
        raise _damaged(file.name)
    return decode_text(data)


def _of_zip(name: str, data: bytes, suffixes: Collection[str], limit: int) -> list[Source]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # Which one depends on where it is damaged.
        raise _damaged(name) from None
    members = sorted(archive.infolist(), key=lambda member: member.filename)
    check_packing(*members)
    if sum(member.file_size for member in members) > MAX_ZIP_BYTES:
        raise Refusal(
            N_("{path} unpacks to more than {limit:,} bytes."), path=name, limit=MAX_ZIP_BYTES
        )
    if "xl/workbook.xml" in archive.namelist():
        return _sheets(name, data, limit)

    def text_of(member: zipfile.ZipInfo) -> str:
        try:
            with archive.open(member) as file:
                unpacked = file.read(member.file_size)
        except Exception:
            raise _damaged(name) from None
        return decode_text(unpacked)

    paths = {m: PurePath(m.filename) for m in members if m.filename and not m.is_dir()}
    wanted = (m for m, path in paths.items() if _is_meant(path) and path.suffix.lower() in suffixes)
    return [Source(f"{name}/{member.filename}", partial(text_of, member)) for member in wanted]


def _sheets(name: str, data: bytes, limit: int) -> list[Source]:
    """Each sheet that is not empty, as it would be saved as CSV."""
    from openpyxl import load_workbook

    texts = {}
    try:
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            text = io.StringIO()
            writer = csv.writer(text)
            for row in sheet.iter_rows(
                max_col=min(sheet.max_column or MAX_COLUMNS, MAX_COLUMNS), values_only=True
            ):
                writer.writerow(row)
                if text.tell() > limit:
                    raise Refusal(
                        N_("{path} is larger than {limit:,} bytes."), path=name, limit=limit
                    )
            if text.getvalue().strip(',"\r\n'):
                texts[sheet.title] = text.getvalue()
    except Refusal:
        raise
    except Exception:
        raise _damaged(name) from None
    named = {name if len(texts) == 1 else f"{name}/{title}": text for title, text in texts.items()}
    return [Source(title, partial(str, text)) for title, text in named.items()]


def _damaged(name: str) -> Refusal:
    return Refusal(N_("{path} cannot be unpacked. It is damaged, or has a password."), path=name)


def _raise(refusal: Refusal) -> str:
    raise refusal
