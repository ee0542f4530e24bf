"""The files behind the paths that someone gives: folders in depth, zips, and workbooks."""

import csv
import io
import os
import unicodedata
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import Any, NamedTuple

from companion.common.errors import Refusal
from companion.common.files import decode_text, read_bytes, refuse_a_live_database
from companion.common.words import N_
from companion.common.zips import check_packing, files_in_zip, is_meant
from companion.games.tcg.cards.rows import formula_mark
from companion.games.tcg.words.library import ZIPS_TOO_DEEP

MAX_FILES = 5000
MAX_ZIP_BYTES = 64_000_000
"""Also the most that a zip may unpack to, with all the zips and workbooks inside it."""
MAX_ZIP_DEPTH = 8
MAX_COLUMNS = 200
PACKED = (".zip", ".xlsx")
_ZIP_MARK = b"PK\x03\x04"
_WORKBOOK = PurePosixPath("xl/workbook.xml")


class Source(NamedTuple):
    name: str
    read: Callable[[], str]
    title: str = ""
    """What a deck in it is called, if the list does not say."""
    is_sheet: bool = False
    """One of a workbook's several, so it may be only notes."""


def sources(paths: Collection[Path], suffixes: Collection[str], limit: int) -> list[Source]:
    """A file that is named is taken whatever its suffix. What cannot be read says so when it is."""
    found: list[Source] = []
    suffixes = (*suffixes, *PACKED)
    for path in paths:
        for file in _files_in(path, suffixes) if path.is_dir() else [path]:
            name = unicodedata.normalize("NFC", file.relative_to(path.parent).as_posix())
            try:
                found += _of_file(name, file, suffixes, limit)
            except Refusal as refusal:
                found.append(Source(name, partial(_raise, refusal)))
            _check_count(len(found))
    return found


def _check_count(files: int) -> None:
    if files > MAX_FILES:
        raise _TooMuch(N_("At most {limit:,} files are imported at once."), limit=MAX_FILES)


class _TooMuch(Refusal):
    """It refuses the outermost zip, where other faults cost only the file that has them."""


def _files_in(folder: Path, suffixes: Collection[str]) -> Iterator[Path]:
    for inside, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if is_meant(PurePath(name)))
        files = (Path(inside, name) for name in sorted(names) if is_meant(PurePath(name)))
        yield from (file for file in files if file.suffix.lower() in suffixes and file.is_file())


def _of_file(name: str, file: Path, suffixes: Collection[str], limit: int) -> list[Source]:
    refuse_a_live_database(file)
    if file.is_file() and zipfile.is_zipfile(file):
        return _Unpacker(name, suffixes, limit).of_zip(name, read_bytes(file, MAX_ZIP_BYTES))
    return [Source(name, partial(_text_of, file, limit), PurePath(name).stem)]


def _text_of(file: Path, limit: int) -> str:
    data = read_bytes(file, limit)
    if data.startswith(_ZIP_MARK):
        raise _damaged(file.name)
    return decode_text(data)


class _Unpacker:
    """One zip. The zips and workbooks inside it count against its limits."""

    def __init__(self, name: str, suffixes: Collection[str], limit: int) -> None:
        self._name, self._suffixes, self._limit = name, suffixes, limit
        self._bytes = self._files = 0

    def of_zip(self, name: str, data: bytes, depth: int = 1) -> list[Source]:
        if depth > MAX_ZIP_DEPTH:
            raise _TooMuch(ZIPS_TOO_DEEP, path=self._name, limit=MAX_ZIP_DEPTH)
        with _unpacking(name):
            archive = zipfile.ZipFile(io.BytesIO(data))
            files = files_in_zip(archive)
        if _WORKBOOK in files:
            self._admit(archive.infolist())
            return _sheets(name, data, self._limit)
        wanted = [path for path in files if path.suffix.lower() in self._suffixes]
        self._admit([files[path] for path in wanted])
        self._files += len(wanted)
        _check_count(self._files)
        found: list[Source] = []
        # In a folder's order, since the last of two versions of a card counts.
        for path in sorted(wanted, key=lambda path: (path.parent.parts, path.name)):
            inner = f"{name}/{path}"
            try:
                found += self._of_member(inner, archive, files[path], depth)
            except _TooMuch:
                raise
            except Refusal as refusal:
                found.append(Source(inner, partial(_raise, refusal)))
        return found

    def _admit(self, members: list[zipfile.ZipInfo]) -> None:
        check_packing(*members)
        self._bytes += sum(member.file_size for member in members)
        if self._bytes > MAX_ZIP_BYTES:
            raise _TooMuch(
                N_("{path} unpacks to more than {limit:,} bytes."),
                path=self._name,
                limit=MAX_ZIP_BYTES,
            )

    def _of_member(
        self, name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo, depth: int
    ) -> list[Source]:
        def read(size: int = member.file_size) -> bytes:
            with _unpacking(name), archive.open(member) as file:
                return file.read(size)

        if read(len(_ZIP_MARK)) == _ZIP_MARK:
            return self.of_zip(name, read(), depth + 1)
        _check_size(name, member.file_size, self._limit)
        return [Source(name, lambda: decode_text(read()), PurePath(name).stem)]


def _sheets(name: str, data: bytes, limit: int) -> list[Source]:
    """Each sheet that is not empty, as it would be saved as CSV."""
    from openpyxl import load_workbook

    texts = {}
    with _unpacking(name):
        # openpyxl gives either a cell's stored value or its formula, so the book is opened twice.
        stored, typed = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=data_only).worksheets
            for data_only in (True, False)
        )
        for sheet, formulas in zip(stored, typed, strict=True):
            text = io.StringIO()
            writer = csv.writer(text)
            width = min(sheet.max_column or MAX_COLUMNS, MAX_COLUMNS)
            rows = sheet.iter_rows(max_col=width), formulas.iter_rows(max_col=width)
            for row, typed_row in zip(*rows, strict=True):
                writer.writerow(map(_value_of, row, typed_row))
                _check_size(name, text.tell(), limit)
            if text.getvalue().strip(',"\r\n'):
                texts[sheet.title] = text.getvalue()
    if len(texts) == 1:
        return [Source(name, partial(str, *texts.values()), PurePath(name).stem)]
    return [
        Source(f"{name}/{title}", partial(str, text), title, is_sheet=True)
        for title, text in texts.items()
    ]


def _value_of(stored: Any, typed: Any) -> object:
    """A formula whose result is an empty text has the type `str`, and is an empty cell."""
    if typed.data_type == "f" and stored.value is None and stored.data_type != "str":
        return formula_mark(typed.coordinate)
    return stored.value


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(N_("{path} is larger than {limit:,} bytes."), path=name, limit=limit)


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:  # Which one depends on where it is damaged.
        raise _damaged(name) from None


def _damaged(name: str) -> Refusal:
    return Refusal(N_("{path} cannot be unpacked. It is damaged, or has a password."), path=name)


def _raise(refusal: Refusal) -> str:
    raise refusal
