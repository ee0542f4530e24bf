"""Updating an installed Ringtable. It runs as root, in a unit of its own, when the app asks.

The link `fallback` is made before anything in use is changed, and goes once the new copy has
stayed up. Whoever finds it brings the old copy and its saves back: the unit as it ends, or the
next boot. Both run the old copy's `recover`.
"""

import json
import os
import secrets
import shutil
import subprocess
import time
import tomllib
from collections.abc import Callable
from pathlib import Path

import msgspec

from companion.common.errors import Problem
from companion.common.files import flush, replace_file
from companion.common.words import N_
from companion.kiosk.copies import COMMIT_FILE, DATA, Copies, git_says, point, run
from companion.kiosk.install import UNIT
from companion.kiosk.updates import REPORT_FILE, WORKSHOP, Report, Stage, version_name

PROOF_SECONDS = 10
_START_SECONDS = 600
_FETCH_SECONDS = 600
_MOST_NEWS = 40
_SPARE_BYTES = 500_000_000


class Service:
    """The app's unit."""

    def stop(self) -> None:
        run("systemctl", "stop", UNIT)

    def set_up_by(self, copy: Path) -> None:
        """Each copy knows its own packages and files."""
        run(copy / "bin/ringtable", "kiosk", "install", "--yes")
        run("systemctl", "daemon-reload")

    def starts_and_stays(self) -> bool:
        try:
            subprocess.run(["systemctl", "start", UNIT], check=True, timeout=_START_SECONDS)
        except subprocess.SubprocessError:
            return False
        first = self._run_id()
        time.sleep(PROOF_SECONDS)
        return "ActiveState=active" in first and self._run_id() == first

    def _run_id(self) -> str:
        asked = ["systemctl", "show", "--property=ActiveState,InvocationID", UNIT]
        return subprocess.run(asked, capture_output=True, text=True, check=False).stdout


class Updater:
    def __init__(self, copies: Copies, service: Service) -> None:
        self._copies, self._service = copies, service
        self._workshop = copies.root / WORKSHOP
        self._source = self._workshop / "private/source"
        self._data = copies.root / DATA.lstrip("/")
        self._backup = self._data.with_name("ringtable-before-update")
        self._spoilt = self._data.with_name("ringtable-failed-update")

    def check(self) -> None:
        self._reporting_failure(self._fetch)

    def install(self) -> None:
        self._reporting_failure(self._install)

    def recover(self) -> None:
        """It can be cut short anywhere, and run again."""
        fallback = self._copies.fallback
        if not fallback.is_symlink():
            return
        self._service.stop()
        point(self._copies.link, fallback.resolve())
        if self._data.exists():
            _remove(self._spoilt)
            self._data.rename(self._spoilt)
        _copy_folder(self._backup, self._data)
        self._end_the_trial("taken-back", then=lambda: self._service.set_up_by(self._copies.link))

    def _fetch(self) -> None:
        """A fresh clone each time, which no power cut can have spoilt."""
        self._report("")
        if not self._copies.origin_file.exists():
            self._report("no-origin")
            return
        origin = json.loads(self._copies.origin_file.read_bytes())
        _remove(self._source.parent)
        self._source.parent.mkdir(mode=0o700)
        _clone(origin["address"], origin["branch"], self._source)
        installed = (self._copies.link / COMMIT_FILE).read_text()
        commit = git_says(self._source, "rev-parse", "HEAD")
        if news := _news(self._source, installed):
            project = tomllib.loads((self._source / "pyproject.toml").read_text(encoding="utf-8"))
            version = version_name(project["project"]["version"], commit)
            self._write(Report("offered", version, news))
        else:
            self._report("current")

    def _install(self) -> None:
        self._report("building")
        saved = sum(path.lstat().st_size for path in self._data.rglob("*"))
        if shutil.disk_usage(self._data).free < 2 * saved + _SPARE_BYTES:
            raise Problem(N_("The card is too full."))
        copy = self._copies.build(self._source)
        self._service.stop()
        _remove(self._backup)
        _copy_folder(self._data, self._backup)
        point(self._copies.fallback, self._copies.link.resolve())
        point(self._copies.link, copy)
        self._service.set_up_by(copy)
        if self._service.starts_and_stays():
            self._end_the_trial("updated")
        else:
            self.recover()

    def _end_the_trial(self, outcome: Stage, then: Callable[[], object] = lambda: None) -> None:
        try:
            then()
        finally:  # Play goes on from here, so the saves must never be set back again.
            os.sync()
            self._report(outcome)
            self._copies.fallback.unlink()
            flush(self._copies.folder)

    def _reporting_failure(self, job: Callable[[], object]) -> None:
        try:
            job()
        except (Problem, OSError, ValueError, KeyError) as error:
            self._write(Report("failed", cause=str(error)))
            self.recover()

    def _report(self, stage: Stage) -> None:
        self._write(Report(stage))

    def _write(self, report: Report) -> None:
        unique = msgspec.structs.replace(report, id=secrets.token_hex(8))
        replace_file(self._workshop / REPORT_FILE, msgspec.json.encode(unique))


def _clone(address: str, branch: str, target: Path) -> None:
    # The origin may be another user's folder. Git heeds that setting only from such a file.
    (settings := target.with_name("gitconfig")).write_text("[safe]\ndirectory = *\n")
    environment = os.environ | {"GIT_CONFIG_GLOBAL": str(settings), "GIT_TERMINAL_PROMPT": "0"}
    which = ["--branch", branch] if branch else []
    command = ["git", "clone", "-q", "--no-local", "--single-branch", *which, "--", address]
    command.append(str(target))
    try:
        done = subprocess.run(command, env=environment, capture_output=True, timeout=_FETCH_SECONDS)
    except subprocess.TimeoutExpired:
        raise Problem(N_("The network is too slow.")) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise OSError(said.removeprefix("fatal: ").replace(address, "…"))


def _news(source: Path, installed: str) -> tuple[str, ...]:
    """What the changelog has gained, and then the latest commits."""
    subjects = git_says(source, "log", "--ignore-missing", "--format=%s", "HEAD", f"^{installed}")
    earlier = _entries(git_says(source, "show", f"{installed}:CHANGELOG.md"))
    entries = _entries(git_says(source, "show", "HEAD:CHANGELOG.md"))
    news = [*(entry for entry in entries if entry not in earlier), *subjects.splitlines()]
    return tuple(news[:_MOST_NEWS]) if subjects else ()


def _entries(changelog: str) -> list[str]:
    plain = changelog.replace("`", "").replace("**", "")
    return [" ".join(entry.partition("\n\n")[0].split()) for entry in plain.split("\n- ")[1:]]


def _copy_folder(source: Path, target: Path) -> None:
    """With its owners. The app is stopped, so no database in it is live."""
    run("cp", "-a", source, target)
    os.sync()


def _remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
