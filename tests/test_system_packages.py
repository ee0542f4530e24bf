"""The script behind every `make` target, among stand-ins for the system's own programs."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It runs a shell script")


@pytest.fixture
def install(tmp_path):
    def run(*, sudo, python=f'exec {sys.executable} "$@"'):
        programs = {
            "id": "echo 1000",
            "dpkg-query": "exit 1",
            "apt-get": 'echo "apt-get $*"',
            "sudo": sudo,
            "python3": python,
        }
        for name, script in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        for name in ("grep", "env"):
            (tmp_path / name).symlink_to(shutil.which(name))
        command = ["/bin/sh", PROJECT / ".ci/system-packages", "libgl1"]
        return subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)

    return run


def test_a_sudo_that_asks_for_a_password_may_ask(install):
    done = install(sudo='[ "$1" != -n ] && { [ "$1" = true ] || exec "$@"; }')

    assert done.returncode == 0 and "apt-get install" in done.stdout


def test_it_stops_if_the_packages_cannot_be_had(install):
    done = install(sudo="exit 1")

    assert done.returncode == 1 and "apt-get install libgl1" in done.stderr


def test_32_bits_are_refused_with_the_remedy(install):
    python = f'exec {sys.executable} -c "import sys; sys.maxsize = 2**31 - 1; $2"'

    done = install(sudo="exit 0", python=python)

    assert done.returncode == 1 and "Lite (64-bit)" in done.stderr and not done.stdout


@pytest.mark.skipif(not shutil.which("make"), reason="It needs make")
@pytest.mark.parametrize("target", ["run", "kiosk", "setup"])
def test_only_a_developer_gets_the_test_tools(target):
    planned = subprocess.run(["make", "-Bn", target], cwd=PROJECT, capture_output=True, text=True)

    assert "pip install" in planned.stdout
    assert ("[dev" in planned.stdout) == (target == "setup")
