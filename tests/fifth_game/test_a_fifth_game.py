"""A game is one folder. Adding one edits nothing else, and the contracts bind it unasked."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("companion", "hardware", "firmware_protocol", "tests"):
        shutil.copytree(PROJECT / folder, copy / folder)
    shutil.copy(PROJECT / "pyproject.toml", copy)
    shutil.copytree(Path(__file__).with_name("pebbles"), copy / "companion/games/pebbles")
    return copy


def python(project, *arguments):
    environment = os.environ | {"PYTHONPATH": str(project)}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)


def test_it_is_everywhere(project, graphics):
    assert python(project, "-m", "companion.build_hook").returncode == 0

    done = python(project, "-m", "pytest", "-q", "tests/fifth_game/with_pebbles.py")

    assert done.returncode == 0 and "5 passed" in done.stdout, done.stdout


def test_its_screens_may_not_import_the_store_nor_its_rules_a_screen(project):
    game = project / "companion/games/pebbles"
    (game / "screens/peek.py").write_text("import companion.saves.store\n")
    (game / "rules/draw.py").write_text("import companion.ui.kit.page\n")

    done = python(project, "-c", "from importlinter.cli import lint_imports_command as c; c()")

    told = " ".join(done.stdout.split())
    assert "pebbles.screens is not allowed to import companion.saves" in told
    assert "pebbles.rules is not allowed to import companion.ui" in told
