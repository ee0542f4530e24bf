"""Unexpected errors, in a file that holds no secret and cannot fill the disk."""

import logging
import traceback
from contextlib import closing, suppress
from pathlib import Path

FILE_NAME = "errors.log"
MOST_BYTES = 100_000
_log = logging.getLogger("ringtable")
_file: Path | None = None


def keep_error_log(folder: Path | None) -> None:
    global _file
    _file = folder and folder / FILE_NAME


def log_error(error: Exception) -> None:
    """An error's own text could quote a secret, so only its kind and its place are logged."""
    from logging.handlers import RotatingFileHandler  # Slow to import, and seldom needed.

    places = "".join(traceback.format_tb(error.__traceback__))
    report = f"Unexpected {type(error).__name__}\n{places}"
    if not _file:
        _log.error(report)
        return
    handler = RotatingFileHandler(_file, "a", MOST_BYTES, 1, "utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.handleError = lambda record: None  # type: ignore[method-assign]  # A full disk.
    with suppress(OSError), closing(handler):
        _file.parent.mkdir(parents=True, exist_ok=True)
        handler.emit(logging.makeLogRecord({"msg": report}))
