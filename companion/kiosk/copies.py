"""The installed copies of the app. `/opt/ringtable` is a link to the one in use.

A new copy is made whole beside the others, so one rename of that link is all of a switch.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from companion.common.errors import Problem
from companion.common.files import flush, new_path, replace_file, written
from companion.common.words import N_

PREFIX = "/opt/ringtable"
DATA = "/var/lib/ringtable"
COMMIT_FILE = "commit"
_PYTHON = "/usr/bin/python3"
_LIBRARIES = "lib/python3*/site-packages"
_NOT_SOURCE = shutil.ignore_patterns(".venv", ".git", "tests", "__pycache__", ".*_cache")


def run(*command: object) -> None:
    words = [str(word) for word in command]
    try:
        subprocess.run(words, check=True, umask=0o022)
    except (OSError, subprocess.CalledProcessError):
        raise Problem(
            N_("“{command}” failed. Mend what it reports, then run this again."),
            command=shlex.join(words),
        ) from None


def git_says(clone: Path, *words: str) -> str:
    """Empty if it has no answer. The clone may be another user's."""
    command = ["git", "-c", f"safe.directory={clone}", "-C", str(clone), *words]
    with suppress(OSError, subprocess.CalledProcessError):
        done = subprocess.run(command, capture_output=True, check=True)
        return done.stdout.decode(errors="replace").strip()
    return ""


def point(link: Path, target: Path) -> None:
    """After a power cut, the link is the old one or the new one."""
    with written(link):
        (draft := link.with_name(f"{link.name}.new")).unlink(missing_ok=True)
        draft.symlink_to(target)
        draft.replace(link)
    flush(link.parent)


@dataclass(frozen=True)
class Copies:
    root: Path = Path("/")

    @property
    def link(self) -> Path:
        return self.root / PREFIX.lstrip("/")

    @property
    def folder(self) -> Path:
        return self.root / "opt/ringtable-copies"

    @property
    def fallback(self) -> Path:
        """A link to the old copy. It exists only while a new one has yet to prove itself."""
        return self.folder / "fallback"

    @property
    def origin_file(self) -> Path:
        """Only root can read it, since an address may hold a password."""
        return self.folder / "private/origin.json"

    @property
    def is_running_from_one(self) -> bool:
        return Path(sys.prefix).resolve() == self.link.resolve()

    def build(self, project: Path) -> Path:
        """It starts from the libraries of the copy in use, which keeps the voice and saves time."""
        self._adopt_a_plain_folder()
        self._prune()
        copy = new_path(self.folder, "copy")
        run(_PYTHON, "-m", "venv", *(["--without-pip"] if self._has_this_python() else []), copy)
        for libraries in copy.glob(_LIBRARIES):
            if (earlier := self.link / libraries.relative_to(copy)).is_dir():
                run("cp", "-al", f"{earlier}/.", libraries)  # pip never rewrites a file in place.
        with tempfile.TemporaryDirectory() as shop:  # A build writes among its sources.
            source = shutil.copytree(project, Path(shop, "ringtable"), ignore=_NOT_SOURCE)
            pip = (copy / "bin/python", "-m", "pip", "install", "-q", "--no-cache-dir")
            run(*pip, "-c", source / "constraints.txt", f"{source}[pi]")
        replace_file(copy / COMMIT_FILE, git_says(project, "rev-parse", "HEAD").encode())
        os.sync()
        return copy

    def note_the_origin(self, clone: Path) -> None:
        """Updates come from where the clone came from, or else from the clone itself."""
        if not (clone / ".git").exists():
            self.origin_file.unlink(missing_ok=True)
            return
        origin = {
            "address": git_says(clone, "remote", "get-url", "origin") or str(clone),
            "branch": git_says(clone, "branch", "--show-current"),
        }
        self.origin_file.parent.mkdir(mode=0o700, exist_ok=True)
        replace_file(self.origin_file, json.dumps(origin).encode())

    def _has_this_python(self) -> bool:
        """An upgrade of the system leaves the old libraries useless."""
        name = Path(_PYTHON).resolve().name
        return (self.link / "lib" / name / "site-packages/pip").is_dir()

    def _adopt_a_plain_folder(self) -> None:
        """Release 1 installed straight into `/opt/ringtable`."""
        with written(self.fallback):
            self.folder.chmod(0o755)
            if self.link.is_dir() and not self.link.is_symlink():
                point(self.link, self.link.rename(new_path(self.folder, "copy")))

    def _prune(self) -> None:
        for copy in self.folder.glob("copy*"):
            if copy.resolve() not in (self.link.resolve(), self.fallback.resolve()):
                shutil.rmtree(copy)
