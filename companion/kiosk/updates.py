"""An update as the app sees it. Root does the work, in `updater`, and reports in a file."""

import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from companion import VERSION
from companion.devices.systemd import ask_systemd
from companion.kiosk.copies import COMMIT_FILE, Copies

WORKSHOP = "run/ringtable-update"
REPORT_FILE = "report.json"
Step = Literal["check", "install"]
Stage = Literal[
    "", "current", "offered", "building", "updated", "failed", "taken-back", "no-origin"
]


class Report(msgspec.Struct, frozen=True):
    """An old copy writes it and a new one reads it, so fields are only ever added."""

    stage: Stage = ""
    version: str = ""
    news: tuple[str, ...] = ()
    cause: str = ""
    id: str = ""


def version_name(number: str, commit: str) -> str:
    return f"{number} ({commit[:7]})" if commit else number


@cache
def own_version() -> str:
    commit = Path(sys.prefix, COMMIT_FILE)
    return version_name(VERSION, commit.read_text() if commit.is_file() else "")


class Updates:
    def __init__(self, root: Path = Path("/")) -> None:
        self._file = root / WORKSHOP / REPORT_FILE
        self._fallback = Copies(root).fallback
        self._asking: subprocess.Popen[bytes] | None = None

    @property
    def is_busy(self) -> bool:
        return self._asking is not None and self._asking.poll() is None

    @property
    def is_on_trial(self) -> bool:
        """This copy may yet be taken back, and the saves with it."""
        return self._fallback.is_symlink()

    def report(self) -> Report:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self._file.read_bytes(), type=Report)
        return Report()

    def begin(self, step: Step) -> None:
        command = ["systemctl", "--no-ask-password", "start", f"ringtable-update@{step}.service"]
        self._asking = subprocess.Popen(command)

    def give_up(self, step: Step) -> None:
        ask_systemd("systemctl", "--no-block", "stop", f"ringtable-update@{step}.service")
