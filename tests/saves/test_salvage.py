"""Pages of a full data folder, spoilt. With RINGTABLE_EVERY_PAGE, each of them in turn."""

import gzip
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from companion.common.errors import Refusal
from companion.engine.catalogue import find_game
from companion.kiosk.records import open_records, staff_notice
from companion.kiosk.settings import load_venue
from companion.kiosk.staff_pin import LOST_PIN
from companion.referee.archive import open_match
from companion.saves.maintenance import Maintenance
from companion.saves.recovery import snapshots
from companion.saves.store import Store
from tests.waiting import wait_until

PAGE = 4096
RELEASED = Path(__file__).parents[1] / "saves/format-1/ringtable.db.gz"
PAGES = len(gzip.decompress(RELEASED.read_bytes())) // PAGE
COPY_A_FOLDER = "import shutil, sys; shutil.copytree(*sys.argv[1:])"
SOME_PAGES = [*range(12), *Random(1).sample(range(12, PAGES), 12)]
SPOILT_PAGES = range(PAGES) if os.environ.get("RINGTABLE_EVERY_PAGE") else SOME_PAGES


@pytest.fixture
def path(tmp_path):
    (tmp_path / "ringtable.db").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    return tmp_path / "ringtable.db"


def spoil(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(Random(page).randbytes(PAGE) if page % 2 else bytes(PAGE))


def reachable(path):
    """Each game's last state, and each record, as SQLite itself reads them, a row at a time."""
    copy = shutil.copyfile(path, path.with_name("independent.db"))
    found = set()
    last_state = """SELECT id, options, state FROM games JOIN options ON options.game = id
        JOIN entries ON entries.game = id AND entries.step = header ->> 'head'
        WHERE id = ? AND json_valid(state) AND json_valid(entry) AND json_valid(options)"""
    record = "SELECT shelf, name, value FROM records WHERE rowid = ? AND json_valid(value)"
    with closing(sqlite3.connect(copy)) as plain:
        for sql, most in ((last_state, 50), (record, 1000)):
            for rowid in range(most):
                with suppress(sqlite3.Error, UnicodeDecodeError):
                    found.update(plain.execute(sql, [rowid]))
    return found


def after_a_start(path):
    """It is used as a player would, so damage is met where the app meets it."""
    with closing(Store(path)) as store:
        for game_id in store.game_ids():
            if game_id in store.game_ids():
                store.entries(game_id, with_states=True)
        for (shelf,) in store.query("SELECT DISTINCT shelf FROM records"):
            store.read_all(shelf, object)
        for game_id in store.game_ids():
            with suppress(Refusal):  # The salvage that this begins may find that it is lost.
                assert open_match(store, game_id, find_game).view()
    return reachable(path)


@pytest.mark.parametrize("page", SPOILT_PAGES)
def test_all_that_an_independent_reading_reaches_is_kept(path, page):
    spoil(path, page)
    before = reachable(path)

    assert before <= after_a_start(path)


@pytest.mark.parametrize("page", SPOILT_PAGES)
def test_with_a_snapshot_nothing_older_than_it_is_lost(path, page):
    with closing(Store(path)) as store:
        assert store.take_snapshot()
        logs = [store.entries(number, with_states=True) for number in store.game_ids()]
    whole = reachable(path)
    spoil(path, page)

    assert after_a_start(path) == whole and len(whole) > 10
    with closing(Store(path)) as store:
        assert [store.entries(number, with_states=True) for number in store.game_ids()] == logs


def test_a_spoilt_first_page_costs_nothing_even_with_no_snapshot(path):
    whole = reachable(path)
    spoil(path, 0)

    assert not reachable(path) and after_a_start(path) == whole


@pytest.mark.parametrize("page", [0, 1, 6])
def test_a_snapshot_brings_back_nothing_that_was_deleted_and_undoes_no_later_step(path, page):
    with closing(Store(path)) as store:
        store.take_snapshot()
        match = open_match(store, store.newest_unfinished(), find_game)
        match.play(match.actions()[0])
        store.delete_game(next(number for number in store.game_ids() if number != match.id))
    whole = reachable(path)
    spoil(path, page)

    assert after_a_start(path) == whole


def test_a_file_that_a_power_cut_has_emptied_comes_back_from_its_snapshot(path):
    with closing(Store(path)) as store:
        store.take_snapshot()
    whole = reachable(path)
    path.write_bytes(b"")

    assert after_a_start(path) == whole


def test_snapshots_are_few_and_are_taken_only_when_it_is_quiet_after_a_change(path, monkeypatch):
    store, taken = Store(path), lambda: len(snapshots.snapshots_of(path))
    maintenance = Maintenance(store)

    def tick(now, last_input_at):
        wait_until(lambda: maintenance.tick(now, last_input_at) or not maintenance.is_working)

    tick(now=10, last_input_at=0)
    assert taken() == 0
    tick(now=60, last_input_at=0)
    tick(now=2000, last_input_at=1000)
    assert taken() == 1

    for hour in range(1, 6):
        store.write("settings", "hour", hour)
        tick(now=hour * 3600, last_input_at=hour * 3600 - 100)
    assert [file.stem[-1] for file in snapshots.snapshots_of(path)] == ["6", "5", "4"]

    monkeypatch.setattr(snapshots, "MOST_BYTES", path.stat().st_size * 1.5)
    store.write("settings", "hour", 0)
    assert store.take_snapshot() and taken() == 1


@pytest.mark.parametrize("has_snapshot", [False, True])
@pytest.mark.parametrize("page", range(10))
def test_whichever_page_of_the_kiosks_records_is_spoilt_it_stays_locked(
    tmp_path, page, has_snapshot
):
    path = tmp_path / "kiosk.db"
    path.write_bytes(gzip.decompress(RELEASED.with_name("kiosk.db.gz").read_bytes()))
    with closing(Store(path)) as records:
        pin = records.read_text("staff", "pin")
        assert pin and (not has_snapshot or records.take_snapshot())
    spoil(path, page)

    with closing(open_records(tmp_path)) as records:
        assert load_venue(records) == "store" and "damaged" in staff_notice(records)
        assert records.read_text("staff", "pin") in ((pin,) if has_snapshot else (pin, LOST_PIN))


def test_frames_left_in_the_log_from_before_its_last_reset_are_not_replayed(tmp_path):
    path = tmp_path / "live" / "ringtable.db"
    with closing(Store(path)) as store:
        for older in range(20):
            store.write("cards", "count", older)
        store.query("PRAGMA wal_checkpoint(RESTART)")
        store.write("cards", "count", "newest")
        subprocess.run(
            [sys.executable, "-c", COPY_A_FOLDER, path.parent, tmp_path / "cut"], check=True
        )
    spoil(path := tmp_path / "cut" / "ringtable.db", 0)

    with closing(Store(path)) as store:
        assert store.salvage and store.read("cards", "count", object) == "newest"


def test_a_second_process_goes_on_in_the_file_that_the_first_has_repaired(path):
    first, second = Store(path), Store(path)
    match = open_match(second, second.newest_unfinished(), find_game)
    match.play(match.actions()[0])
    first.query("PRAGMA wal_checkpoint(TRUNCATE)")
    spoil(path, PAGES - 40)
    first.check()

    second.write("cards", "after the repair", 1)

    assert first.salvage and not second.salvage and first.read("cards", "after the repair", int)
