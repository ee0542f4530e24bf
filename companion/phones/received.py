"""Files that phones have sent. Only the newest are kept."""

import re
from pathlib import Path

from companion.common.files import cache_folder, new_path

MOST_BYTES = 64_000_000
MOST_FILES = 20
MOST_BYTES_KEPT = 200_000_000
_LONGEST_NAME = 60


def received_folder() -> Path:
    return cache_folder() / "received"


def safe_name(given: str) -> str:
    name = re.sub(r"[^\w .()'’+-]", "_", re.split(r"[/\\]", given)[-1]).strip(" .")
    return name[-_LONGEST_NAME:].lstrip(" .") or "file"


def free_path(folder: Path, given: str) -> Path:
    """A phone gives all its photos one name."""
    name = Path(safe_name(given))
    return new_path(folder, name.stem, name.suffix)


def make_room(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    newest_first = sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime)
    total = MOST_BYTES
    for count, path in enumerate(newest_first, 2):
        total += path.stat().st_size
        if count > MOST_FILES or total > MOST_BYTES_KEPT:
            path.unlink()
