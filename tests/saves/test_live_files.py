"""Section 2.2 of SQLite's “How To Corrupt An SQLite Database File”."""

from contextlib import suppress

import pytest

from companion.common.errors import Refusal
from companion.common.files import read_text
from companion.kiosk.records import open_records
from companion.saves.backup import back_up
from companion.saves.restore import restore
from companion.saves.store import SAVES_FILE, Store

JOBS = {
    "check": lambda store, home: store.check(),
    "snapshot": lambda store, home: store.take_snapshot(),
    "backup": lambda store, home: back_up(store, home.parent / "backup.zip"),
    "backup onto it": lambda store, home: back_up(store, store.path),
    "restore of itself": lambda store, home: restore(store, home),
    "chosen as a file": lambda store, home: read_text(store.path, 10**6),
}


@pytest.mark.parametrize("job", JOBS)
def test_no_job_lets_another_process_take_the_log_away(home, ringtable, job):
    store = Store(home / SAVES_FILE)
    store.write("cards", "before", 1)
    with suppress(Refusal):
        JOBS[job](store, home)

    assert ringtable("saves", "list").returncode == 0

    assert (home / f"{SAVES_FILE}-wal").exists()


def test_nor_does_the_kiosks_check_at_its_start(home, ringtable, tmp_path):
    records = open_records(home)

    assert ringtable("backup", tmp_path / "backup.zip").returncode == 0

    assert (home / "kiosk.db-wal").exists()
    records.close()
