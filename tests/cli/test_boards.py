import json


def test_a_board_is_exported_checked_imported_drawn_and_played(ringtable, tmp_path, graphics):
    text, file = ringtable("board", "export", "practice").stdout, tmp_path / "mine.toml"
    file.write_text(text, encoding="utf-16", newline="\r\n")

    assert ringtable("board", "check", file).returncode == 0
    assert ringtable("board", "import", file).returncode == 0
    assert "mine" in ringtable("board", "list").stdout
    assert ringtable("board", "draw", "mine", "--out", tmp_path / "map.png").returncode == 0
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    done = ringtable("simulate", "hunt", "--set", "board=mine", "--games", 2, "--json")
    assert json.loads(done.stdout)["stalled"] == 0


def test_a_fault_is_named_with_its_line_and_nothing_is_imported(ringtable, tmp_path):
    lines = ringtable("board", "export", "practice").stdout.splitlines()
    number = next(n for n, line in enumerate(lines, 1) if " . " in line and "#" not in line)
    lines[number - 1] = lines[number - 1].replace(" . ", " . 99 . ", 1)
    (tmp_path / "bad.toml").write_text("\n".join(lines), encoding="utf-8")

    for command in ("check", "import"):
        done = ringtable("board", command, tmp_path / "bad.toml")
        assert done.returncode == 1
        assert str(number) in done.stdout + done.stderr
        assert "99" in done.stdout + done.stderr
    assert "bad" not in ringtable("board", "list").stdout.split()
