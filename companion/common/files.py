"""Reading the files that people type or save, whatever their editor did to them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import IO

from companion.common.errors import Refusal
from companion.common.live_files import is_live
from companion.common.progress import Report
from companion.common.words import N_

_BYTES_AT_A_TIME = 1 << 20


def cache_folder() -> Path:
    """systemd names the installed app's."""
    from platformdirs import user_cache_path  # The installer runs before there is any library.

    return Path(os.environ.get("CACHE_DIRECTORY") or user_cache_path("ringtable"))


def read_text(path: Path, limit: int) -> str:
    return decode_text(read_bytes(path, limit))


def refuse_a_live_database(path: Path) -> None:
    if is_live(path):
        raise Refusal(N_("{path} holds the saves that are in use. Choose another."), path=path)


def read_bytes(path: Path, limit: int) -> bytes:
    refuse_a_live_database(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(
            N_("{path} cannot be read: {cause}."), path=path, cause=error.strerror
        ) from None
    if len(data) > limit:
        raise Refusal(N_("{path} is larger than {limit:,} bytes."), path=path, limit=limit)
    return data


@contextmanager
def written(path: Path) -> Iterator[None]:
    """Makes the file's folder, and names the cause if the writing fails."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Refusal(
            N_("{path} cannot be written: {cause}."), path=path, cause=error.strerror
        ) from None


def new_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """Numbered, if that name is taken."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / (name + suffix) for name in stems)
    return next(path for path in paths if not os.path.lexists(path))


def replace_file(path: Path, data: bytes) -> None:
    """After a power cut, the file is the old one or the new one."""
    path = path.resolve()
    draft = path.with_name(path.name + ".new")
    with written(path):
        try:
            draft.write_bytes(data)
            flush(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        flush(path.parent)


def copy_stream(source: IO[bytes], target: IO[bytes], size: int, report: Report) -> None:
    done = 0
    while piece := source.read(_BYTES_AT_A_TIME):
        report(done / max(size, done + 1))
        done += target.write(piece)


def flush(path: Path) -> None:
    """Wait until a file, or a folder's list of files, is on the disk."""
    if path.is_dir() and sys.platform == "win32":
        return  # Windows cannot open a folder.
    with written(path):
        file = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(file)
        finally:
            os.close(file)


def decode_text(data: bytes) -> str:
    """UTF-8, Windows-1252, or UTF-16 with its byte order mark, with any line ends."""
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Refusal(N_("This is not a text file. Save it as plain text, in UTF-8."))
    return text.replace("\r\n", "\n").replace("\r", "\n")
