import json
import re
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace
from PIL import Image

from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.library.boards import import_board
from companion.games.hunt.library.drafts import open_draft, save_draft
from companion.referee.game_records import GameRecords
from companion.saves.store import open_store


def test_a_board_is_exported_checked_imported_drawn_and_played(ringtable, tmp_path):
    text, file = ringtable("board", "export", "practice").stdout, tmp_path / "mine.toml"
    file.write_text(text, encoding="utf-16", newline="\r\n")

    assert ringtable("board", "check", file).returncode == 0
    assert ringtable("board", "import", file).returncode == 0
    assert "mine" in ringtable("board", "list").stdout
    assert ringtable("board", "draw", "mine", "--out", tmp_path / "map.png").returncode == 0
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    done = ringtable("simulate", "hunt", "--set", "board=mine", "--games", 2, "--json")
    assert json.loads(done.stdout)["stalled"] == 0


def test_a_fault_is_named_with_its_place_and_nothing_is_imported(ringtable, tmp_path):
    lines = ringtable("board", "export", "practice").stdout.splitlines()
    number = next(n for n, line in enumerate(lines, 1) if " . " in line and "#" not in line)
    lines[number - 1] = lines[number - 1].replace(" . ", " . 99 . ", 1)
    (tmp_path / "bad.toml").write_text("\n".join(lines), encoding="utf-8")

    for command in ("check", "import"):
        done = ringtable("board", command, tmp_path / "bad.toml")
        assert done.returncode == 1
        assert lines[number - 1] in done.stdout + done.stderr
        assert "99" in done.stdout + done.stderr
    assert "bad" not in ringtable("board", "list").stdout.split()


def test_an_import_does_not_undo_what_was_changed_in_the_app_unless_told_to(ringtable, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(practice_text(), encoding="utf-8")
    assert [ringtable("board", "import", file).returncode for _twice in range(2)] == [0, 0]
    with closing(open_store()) as store:
        records = GameRecords(store, "hunt")
        save_draft(records, "mine", replace(open_draft(records, "mine"), name="Mended"))

    refused = ringtable("board", "import", file)

    assert refused.returncode == 1 and "--replace" in refused.stderr
    assert "Mended" in ringtable("board", "export", "mine").stdout
    assert ringtable("board", "import", file, "--replace").returncode == 0
    assert "Mended" not in ringtable("board", "export", "mine").stdout


def test_a_board_is_packed_renamed_found_in_any_case_and_deleted(ringtable, tmp_path):
    file = tmp_path / "Sam’s Box.zip"
    assert ringtable("board", "export", "Practice", "--out", file).returncode == 0
    assert ringtable("board", "import", file).stdout == "Imported as “Sam-s Box”.\n"

    assert ringtable("board", "rename", "sam’s box", "La Comté").returncode == 0
    assert ringtable("board", "list").stdout == "practice\nLa Comté\n"
    done = ringtable("simulate", "hunt", "--set", "board=LA COMTÉ", "--games", 1, "--json")
    assert json.loads(done.stdout)["stalled"] == 0

    assert "None of your own" in ringtable("board", "delete", "practice").stderr
    assert ringtable("board", "delete", "la comté").returncode == 0
    assert ringtable("board", "list").stdout == "practice\n"


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_a_chain_of_1500_dots_is_drawn_with_no_window_in_250_mb(home, tmp_path):
    file = tmp_path / "chain.toml"
    file.write_text(practice_text().replace("1 2 . 3", f"1 {'. ' * 1500}2 . 3"), encoding="utf-8")
    with closing(open_store()) as store:
        import_board(GameRecords(store, "hunt"), file)
    script = (
        "import signal, sys; from pathlib import Path;"
        "from companion.games.hunt.commands import draw;"
        "draw('chain', Path(sys.argv[1]));"
        "assert 'kivy' not in sys.modules and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL;"
        "print(Path('/proc/self/status').read_text())"
    )

    status = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path / "map.png"], text=True
    )

    assert int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) < 250_000
    assert Image.open(tmp_path / "map.png").width == 2400
