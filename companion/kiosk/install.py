"""Turning Raspberry Pi OS Lite into a kiosk, and back. A plan is shown before it is carried out."""

import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from companion.common.errors import Problem
from companion.common.files import replace_file, written
from companion.common.words import N_
from companion.kiosk.copies import PREFIX, Copies, point, run

UNIT = "ringtable.service"
_BOOT_UNITS = f"{UNIT} ringtable-recover.service ringtable-fence.service"
_SOURCES = Path(__file__).parent / "system_files"
_PROJECT = Path(__file__).parents[2]
_FILES = {
    f"etc/systemd/system/{UNIT}": UNIT,
    "etc/systemd/system/ringtable-phones.socket": "ringtable-phones.socket",
    "etc/systemd/system/ringtable-phones.service": "ringtable-phones.service",
    "etc/systemd/system/ringtable-fence.service": "ringtable-fence.service",
    "etc/systemd/system/ringtable-country@.service": "ringtable-country@.service",
    "etc/systemd/system/ringtable-update@.service": "ringtable-update@.service",
    "etc/systemd/system/ringtable-recover.service": "ringtable-recover.service",
    "etc/ringtable/hotspot.nft": "hotspot.nft",
    "etc/sysusers.d/ringtable.conf": "sysusers.conf",
    "etc/tmpfiles.d/ringtable.conf": "tmpfiles.conf",
    "etc/systemd/journald.conf.d/ringtable.conf": "journald.conf",
    "etc/udev/rules.d/78-ringtable.rules": "udev.rules",
    "etc/modprobe.d/ringtable.conf": "modprobe.conf",
    "etc/polkit-1/rules.d/60-ringtable.rules": "polkit.rules",
}
PACKAGES = (
    "python3-venv python3-dev gcc libgl1 libegl1 libgles2 libgl1-mesa-dri libgbm1 alsa-utils "
    "pcscd libccid libpcsclite-dev polkitd git tzdata "
    "network-manager wpasupplicant dnsmasq-base wireless-regdb nftables iw"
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
        if not (self.path.is_file() and self._is_done()):
            replace_file(self.path, self.text.encode())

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
        run(*shlex.split(self.command))


@dataclass(frozen=True)
class Copy:
    """The kiosk's user cannot read a clone in somebody's home."""

    clone: Path

    def __str__(self) -> str:
        return f"install  {self.clone} as {PREFIX}"

    def do(self) -> None:
        copies = Copies()
        point(copies.link, copies.build(self.clone))
        copies.note_the_origin(self.clone)


Change = Write | Remove | Run | Copy


def installation(root: Path | None) -> list[Change]:
    """Under a root of its own, there are only files."""
    files: list[Change] = [
        Write((root or Path("/")) / path, (_SOURCES / name).read_text(encoding="utf-8"))
        for path, name in _FILES.items()
    ]
    if root:
        return files
    before = ["apt-get update", f"apt-get install -y --no-install-recommends {PACKAGES}"]
    if _has_the_packages():
        before = []
    after = [
        "systemd-sysusers ringtable.conf",
        "systemd-tmpfiles --create ringtable.conf",
        f"systemctl enable pcscd.socket {_BOOT_UNITS}",
    ]
    if shutil.which("raspi-config"):
        after.append("raspi-config nonint do_spi 0")  # It switches SPI on, for an RC522.
    return [*map(Run, before), *_own_copy(), *files, *map(Run, after)]


def removal(root: Path | None) -> list[Change]:
    """The saves stay, and so does the user who owns them."""
    paths = [(root or Path("/")) / path for path in _FILES]
    files: list[Change] = [Remove(path) for path in paths if path.exists()]
    if root:
        return files
    is_booted = Path("/run/systemd/system").is_dir()  # Not while an image is being built.
    now = "--now " if is_booted else ""
    units = " ".join(
        path.name for path in paths if path.name in _BOOT_UNITS.split() and path.exists()
    )
    stop = [Run(f"systemctl disable {now}{units}")] if units else []
    return [*stop, *files, Run(f"rm -rf {PREFIX} {Copies().folder} /var/cache/ringtable")]


def _has_the_packages() -> bool:
    names = PACKAGES.split()
    if not shutil.which("dpkg-query"):
        return False
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", *names]
    states = subprocess.run(query, capture_output=True, text=True, check=False).stdout
    return states.split() == ["installed"] * len(names)


def _own_copy() -> list[Change]:
    if Copies().is_running_from_one:
        return []
    if not (_PROJECT / "constraints.txt").exists():
        raise Problem(
            N_("The kiosk is installed from a clone of Ringtable: run “make kiosk” there.")
        )
    return [Copy(_PROJECT)]
