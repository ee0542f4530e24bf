"""A few whole copies of a database, beside it, to fill in what a salvage cannot."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from companion.common.files import flush

FOLDER = "snapshots"
MOST_SNAPSHOTS = 3
MOST_BYTES = 200_000_000
"""For each database. One that is larger than that has none."""
FINGERPRINT = """SELECT * FROM
    (SELECT count(*), max(sequence), total(compacted) FROM games),
    (SELECT count(*), total(rowid) FROM records)"""
"""Each step of a game raises its sequence, and each record written has a new row."""
_OF_NOTHING = [(0, None, 0, 0, 0)]


def snapshots_of(path: Path) -> list[Path]:
    """The newest first. They are numbered, since a Pi may have no clock."""
    return sorted((path.parent / FOLDER).glob(f"{path.stem}-{'[0-9]' * 8}.db"), reverse=True)


def last_fingerprint(path: Path) -> list[Any]:
    if not (taken := snapshots_of(path)):
        return _OF_NOTHING
    try:
        with closing(
            sqlite3.connect(f"{taken[0].resolve().as_uri()}?immutable=1", uri=True)
        ) as last:
            return last.execute(FINGERPRINT).fetchall()
    except (sqlite3.Error, UnicodeDecodeError):
        return []


def take_snapshot(copy_to: Callable[[Path], None], path: Path) -> bool:
    if path.stat().st_size > MOST_BYTES:
        return False
    draft = path.parent / FOLDER / f"{path.stem}.draft"
    draft.parent.mkdir(exist_ok=True)
    _remove(draft)
    try:
        copy_to(draft)
        _keep(draft, path)
    finally:
        _remove(draft)
    return True


def _remove(draft: Path) -> None:
    for leftover in draft.parent.glob(f"{draft.name}*"):
        leftover.unlink()


def _keep(draft: Path, path: Path) -> None:
    taken = snapshots_of(path)
    number = int(taken[0].stem[-8:]) + 1 if taken else 1
    flush(draft)
    taken.insert(0, draft.replace(draft.with_name(f"{path.stem}-{number:08}.db")))
    flush(draft.parent)
    total = 0
    for place, snapshot in enumerate(taken):
        total += snapshot.stat().st_size
        if place and (place >= MOST_SNAPSHOTS or total > MOST_BYTES):
            snapshot.unlink()


def forget_snapshots(path: Path) -> None:
    for snapshot in snapshots_of(path):
        snapshot.unlink()
