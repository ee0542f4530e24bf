"""Backups and restores, kills at the worst moments, and disks that take nothing."""

import gzip
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from companion.saves.backup import back_up
from companion.saves.restore import restore
from companion.saves.store import Store
from tests.saves.test_salvage import RELEASED, after_a_start, reachable, spoil


@pytest.fixture
def full(home):
    home.mkdir()
    for name in ("ringtable.db", "kiosk.db"):
        (home / name).write_bytes(gzip.decompress(RELEASED.with_name(f"{name}.gz").read_bytes()))
    (home / "config.toml").write_text("[lights]\neye = 18\n")
    return home


def games(folder):
    with closing(Store(folder / "ringtable.db")) as store:
        return store.count_games()


def test_one_file_carries_the_whole_folder_to_another(ringtable, full, tmp_path, monkeypatch):
    (full / "boards").mkdir()
    (full / "boards" / "mine.toml").write_text("name = 'Mine'")
    assert ringtable("backup", tmp_path / "all.zip").returncode == 0
    monkeypatch.setenv("RINGTABLE_HOME", str(other := tmp_path / "other"))
    ringtable("play", "tcg", typed="")

    assert ringtable("restore", tmp_path / "all.zip").returncode == 0

    for name in ("ringtable.db", "kiosk.db"):
        there, here = (
            {row for row in reachable(folder / name) if row[0] != "exposures"}
            for folder in (other, full)
        )
        assert there == here != set()
    for name in ("config.toml", "boards/mine.toml"):
        assert (other / name).read_text() == (full / name).read_text()
    assert ringtable("restore", other / "before-restore/ringtable-backup.zip").returncode == 0
    assert games(other) == 1


@pytest.mark.parametrize("form", ["folder", "its database", "zipped"])
def test_the_first_releases_backup_restores_past_its_damage_mark(full, tmp_path, form):
    zipped = shutil.make_archive(tmp_path / "backup", "zip", tmp_path, "home")
    source = {"folder": full, "its database": full / "ringtable.db", "zipped": Path(zipped)}[form]
    (other := tmp_path / "other").mkdir()
    (other / "ringtable.db").write_bytes(b"spoilt" * 1000)
    (other / "ringtable.db.damaged").touch()

    assert restore(Store(other / "ringtable.db"), source).games == games(other) == games(full) > 5


@pytest.mark.parametrize("fault", ["cut short", "a spoilt page", "a spoilt byte", "no backup"])
def test_a_bad_backup_is_refused_and_changes_nothing(ringtable, full, tmp_path, fault):
    data, before = (
        back_up(Store(full / "ringtable.db"), bad := tmp_path / "bad.zip").read_bytes(),
        games(full),
    )
    spoil(spoilt := Path(shutil.copy(full / "ringtable.db", tmp_path)), 40)
    with zipfile.ZipFile(bad, "w") as archive:
        archive.write(spoilt, "ringtable.db" if fault == "a spoilt page" else "other.db")
    if fault in ("cut short", "a spoilt byte"):
        bad.write_bytes(data[:5000] + (b"\0\0" + data[5002:] if fault == "a spoilt byte" else b""))

    done = ringtable("restore", bad)

    assert done.returncode == 1 and ("damaged" in done.stderr or "not a Ringtable" in done.stderr)
    assert games(full) == before and not list(full.glob("*restor*"))
    assert "nothing was changed" in done.stderr


@pytest.mark.parametrize(
    ("files", "method", "cause"),
    [(10_001, zipfile.ZIP_STORED, "at most 10,000 files"), (1, zipfile.ZIP_BZIP2, "as Deflate")],
)
def test_a_backup_past_a_limit_is_told_which(ringtable, full, tmp_path, files, method, cause):
    with zipfile.ZipFile(bad := tmp_path / "bad.zip", "w", method) as archive:
        for number in range(files):
            archive.writestr(f"boards/{number}.toml", "")

    assert cause in ringtable("restore", bad).stderr


def test_a_backup_overwrites_only_a_backup(ringtable, full, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Frodo")

    assert "left alone" in ringtable("backup", letter).stderr and letter.read_text() == "Dear Frodo"
    assert [ringtable("backup", tmp_path / "b.zip").returncode for _twice in range(2)] == [0, 0]


def killed_at(moment, job):
    """A child dies, with no cleaning up, just before its Nth change to a file. True if it did."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, 9)
        return status == 9
    changes = count(1)

    def die_when_due(event, _arguments):
        is_a_change = event in ("os.rename", "os.remove", "sqlite3.connect", "open")
        if is_a_change and ".py" not in str(_arguments[0]) and next(changes) == moment:
            os._exit(9)

    try:
        sys.addaudithook(die_when_due)
        job()
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It forks")
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("job", ["salvage", "snapshot"])
def test_a_kill_at_any_moment_loses_nothing(tmp_path, job):
    (start := tmp_path / "start").mkdir()
    with closing(Store(start / "ringtable.db")) as store:
        store.write("cards", "old", 1)
        store.query("PRAGMA wal_checkpoint(TRUNCATE)")
        store.write("cards", "only in the log", 2)
        shutil.copytree(start, tmp_path / "running")
    whole = reachable(start / "ringtable.db")
    if job == "salvage":
        spoil(tmp_path / "running" / "ringtable.db", 0)

    for moment in count(1):
        home = shutil.copytree(tmp_path / "running", tmp_path / str(moment))
        jobs = {
            "salvage": lambda home=home: Store(home / "ringtable.db"),
            "snapshot": lambda home=home: Store(home / "ringtable.db").take_snapshot(),
        }
        was_killed = killed_at(moment, jobs[job])
        assert after_a_start(home / "ringtable.db") == whole, moment
        if not was_killed:
            break
    assert moment > 5


@pytest.mark.skipif(sys.platform != "linux", reason="It limits a process's files")
def test_a_full_disk_at_the_start_is_named_and_games_are_still_listed_and_exported(full):
    import resource

    def run(*arguments):
        command = [sys.executable, "-B", "-m", "companion", *arguments]
        no_room = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))  # noqa: E731
        return subprocess.run(command, capture_output=True, text=True, input="", preexec_fn=no_room)

    listed, exported, played = (
        run("saves", "list"),
        run("saves", "export", "1", "--reveal"),
        run("play", "tcg"),
    )

    assert len(listed.stdout.splitlines()) == games(full) and "disk is full" in listed.stderr
    assert exported.stdout.startswith('{"ringtable_save":1')
    assert played.returncode == 1 and "disk is full" in played.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="It uses a shell, and /dev/full")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("RINGTABLE_HOME='~nobody-here' ringtable saves list", "user who does not exist"),
        ("ringtable cards list --json >/dev/full", "disk is full"),
        ("ringtable play hunt --set board=$'\\xff' </dev/null", "not valid UTF-8"),
        ("ringtable play tcg <&-", "Standard input is closed"),
        ("ringtable simulate tcg --games 12345678901234567890123", "100000000"),
    ],
)
def test_the_command_line_names_the_cause(line, cause):
    line = line.replace("ringtable ", f"{sys.executable} -m companion ")

    done = subprocess.run(["bash", "-c", line], capture_output=True, text=True, errors="replace")

    assert done.returncode and cause in done.stderr
    assert "Traceback" not in done.stderr and "Sorry" not in done.stderr


def test_the_version_is_printed(ringtable):
    import tomllib

    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]

    assert ringtable("--version").stdout == f"ringtable {project['version']}\n"
