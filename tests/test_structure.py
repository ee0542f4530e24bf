"""What the import contracts cannot say of the source."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from companion.engine.catalogue import GAMES_FOLDER, MANIFESTS

PROJECT = Path(__file__).parents[1]
SOURCE = [
    file
    for package in ("companion", "hardware", "firmware_protocol")
    for file in sorted((PROJECT / package).rglob("*.py"))
]


@pytest.fixture(scope="module")
def trees():
    return {file: ast.parse(file.read_text(encoding="utf-8")) for file in SOURCE}


def test_nothing_outside_a_games_folder_names_it():
    name = re.compile(rf"(?i)\b({'|'.join(MANIFESTS)})\b")
    outside = (file for file in SOURCE if GAMES_FOLDER not in file.parents)

    assert [file.name for file in outside if name.search(file.read_text(encoding="utf-8"))] == []


def test_nobody_sets_a_shells_fields_from_outside(trees):
    owner = re.compile(r"(^|\.)_?(shell|services|input|stack|host|venue)$")
    set_from_outside = [
        f"{file.name}: {ast.unparse(node)}"
        for file, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and owner.search(ast.unparse(node.value))
    ]

    assert set_from_outside == []


def test_constants_stand_one_a_line(trees):
    packed = [
        f"{file.name}:{node.lineno}"
        for file, tree in trees.items()
        for scope in (tree, *(node for node in tree.body if isinstance(node, ast.ClassDef)))
        for node in scope.body
        if isinstance(node, ast.Assign)
        and isinstance(node.targets[0], ast.Tuple)
        and isinstance(node.value, ast.Tuple)
    ]

    assert packed == []


def test_listing_the_games_loads_none_of_them_and_their_rules_load_no_screen():
    program = """import sys
from companion.engine.catalogue import MANIFESTS, find_game
print(*(name for name in sys.modules if ".games." in name and name.count(".") > 2))
list(map(find_game, MANIFESTS))
print(any(name.startswith(("companion.ui", "kivy")) for name in sys.modules))"""

    listed, has_screens = subprocess.check_output(
        [sys.executable, "-c", program], text=True
    ).splitlines()

    assert set(listed.split()) == {f"companion.games.{game}.manifest" for game in MANIFESTS}
    assert has_screens == "False"
