import json
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from companion.common.errors import Problem, Refusal, StoreError
from companion.engine.action import act
from companion.engine.game import Frozen
from companion.referee import archive
from companion.referee.match import Match
from companion.saves import database
from companion.saves.store import Store, open_in
from tests.engine.tally import TALLY, Tally
from tests.saves.importing import import_game


def find(name):
    return TALLY


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "ringtable.db"
    with closing(Store(path)) as store:
        match = Match.start(TALLY, store)
        for _step in range(60):
            match.play(act("add", 1))
    return path


def test_a_game_resumes_at_its_step_and_can_still_be_undone(path):
    match = Match(TALLY, Store(path), 1)
    match.undo()

    assert (match.step, match.state.total) == (61, 59)


def test_every_commit_is_synced_through_the_wal(path):
    store = Store(path)

    assert store.query("PRAGMA journal_mode") == [("wal",)]
    assert store.query("PRAGMA synchronous") == [(2,)]


def test_a_deleted_game_leaves_nothing_in_the_file(path):
    with closing(Store(path)) as store:
        store.delete_game(1)

    assert b'{"step":' not in path.read_bytes()


def test_games_are_ordered_by_play_even_if_the_clock_goes_back(store, mocker):
    first, second = Match.start(TALLY, store), Match.start(TALLY, store)
    mocker.patch("time.time", return_value=0)

    first.play(act("end"))

    assert store.game_ids() == [first.id, second.id]


@pytest.mark.parametrize("damage", [lambda data: data[:5000], lambda data: b"x" * 64 + data[64:]])
def test_a_damaged_file_is_set_aside_whole_and_the_app_starts(path, damage):
    """pimatic#510: a power cut corrupts SQLite."""
    broken = damage(path.read_bytes())
    path.write_bytes(broken)

    store = Store(path)

    assert store.salvage.set_aside.read_bytes() == broken
    assert store.salvage.set_aside.name in store.damage_notice()
    assert Match.start(TALLY, store).step == 0


def test_a_damaged_file_keeps_its_wal_and_so_does_the_salvage(path, tmp_path):
    Match(TALLY, (running := Store(path)), 1).play(act("end"))
    data, wal = path.read_bytes(), path.with_name("ringtable.db-wal").read_bytes()
    running.close()
    path.write_bytes(bytes(4096) + data[4096:])
    path.with_name("ringtable.db-wal").write_bytes(wal)

    store = Store(path)

    assert (tmp_path / f"{store.salvage.set_aside.name}-wal").read_bytes() == wal
    assert store.header(1).step == 61 and "Nothing was lost" in store.damage_notice()


def test_damage_found_in_mid_game_is_repaired_at_once_and_later_steps_last(path):
    data = bytearray(path.read_bytes())
    page = data.index(b'{"step":1,') // 4096 * 4096
    data[page : page + 4096] = b"\xff" * 4096
    path.write_bytes(data)
    with closing(Store(path)) as store:
        match = Match(TALLY, store, 1)
        assert "log-lost" in {event.kind for event in match.events()}
        assert "lack part of their log: 1." in store.damage_notice()
        match.play(act("end"))

    again = Store(path)
    assert (again.header(1).step, again.salvage) == (61, None)
    assert import_game(again, archive.export_game(again, 1, reveal=True), find) == 2


def test_a_game_whose_last_steps_are_lost_goes_on_from_the_last_state_that_is_not(path):
    data = bytearray(path.read_bytes())
    page = data.rindex(b'{"step":60,') // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    path.write_bytes(data)

    match = Match(TALLY, store := Store(path), 1)

    assert 0 < match.state.total == match.header.head < 60
    assert "from an earlier step: 1." in store.damage_notice()
    match.undo()


def test_an_older_releases_mark_does_not_cost_a_file_that_is_sound(path):
    (mark := path.with_name("ringtable.db.damaged")).touch()

    store = open_in(path.parent, path.name)

    assert (store.count_games(), store.salvage, mark.exists()) == (1, None, False)


def test_a_newer_format_is_refused_untouched(path):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version=99")
    before = path.read_bytes()

    with pytest.raises(StoreError, match="newer"):
        Store(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("fault", "cause"), [("PRAGMA query_only=ON", "read-only"), ("PRAGMA max_page_count=1", "full")]
)
def test_an_action_that_is_not_saved_is_not_done(path, fault, cause):
    store = Store(path)
    match = Match(TALLY, store, 1)
    store.query(fault)

    with pytest.raises(StoreError, match=cause):
        for _step in range(500):
            match.play(act("end"))
    assert match.step == Match(TALLY, Store(path), 1).step


def test_a_locked_database_is_named(path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    match = Match(TALLY, Store(path), 1)
    with Store(path).transaction(), pytest.raises(StoreError, match="locked"):
        match.play(act("end"))

    match.play(act("end"))
    assert match.step == 61


def test_a_second_copy_cannot_write_over_the_first_ones_game(path):
    first, second = Match(TALLY, Store(path), 1), Match(TALLY, Store(path), 1)
    first.play(act("add", 2))

    with pytest.raises(StoreError, match="Another Ringtable"):
        second.play(act("add", 5))
    assert Match(TALLY, Store(path), 1).state.total == 62


class Renamed(Frozen, frozen=True):
    score: int = 0
    seat: str = "left"
    rolling: bool = False


def test_a_renamed_field_fails_loudly_until_it_is_migrated(path):
    later = Tally()
    later.state_type = Renamed
    with pytest.raises(StoreError, match="total"):
        Match(later, Store(path), 1)

    later.migrations = [lambda old: {"score": old.pop("total"), **old}]
    assert Match(later, Store(path), 1).state.score == 60


def test_a_newer_state_is_refused(store):
    later = Tally()
    later.migrations = [dict]

    with pytest.raises(StoreError, match="newer"):
        Match(TALLY, store, Match.start(later, store).id)


def test_a_finished_game_keeps_its_log_and_only_its_last_state(store):
    match = Match.start(TALLY, store, {"start": "90"})
    for _step in range(2):
        match.play(act("add", 5))

    archive.put_away_finished(store, find)

    assert [bool(e.state) for e in store.entries(match.id, with_states=True)] == [0, 0, 1]
    assert len(Match(TALLY, store, match.id).events("left")) == 2


def test_an_export_imports_whole(path, store):
    source = Store(path)
    with pytest.raises(Refusal, match="--reveal"):
        archive.export_game(source, 1, reveal=False)

    game_id = import_game(store, archive.export_game(source, 1, reveal=True), find)

    assert store.entries(game_id, with_states=True) == source.entries(1, with_states=True)
    assert replace(store.header(game_id), saved_at=0) == replace(source.header(1), saved_at=0)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda save: save.pop("ringtable_save"),
        lambda save: save.update(ringtable_save=2),
        lambda save: save["entries"].pop(3),
        lambda save: save["header"].update(head=99),
        lambda save: save["entries"][5].update(parent=5),
        lambda save: save["entries"][-1].update(state=None),
        lambda save: save["entries"][-1]["state"]["fields"].update(total="many"),
    ],
)
def test_a_spoilt_export_is_refused_and_adds_nothing(path, store, spoil):
    save = json.loads(archive.export_game(Store(path), 1, reveal=True))
    spoil(save)

    with pytest.raises(Problem):
        import_game(store, json.dumps(save), find)
    assert store.count_games() == 0


def test_an_ending_that_another_process_undoes_is_not_put_away(tmp_path, mocker):
    match = Match.start(TALLY, Store(tmp_path / "ringtable.db"), {"start": "90"})
    for _step in range(2):
        match.play(act("add", 5))
    opened = archive.open_match(other := Store(tmp_path / "ringtable.db"), 1, find)
    mocker.patch.object(archive, "open_match", lambda *given: (match.undo(), opened)[1])

    archive.put_away_finished(other, find)

    assert Match(TALLY, other, 1).state.total == 95


def test_saves_that_are_deleted_under_the_app_take_no_step_into_thin_air(path):
    match = Match(TALLY, Store(path), 1)
    for file in path.parent.glob("ringtable.db*"):
        file.unlink()

    with pytest.raises(StoreError, match="changed"):
        match.play(act("end"))
