"""The installer, under a root of its own."""

import re
import shutil
import subprocess
import sys
from ipaddress import ip_network
from pathlib import Path

import pytest

from companion.devices.wifi import HOTSPOT_ADDRESS
from tests.waiting import program

UNIT = "etc/systemd/system/ringtable.service"


def files_under(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def root(ringtable, tmp_path):
    root = tmp_path / "a root"
    assert ringtable("kiosk", "install", "--root", root).returncode == 0
    return root


def test_systemd_accepts_the_unit_without_a_warning(root, tmp_path):
    units = [shutil.copy(unit, tmp_path) for unit in (root / UNIT).parent.iterdir()]
    done = subprocess.run(
        [program("systemd-analyze"), "verify", *units], capture_output=True, text=True
    )

    assert done.returncode == 0
    assert "ringtable" not in done.stderr


def test_the_unit_has_the_watchdog_and_its_own_user(root):
    lines = (root / UNIT).read_text().splitlines()

    assert {"Type=notify", "Restart=always", "StartLimitIntervalSec=0"} <= set(lines)
    assert {"User=ringtable", "NoNewPrivileges=yes", "IPAddressDeny=any"} <= set(lines)
    groups = next(line for line in lines if line.startswith("SupplementaryGroups="))
    assert {"render", "video", "input", "gpio", "spi", "dialout"} <= set(
        groups.split("=")[1].split()
    )


def test_a_second_run_says_what_differs_and_mends_only_that(ringtable, root, home):
    before = files_under(root)
    (root / UNIT).write_text("edited")

    shown = ringtable("kiosk", "install", "--root", root, "--dry-run").stdout
    assert sorted(line.split()[0] for line in shown.splitlines()) == [*["keep"] * 13, "replace"]
    assert (root / UNIT).read_text() == "edited"

    ringtable("kiosk", "install", "--root", root)
    assert files_under(root) == before
    assert not home.exists()


def test_uninstalling_keeps_the_saves(ringtable, root):
    saves = root / "var/lib/ringtable/ringtable.db"
    saves.parent.mkdir(parents=True)
    saves.write_bytes(b"games")

    for _twice in range(2):
        assert ringtable("kiosk", "uninstall", "--root", root).returncode == 0
        assert files_under(root) == {saves: b"games"}


def test_a_root_that_cannot_be_written_is_named(ringtable, tmp_path):
    (tmp_path / "file").touch()
    done = ringtable("kiosk", "install", "--root", tmp_path / "file")

    assert done.returncode == 1
    assert "cannot be written" in done.stderr


def test_the_kiosk_never_runs_unseen(ringtable, graphics):
    done = ringtable("kiosk", "run")

    assert done.returncode == 1
    assert "no display" in done.stderr


def test_the_installer_needs_no_library():
    """`install.sh` runs it with the system's bare Python."""
    bare = [sys.executable, "-S", "-c", "import companion.kiosk.__main__"]
    assert subprocess.run(bare, cwd=Path(__file__).parents[2]).returncode == 0


def test_the_fence_is_around_the_hotspots_own_network(root):
    fenced = set(re.findall(r"[\d.]+/24", (root / "etc/ringtable/hotspot.nft").read_text()))
    assert fenced == {str(ip_network(f"{HOTSPOT_ADDRESS}/24", strict=False))}
