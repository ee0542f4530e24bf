"""Turning Raspberry Pi OS Lite into a kiosk, and back. A plan is shown before it is carried out."""

import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from companion.common.errors import Problem
from companion.common.files import written
from companion.common.words import N_

PREFIX = "/opt/ringtable"
DATA = "/var/lib/ringtable"
UNIT = "ringtable.service"
_SOURCES = Path(__file__).parent / "system_files"
_PROJECT = Path(__file__).parents[2]
_FILES = {
    f"etc/systemd/system/{UNIT}": UNIT,
    "etc/systemd/system/ringtable-phones.socket": "ringtable-phones.socket",
    "etc/systemd/system/ringtable-phones.service": "ringtable-phones.service",
    "etc/sysusers.d/ringtable.conf": "sysusers.conf",
    "etc/tmpfiles.d/ringtable.conf": "tmpfiles.conf",
    "etc/systemd/journald.conf.d/ringtable.conf": "journald.conf",
    "etc/udev/rules.d/78-ringtable.rules": "udev.rules",
    "etc/modprobe.d/ringtable.conf": "modprobe.conf",
    "etc/polkit-1/rules.d/60-ringtable.rules": "polkit.rules",
}
PACKAGES = (
    "python3-venv python3-dev gcc libgl1 libegl1 libgles2 libgl1-mesa-dri libgbm1 alsa-utils "
    "pcscd libccid libpcsclite-dev polkitd"
)


@dataclass(frozen=True)
class Write:
    path: Path
    text: str

    def __str__(self) -> str:
        if not self.path.is_file():
            return f"create   {self.path}"
        return f"{'keep' if self._is_done() else 'replace':8} {self.path}"

    def do(self) -> None:
        with written(self.path):
            if not (self.path.is_file() and self._is_done()):
                self.path.write_bytes(self.text.encode())

    def _is_done(self) -> bool:
        with written(self.path):
            return self.path.read_bytes() == self.text.encode()


@dataclass(frozen=True)
class Remove:
    path: Path

    def __str__(self) -> str:
        return f"remove   {self.path}"

    def do(self) -> None:
        with written(self.path):
            self.path.unlink()


@dataclass(frozen=True)
class Run:
    command: str

    def __str__(self) -> str:
        return f"run      {self.command}"

    def do(self) -> None:
        try:
            subprocess.run(shlex.split(self.command), check=True, umask=0o022)
        except (OSError, subprocess.CalledProcessError):
            raise Problem(
                N_("“{command}” failed. Mend what it reports, then run this again."),
                command=self.command,
            ) from None


Change = Write | Remove | Run


def installation(root: Path | None) -> list[Change]:
    """Under a root of its own, there are only files."""
    files: list[Change] = [
        Write((root or Path("/")) / path, (_SOURCES / name).read_text(encoding="utf-8"))
        for path, name in _FILES.items()
    ]
    if root:
        return files
    before = ["apt-get update", f"apt-get install -y --no-install-recommends {PACKAGES}"]
    after = [
        "systemd-sysusers ringtable.conf",
        "systemd-tmpfiles --create ringtable.conf",
        f"systemctl enable pcscd.socket {UNIT}",
    ]
    if shutil.which("raspi-config"):
        after.append("raspi-config nonint do_spi 0")  # It switches SPI on, for an RC522.
    return [*map(Run, before + _own_copy()), *files, *map(Run, after)]


def removal(root: Path | None) -> list[Change]:
    """The saves stay, and so does the user who owns them."""
    paths = [(root or Path("/")) / path for path in _FILES]
    files: list[Change] = [Remove(path) for path in paths if path.exists()]
    if root:
        return files
    is_booted = Path("/run/systemd/system").is_dir()  # Not while an image is being built.
    now = "--now " if is_booted else ""
    stop = [Run(f"systemctl disable {now}{UNIT}")] if paths[0].exists() else []
    return [*stop, *files, Run(f"rm -rf {PREFIX} /var/cache/ringtable")]


def _own_copy() -> list[str]:
    """The kiosk's user cannot read a clone in somebody's home."""
    if sys.prefix == PREFIX:
        return []
    if not (constraints := _PROJECT / "constraints.txt").exists():
        raise Problem(
            N_("The kiosk is installed from a clone of Ringtable: run “make kiosk” there.")
        )
    pip = (f"{PREFIX}/bin/pip", "install", "-q", "-c", str(constraints), f"{_PROJECT}[pi]")
    return [f"/usr/bin/python3 -m venv {PREFIX}", shlex.join(pip)]
