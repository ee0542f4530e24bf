"""Unexpected errors, in a file that holds no secret and cannot fill the disk."""

import logging
import traceback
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
    report = ("Unexpected %s\n%s", type(error).__name__, _places(error))
    _log.error(*report)
    if _file:
        from logging.handlers import RotatingFileHandler  # Slow to import, and seldom needed.

        handler = RotatingFileHandler(_file, "a", MOST_BYTES, 1, "utf-8", delay=True)
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.emit(logging.makeLogRecord({"msg": report[0], "args": report[1:]}))
        handler.close()


def _places(error: Exception) -> str:
    return "".join(traceback.format_tb(error.__traceback__))
