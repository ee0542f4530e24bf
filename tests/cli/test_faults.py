"""Real files, really spoilt. RINGTABLE_DAMAGES sets how many kinds of damage are tried."""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from companion.common.errors import Problem
from companion.engine.catalogue import find_game
from companion.referee.archive import open_match, put_away_finished
from companion.referee.listing import describe
from companion.saves.store import Store

DAMAGES = int(os.environ.get("RINGTABLE_DAMAGES", "30"))
WHOLE = gzip.decompress((Path(__file__).parents[1] / "saves/format-1/ringtable.db.gz").read_bytes())


def spoilt(random):
    # Half of the damage falls on the first pages, where the tables start.
    at = random.randrange(random.choice([40_000, len(WHOLE)]))
    size = random.choice([1, 40, 4096, 50_000])
    filling = random.choice([None, bytes(size), random.randbytes(size)])
    return WHOLE[:at] if filling is None else (WHOLE[:at] + filling + WHOLE[at + size :])


def use_every_game(store):
    with suppress(Problem):
        put_away_finished(store, find_game)
    for game_id in store.game_ids():
        assert describe(store, game_id, find_game).summary
        with suppress(Problem):
            match = open_match(store, game_id, find_game)
            match.events()
            if match.actions():
                match.play(match.actions()[0])
                assert store.header(game_id).step == match.step


@pytest.mark.parametrize("seed", range(DAMAGES))
def test_damage_anywhere_gives_a_sentence_and_the_next_start_works(tmp_path, seed):
    path, data = tmp_path / "ringtable.db", spoilt(Random(seed))
    path.write_bytes(data)

    try:
        store = Store(path)
    except Problem as problem:
        assert "newer" in str(problem)  # The damage fell on the format's number.
        assert path.read_bytes() == data
        return
    if store.salvage:
        assert store.salvage.set_aside.read_bytes() == data
    with suppress(Problem):
        use_every_game(store)
    store.close()

    store = Store(path)
    assert store.count_games() or list(tmp_path.glob("*.damaged-1.db"))


@pytest.mark.parametrize(
    ("word", "spoilt"), [(b"TABLE games", b"\xa6ABLE games"), (b"header TEXT", b"heeder TEXT")]
)
def test_a_spoilt_schema_is_set_aside(tmp_path, word, spoilt):
    (tmp_path / "ringtable.db").write_bytes(data := WHOLE.replace(word, spoilt))

    assert Store(tmp_path / "ringtable.db").salvage.set_aside.read_bytes() == data


def typed(process, line):
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()
    return json.loads(process.stdout.readline())


@pytest.fixture
def playing():
    command = [sys.executable, "-m", "companion", "play", "tcg", "--seed", "1", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield process
        process.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files")
def test_a_disk_that_takes_no_more_is_named_and_play_goes_on_once_it_does(playing, home):
    import resource

    before = resource.prlimit(playing.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(playing.pid, resource.RLIMIT_FSIZE, (1, before[1]))
    refused = typed(playing, "companions 3")
    assert (refused["ok"], refused["step"]) == (False, 0)
    assert "disk" in refused["error"]

    resource.prlimit(playing.pid, resource.RLIMIT_FSIZE, before)
    assert typed(playing, "companions 3")["step"] == 1
    assert Store(home / "ringtable.db").header(1).step == 1


def test_a_second_copy_plays_on_and_the_first_is_told_and_overwrites_nothing(
    playing, ringtable, home
):
    assert ringtable("play", "--resume", "--json", typed="companions 2\n").returncode == 0

    assert "Another Ringtable" in typed(playing, "companions 5")["error"]
    played = Store(home / "ringtable.db").entry(1, 1).played
    assert [step.action for step in played] == ["companions 2"]


def test_a_newer_format_stops_every_command_untouched(ringtable, home):
    home.mkdir()
    with sqlite3.connect(home / "ringtable.db") as newer:
        newer.execute("PRAGMA user_version=999")
    before = (home / "ringtable.db").read_bytes()

    for command in (["saves", "list"], ["play", "hunt"]):
        done = ringtable(*command)
        assert (done.returncode, "newer Ringtable" in done.stderr) == (1, True)
    assert (home / "ringtable.db").read_bytes() == before


def test_an_unexpected_error_is_one_sentence_and_a_log_without_secrets(mocker, home, capsys):
    from companion.__main__ import main

    home.mkdir()
    mocker.patch("companion.common.error_log._file", None)
    mocker.patch("sys.argv", ["ringtable", "saves", "list"])
    mocker.patch("companion.cli.saves.open_store", side_effect=KeyError("at " + str(22)))

    with pytest.raises(SystemExit, match="something went wrong"):
        main()
    logged = (home / "errors.log").read_text()
    assert ("KeyError" in logged, "at 22" in logged) == (True, False)


def test_a_position_that_is_already_lost_says_so(ringtable, tmp_path):
    (file := tmp_path / "lost.json").write_text(
        '{"pieces":{"frodo":"gondor","flying-nazgul":"shire"}}'
    )

    assert "win" in ringtable("play", "confrontation", "--set", f"position={file}").stdout
