"""Only SQLite opens a live database.

Closing any other handle on the file cancels all of this process's POSIX locks on it. The next
process would then take itself for the last, and delete the write-ahead log under this one.
"""

import errno
import os
import sys
from pathlib import Path

_PARTS = ("", "-wal", "-shm")
_PRINT_A_FILE = """import sys
try: sys.stdout.buffer.write(open(sys.argv[1], "rb").read())
except OSError as error: sys.exit(error.errno)"""
_databases: set[Path] = set()


def note_as_live(database: Path) -> None:
    _databases.add(database.absolute())


def is_live(path: Path) -> bool:
    """Under any name, a link's too."""
    files = (f"{database}{part}" for database in tuple(_databases) for part in _PARTS)
    return os.path.exists(path) and any(_is_same(path, file) for file in files)  # noqa: PTH110


def read_from_outside(path: Path) -> bytes:
    """A child process reads it, for when SQLite itself cannot."""
    import subprocess

    child = subprocess.run([sys.executable, "-ISc", _PRINT_A_FILE, path], capture_output=True)
    if child.returncode:
        code = child.returncode if child.returncode > 0 else errno.EIO
        raise OSError(code, os.strerror(code))
    return child.stdout


def _is_same(path: Path, other: str) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return False
