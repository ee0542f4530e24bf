"""A restore is all or nothing, wherever it is stopped, and overwrites no open game."""

import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from errno import ENOSPC
from itertools import count
from zipfile import ZipFile

import pytest

from companion.common.errors import Refusal, StoreError
from companion.common.progress import GivenUp
from companion.engine.action import act, parse_action
from companion.engine.catalogue import find_game
from companion.referee.match import Match
from companion.saves.backup import back_up
from companion.saves.recovery.snapshots import snapshots_of
from companion.saves.restore import restore
from companion.saves.store import KIOSK_FILE, SAVES_FILE, Store, open_in
from tests.cli.test_backup import killed_at


def fill(home, word):
    for name in (SAVES_FILE, KIOSK_FILE):
        with closing(Store(home / name)) as store:
            store.write("cards", "which", word)
            store.write("cards", "bulk", word * 30_000)
            store.take_snapshot()
    (home / "boards").mkdir()
    for name in ("config.toml", "boards/mine.toml"):
        (home / name).write_text(word)
    return home


def after_a_start(home):
    """The one word that all parts of the folder hold, and what the start said."""
    with closing(open_in(home, SAVES_FILE)) as saves, closing(Store(home / KIOSK_FILE)) as records:
        words = {store.read_text("cards", "which") for store in (saves, records)}
        notice = saves.damage_notice()
    (word,) = words | {(home / name).read_text() for name in ("config.toml", "boards/mine.toml")}
    leftovers = [p for p in home.rglob("*") if "incomplete" in p.name or p.suffix == ".new"]
    assert not leftovers and not (home / "restoring").exists()
    assert bool(snapshots_of(home / SAVES_FILE)) == (word == "old")
    assert (home / "before-restore/ringtable-backup.zip").exists() == (word == "new")
    return word, notice


@pytest.fixture
def backup(tmp_path):
    with closing(Store(fill(tmp_path / "other", "new") / SAVES_FILE)) as other:
        return back_up(other, tmp_path / "backup.zip")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It forks")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_killed_at_any_moment_it_is_all_or_nothing_and_the_next_start_says_which(tmp_path, backup):
    start, outcomes = fill(tmp_path / "start", "old"), set()
    for moment in count(1):
        home = shutil.copytree(start, tmp_path / str(moment))
        was_killed = killed_at(moment, lambda home=home: restore(Store(home / SAVES_FILE), backup))
        outcomes.add(after_a_start(home))
        if not was_killed:
            break

    assert outcomes == {
        ("old", ""),
        ("old", "A restore was cut short, so nothing was changed."),
        ("new", "A restore was cut short, and has now been finished."),
        ("new", ""),
    }
    with closing(Store(home / SAVES_FILE)) as saves:
        restore(saves, home / "before-restore/ringtable-backup.zip")
        assert saves.read_text("cards", "which") == "old"


def test_with_no_room_it_names_the_cause_and_blames_no_file_that_it_never_wrote(
    home, backup, mocker
):
    mocker.patch("pathlib.Path.write_bytes", side_effect=OSError(ENOSPC, os.strerror(ENOSPC)))

    with closing(Store(fill(home, "old") / SAVES_FILE)) as saves, pytest.raises(Refusal) as refusal:
        restore(saves, backup)

    assert f"{home / 'restoring'} cannot be written: {os.strerror(ENOSPC)}." in str(refusal.value)
    assert after_a_start(home) == ("old", "")


def giving_up_at(moment, shares):
    def report(share):
        shares.append(share)
        if len(shares) == moment:
            raise GivenUp

    return report


def test_given_up_at_any_moment_it_changes_nothing(home, backup):
    with closing(Store(fill(home, "old") / SAVES_FILE)) as saves:
        for moment in count(1):
            with suppress(GivenUp):
                restore(saves, backup, giving_up_at(moment, shares := []))
                break
            assert not (home / "restoring").exists() and after_a_start(home) == ("old", "")

    assert after_a_start(home) == ("new", "")
    assert shares == sorted(shares) and len(set(shares)) > 5 and shares.count(1) == 1


def test_a_backup_that_is_given_up_at_any_moment_leaves_the_older_one(home, backup):
    older = backup.read_bytes()
    with closing(Store(fill(home, "old") / SAVES_FILE)) as saves:
        for moment in count(1):
            with suppress(GivenUp):
                back_up(saves, backup, giving_up_at(moment, shares := []))
                break
            assert backup.read_bytes() == older and not list(backup.parent.glob(".*"))

    assert backup.read_bytes() != older
    assert shares == sorted(shares) and len(set(shares)) > 5 and shares.count(1) == 1


def test_a_photo_that_comes_while_the_saves_are_copied_is_in_the_backup(home, tmp_path):
    def add_a_photo(share):
        if list(tmp_path.glob(f".incomplete-*/{SAVES_FILE}")):
            (home / "boards/late.jpg").write_text("late")

    with closing(Store(fill(home, "old") / SAVES_FILE)) as saves:
        back_up(saves, tmp_path / "backup.zip", add_a_photo)

    with ZipFile(tmp_path / "backup.zip") as archive:
        assert archive.read("boards/late.jpg") == b"late"


def test_a_copy_is_of_one_moment_though_a_game_goes_on_meanwhile(home, tmp_path):
    def write_meanwhile(share):
        shares.append(share)
        other.write("cards", "which", str(len(shares)))

    shares = []
    with closing(Store(home / SAVES_FILE)) as saves, closing(saves.opened_again()) as other:
        saves.write("cards", "which", "old")
        saves.write("cards", "bulk", "old" * 1_000_000)
        saves.copy_to(tmp_path / "copy.db", write_meanwhile)

    with closing(Store(tmp_path / "copy.db")) as copy:
        assert len(shares) > 1 and copy.read_text("cards", "which") == "old"


@pytest.mark.skipif(sys.platform != "linux", reason="It limits a process's files")
@pytest.mark.parametrize(
    ("room", "word"), [(40_000, "old"), (100_000, "old"), (300_000, "old"), (2_000_000, "new")]
)
def test_short_of_room_it_says_which(home, backup, room, word):
    import resource

    fill(home, "old")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "companion", "restore", backup],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )

    assert after_a_start(home) == (word, "")
    assert ("nothing was changed" in done.stderr) == (word == "old") == bool(done.returncode)


def test_an_open_game_is_refused_when_another_has_its_number_and_step(home, tmp_path, ringtable):
    with closing(Store(tmp_path / "other" / SAVES_FILE)) as other:
        Match.start(find_game("tcg"), other)
        back_up(other, tmp_path / "cards.zip")
    hunt = Match.start(find_game("hunt"), Store(home / SAVES_FILE))
    assert ringtable("restore", tmp_path / "cards.zip").returncode == 0

    with pytest.raises(StoreError, match="has changed this game"):
        hunt.play(parse_action("starts 1 2 3"))
    assert hunt.store.header(1).game == "tcg"


def test_so_is_the_same_game_at_the_same_step_of_another_course(home, tmp_path, mocker):
    mocker.patch("time.time", return_value=10**9)
    saves, game = Store(home / SAVES_FILE), find_game("tcg")
    match = Match.start(game, saves, auto_roll=True)
    start = back_up(saves, tmp_path / "start.zip")
    match.play(act("companions", 2))
    two = back_up(saves, tmp_path / "two.zip")
    restore(saves, start)
    (match := Match(game, saves, 1)).play(act("companions", 5))

    restore(saves, two)

    with pytest.raises(StoreError, match="has changed this game"):
        match.play(match.actions()[0])
