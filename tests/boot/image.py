"""A small Debian with systemd and no desktop, as Pi OS Lite is, and a clone of Ringtable in it.

It has none of what Ringtable needs, and its user's sudo asks for a password. The guest has no
network, so the packages and wheels that the installer asks for wait in two folders of its own.
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from companion.kiosk.install import PACKAGES

PROJECT = Path(__file__).parents[2]
CLONE = "/home/pi/ringtable"
USER, PASSWORD = "pi", "second-breakfast"
ORIGIN = "/srv/ringtable.git"
BASE = "sudo,systemd,systemd-sysv,udev,kmod,dbus,python3,ca-certificates,procps"
# swig builds lgpio, which has a wheel only for the Pi. vpcd is a PC/SC reader made of software.
# The other radio's network needs iproute2, and busybox for its DHCP client.
FOR_THE_TEST = ("swig", "vsmartcard-vpcd", "iproute2", "busybox")
ADD_THE_USER = f"useradd --create-home -u 1000 -G sudo {USER}; echo {USER}:{PASSWORD} | chpasswd"
FROM_SOURCE = {"RPi.GPIO", "pyscard", "spidev", "adafruit-lgpio"}
PLATFORMS = ("manylinux2014", "manylinux_2_28", "manylinux_2_31", "manylinux_2_34")
PIP_SETTINGS = "[global]\nno-index = true\nfind-links = /opt/wheels\n"
SOURCES = "deb [trusted=yes] file:/opt/debs ./\n"
SHELL_UNIT = """\
[Service]
ExecStart=/bin/bash --noediting --norc
Environment=PS1= PS2= TERM=dumb SYSTEMD_PAGER= SYSTEMD_COLORS=0
StandardInput=tty
TTYPath=/dev/hvc0
Restart=always
KillSignal=SIGHUP
[Install]
WantedBy=multi-user.target
"""


# Emulation is many times slower than a Pi, and shares its cores.
PATIENCE = "[Service]\nTimeoutStartSec=600\nWatchdogSec=300\n"


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class Root:
    """The guest's files, as a folder. It is kept from run to run, since it is slow to make."""

    machine = "x86_64"

    def __init__(self, suite, folder):
        self.suite, self.folder = suite, folder

    def inside(self, *command):
        settings = ("PATH=/usr/sbin:/usr/bin", "HOME=/root", "DEBIAN_FRONTEND=noninteractive")
        return run("chroot", self.folder, "env", "-i", *settings, *command)

    def write(self, path, text, mode=0o644):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        file.chmod(mode)

    def build(self):
        if not (self.folder / "usr/bin/systemctl").exists():
            run("debootstrap", "--variant=minbase", f"--include={BASE}", self.suite, self.folder)
        builder = Root(self.suite, self.folder.with_name("builder"))
        if not (self.folder / "opt/debs/Packages").exists():
            self._add_the_kernel()
            self._add_packages(builder)
        if not (self.folder / "home" / USER).exists():
            self.inside("sh", "-c", ADD_THE_USER)
        builder.build_wheels()
        shutil.copytree(
            builder.folder / "opt/wheels", self.folder / "opt/wheels", dirs_exist_ok=True
        )
        self.furnish()
        self.inside("systemctl", "enable", "test-shell.service")

    def furnish(self):
        self._add_project()
        self._add_pictures()
        self.write("etc/pip.conf", PIP_SETTINGS)
        self.write("etc/systemd/system/test-shell.service", SHELL_UNIT)
        self.write("etc/systemd/system/ringtable.service.d/patience.conf", PATIENCE)
        self.write("etc/hostname", "guest\n")
        self.write("etc/hosts", "127.0.0.1 localhost guest\n")
        self.write("etc/fstab", "/dev/vda / ext4 defaults,noatime 0 1\n")
        (self.folder / "boot/firmware").mkdir(parents=True, exist_ok=True)

    def make_disk(self, disk):
        """With a journal, as a Pi's card has."""
        disk.unlink(missing_ok=True)
        run("mke2fs", "-q", "-t", "ext4", "-d", self.folder, disk, "5G")

    def install(self, *packages):
        self.write("usr/sbin/policy-rc.d", "#!/bin/sh\nexit 101\n", 0o755)  # Start no service.
        self.inside("apt-get", "update")
        self.inside("apt-get", "install", "-y", "--no-install-recommends", *packages)
        (self.folder / "usr/sbin/policy-rc.d").unlink()

    def _add_the_kernel(self):
        self.write("etc/initramfs-tools/conf.d/few", "MODULES=list\n")
        self.write("etc/initramfs-tools/modules", "virtio_pci\nvirtio_blk\next4\ncrc32c\n")
        self.install("initramfs-tools", "linux-image-amd64")
        self.inside("apt-get", "clean")

    def _add_packages(self, builder):
        """They are installed in a copy, which keeps their files and then builds the wheels."""
        shutil.rmtree(builder.folder, ignore_errors=True)
        run("cp", "-a", self.folder, builder.folder)
        builder.install(*PACKAGES.split(), *FOR_THE_TEST)
        self.offer_packages(builder.folder / "var/cache/apt/archives")

    def offer_packages(self, archives):
        (debs := self.folder / "opt/debs").mkdir(parents=True, exist_ok=True)
        for package in archives.glob("*.deb"):
            shutil.copy(package, debs / package.name.replace("%", "-"))
        self.write("etc/apt/sources.list", SOURCES)
        self.write("opt/debs/Packages", run("env", "-C", debs, "apt-ftparchive", "packages", "."))

    def _add_project(self):
        """As it stands, committed or not, as a clone of a repository that updates can come from."""
        clone, origin = (self.folder / path.lstrip("/") for path in (CLONE, ORIGIN))
        for old in (clone, origin):
            shutil.rmtree(old, ignore_errors=True)
        listed = run("git", "-C", PROJECT, "ls-files", "-z", "-co", "--exclude-standard")
        for name in listed.split("\0"):
            if (PROJECT / name).is_file():
                (clone / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(PROJECT / name, clone / name)
        git = ("git", "-C", clone)
        run(*git, "init", "--initial-branch=main")
        run(*git, "config", "user.name", "Ringtable")
        run(*git, "config", "user.email", "ringtable@example.invalid")
        run(*git, "add", ".")
        run(*git, "commit", "-m", "Begin")
        run(*git, "clone", "--bare", "--no-hardlinks", ".", origin)
        run(*git, "remote", "add", "origin", f"file://{ORIGIN}")
        run("chown", "-R", "1000:1000", clone.parent, origin)

    def _add_pictures(self):
        """Emulation takes minutes over them. The guest is left one of each size to render."""
        cache = self.folder / "var/cache/ringtable"
        for zoom in (1, 1.5):
            command = [sys.executable, "-m", "companion.ui.display.gallery", str(zoom)]
            subprocess.run(command, env=os.environ | {"CACHE_DIRECTORY": str(cache)}, check=True)
        for picture in cache.glob("pictures/scenes-masthead-*"):
            picture.unlink()
        shutil.copytree(cache, self.folder / "root/.cache/ringtable", dirs_exist_ok=True)

    def fetch_wheels(self, python, from_source=FROM_SOURCE):
        """Returns the needs that have no wheel. Their sources are fetched."""
        pyproject = tomllib.loads((PROJECT / "pyproject.toml").read_text())
        listed = [
            *pyproject["project"]["dependencies"],
            *pyproject["project"]["optional-dependencies"]["pi"],
            *pyproject["build-system"]["requires"],
        ]
        wanted = [
            need.name + str(need.specifier)
            for need in map(Requirement, listed)
            if not need.marker or need.marker.evaluate({"python_version": python})
        ]
        sources = [need for need in wanted if Requirement(need).name in from_source]
        wheels, constraints = self.folder / "opt/wheels", PROJECT / "constraints.txt"
        download = (sys.executable, "-m", "pip", "download", "-c", constraints)
        run(
            *(*download, "-d", wheels, "--only-binary=:all:", "--python-version", python),
            *(f"--platform={platform}_{self.machine}" for platform in PLATFORMS),
            *(need for need in wanted if need not in sources),
            *("setuptools", "wheel", "editables", "swig"),
        )
        for need in sources:
            if not list(wheels.glob(f"{_file_name(need)}-*")):
                run(*download, "-d", wheels, "--no-deps", "--ignore-requires-python", need)
        return sources

    def build_wheels(self):
        """Compiled with the installer's own packages, and not under slow emulation."""
        python = self.inside("python3", "-c", "import sys; print('%d.%d' % sys.version_info[:2])")
        self.write("etc/pip.conf", PIP_SETTINGS)
        self.inside("python3", "-m", "venv", "/opt/builder")
        for need in self.fetch_wheels(python.strip()):
            if not list(self.folder.glob(f"opt/wheels/{_file_name(need)}-*.whl")):
                build = ("/opt/builder/bin/pip", "wheel", "--no-deps", "--use-pep517")
                self.inside(*build, "-w", "/opt/wheels", need)


def _file_name(need):
    return re.sub(r"\W", "_", Requirement(need).name.lower())
