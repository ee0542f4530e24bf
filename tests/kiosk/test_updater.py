"""The updater, under a root of its own, with real git. The boot test has the real pip and units."""

import contextlib
import subprocess
import tomllib
from pathlib import Path

import pytest

from companion import VERSION
from companion.common.errors import Problem
from companion.kiosk import copies as copying
from companion.kiosk import updater as updating
from companion.kiosk.copies import COMMIT_FILE, Copies, git_says, point
from companion.kiosk.updater import Updater
from companion.kiosk.updates import Updates
from tests.waiting import program


class PowerCut(BaseException):
    pass


class Pi:
    """Its `Service` is itself: a start migrates the saves, as a new release's may."""

    def __init__(self, folder):
        self.origin, self.copies = folder / "origin", Copies(folder / "root")
        self.saves = self.copies.root / "var/lib/ringtable/ringtable.db"
        self.saves.parent.mkdir(parents=True)
        self.saves.write_text("games")
        self.origin.mkdir()
        self.git("init", "-b", "main")
        self.publish("Begin", "1.0.0", "- Old news.\n")
        point(self.copies.link, self.copies.build(self.origin))
        self.copies.note_the_origin(self.origin)
        self.updater, self.updates = Updater(self.copies, self), Updates(self.copies.root)
        self.first, self.files_of, self.will_start = self.commit, None, True

    def git(self, *words):
        who = ("-c", "user.name=Ringtable", "-c", "user.email=ringtable@example.invalid")
        subprocess.run([program("git"), "-C", self.origin, *who, *words], check=True)

    def publish(self, subject, version, changes):
        (self.origin / "pyproject.toml").write_text(f"[project]\nversion = '{version}'\n")
        (self.origin / "CHANGELOG.md").write_text(f"# Changelog\n\n{changes}")
        self.git("add", ".")
        self.git("commit", "-qm", subject)

    @property
    def commit(self):
        return (self.copies.link / COMMIT_FILE).read_text()

    def stop(self):
        self.is_running = False

    def set_up_by(self, copy):
        self.files_of = copy.resolve()

    def starts_and_stays(self):
        assert self.updates.is_on_trial
        self.saves.write_text("migrated games")
        return self.will_start


@pytest.fixture
def pi(tmp_path, mocker):
    def run(*command):
        if "venv" in command:
            command[-1].mkdir()

    mocker.patch.object(copying, "run", run)
    mocker.patch("os.sync")
    pi = Pi(tmp_path)
    pi.publish("Mend the lamp", "1.1.0", "- Tags can be **shared**,\n  at last.\n- Old news.\n")
    return pi


def test_the_version_is_the_packages():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
    assert project["project"]["version"] == VERSION


def test_it_says_what_is_new_and_then_switches(pi):
    pi.updater.check()
    report = pi.updates.report()
    assert report.news == ("Tags can be shared, at last.", "Mend the lamp")
    assert report.version.startswith("1.1.0 (") and pi.commit == pi.first

    pi.updater.install()
    assert pi.commit == git_says(pi.origin, "rev-parse", "HEAD")
    assert pi.updates.report().stage == "updated" and not pi.updates.is_on_trial
    assert (pi.copies.root / "var/lib/ringtable-before-update/ringtable.db").read_text() == "games"

    pi.updater.recover()
    pi.updater.check()
    assert (pi.updates.report().stage, pi.saves.read_text()) == ("current", "migrated games")


def test_a_copy_that_does_not_start_gives_way_to_the_old_one_and_its_saves(pi):
    pi.will_start = False
    pi.updater.check()
    pi.updater.install()

    assert (pi.commit, pi.saves.read_text()) == (pi.first, "games")
    assert pi.files_of == pi.copies.link.resolve()
    assert pi.updates.report().stage == "taken-back" and not pi.updates.is_on_trial


def test_a_build_that_fails_changes_nothing(pi, mocker):
    pi.updater.check()
    mocker.patch.object(copying, "run", side_effect=Problem("No wheel fits."))
    pi.updater.install()

    assert (pi.commit, pi.saves.read_text()) == (pi.first, "games")
    assert pi.updates.report().cause == "No wheel fits."


@pytest.mark.parametrize("will_start", [True, False])
@pytest.mark.parametrize("steps", range(16))
def test_a_power_cut_at_any_step_leaves_a_copy_with_the_saves_that_suit_it(
    pi, monkeypatch, steps, will_start
):
    left = iter(range(steps))

    def cut_before(job):
        def maybe(*arguments):
            if next(left, None) is None:
                raise PowerCut
            return job(*arguments)

        return maybe

    pi.updater.check()
    pi.will_start = will_start
    with monkeypatch.context() as patch:
        for name in ("point", "_copy_folder", "_remove", "flush", "replace_file"):
            patch.setattr(updating, name, cut_before(getattr(updating, name)))
        for name in ("stop", "set_up_by", "starts_and_stays"):
            patch.setattr(pi, name, cut_before(getattr(pi, name)))
        with contextlib.suppress(PowerCut):
            pi.updater.install()
    pi.updater.recover()

    assert not pi.updates.is_on_trial
    assert pi.saves.read_text() == ("games" if pi.commit == pi.first else "migrated games")
    assert will_start or pi.commit == pi.first


def test_an_origin_that_is_gone_is_not_quoted(pi):
    """Its address may hold a password."""
    pi.origin.rename(pi.origin.with_name("moved"))
    pi.updater.check()

    assert pi.updates.report().stage == "failed"
    assert "does not exist" in pi.updates.report().cause
    assert str(pi.origin) not in pi.updates.report().cause


def test_an_install_of_the_first_release_becomes_a_copy(pi, tmp_path):
    copies = Copies(tmp_path / "older")
    (copies.link / "bin").mkdir(parents=True)
    new = copies.build(pi.origin)

    assert copies.link.is_symlink() and (copies.link / "bin").is_dir()
    assert new != copies.link.resolve()
