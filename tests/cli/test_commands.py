import json
import struct

import pytest

SET_UP = "starts 1 2 3\nstart 1\narea I-A\ninformation 8 14 19 27 35\ngive 8\n"


def reports(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_play_prints_a_line_at_the_start_and_one_for_each_line_typed(ringtable):
    typed = SET_UP + "write 10\narea I-B\nnonsense\n\udcff\nend\nsearch 10\nanswer\nundo\n"
    lines = reports(ringtable("play", "hunt", "--json", "--seed", 1, typed=typed))

    assert [line["step"] for line in lines] == [0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 8, 9, 10, 11]
    assert [line["ok"] for line in lines[7:11]] == [True, False, False, True]
    assert lines[5]["lights"] == {"phase": 1, "side": "light", "eye": "off"}
    assert {"write dot", "write 10"} <= set(lines[5]["actions"])
    assert lines[7]["views"]["ringbearer"]["journal"] == ["1", "10"]
    assert lines[7]["views"]["ringbearer"]["areas"]["10"] == "I-B"
    answer = {"question": "search", "target": "10", "reply": "yes"}
    assert lines[12]["views"]["table"]["answer"] == answer
    assert lines[13]["actions"] == ["answer", "cancel"]


def test_the_end_has_a_result_and_no_actions(ringtable):
    last = reports(ringtable("play", "hunt", "--json", typed=SET_UP + "adjust corruption 12\n"))[-1]

    assert (last["result"]["winner"], last["seat"], last["actions"]) == ("ringwraiths", None, [])


def test_a_game_is_listed_exported_imported_and_resumed(ringtable, tmp_path):
    assert "move Frodo" in ringtable("play", "hunt", typed=SET_UP).stdout
    assert ringtable("saves", "list").stdout.split()[:3] == ["1", "hunt", "unfinished"]
    assert ringtable("saves", "export", 1).returncode == 1
    (tmp_path / "game.json").write_text(ringtable("saves", "export", 1, "--reveal").stdout)
    assert ringtable("saves", "import", tmp_path / "game.json").returncode == 0

    assert reports(ringtable("play", "--resume", "--json"))[0]["step"] == 5


def test_simulate_gives_the_same_counts_on_any_number_of_jobs_and_saves_nothing(ringtable, home):
    command = ("simulate", "hunt", "--games", 12, "--seed", 4, "--json")
    (alone,), (shared,) = reports(ringtable(*command)), reports(ringtable(*command, "--jobs", 2))

    assert alone == shared
    assert sum(alone["wins"].values()) == alone["games"] == 12
    assert (alone["draws"], alone["stalled"]) == (0, 0)
    assert 0 < alone["mean_corruption"] < 12
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("play chess", 2, "hunt"),
        ("play", 2, "--resume"),
        ("play --resume", 1, "no unfinished game"),
        ("play hunt --set players=9", 1, "2, 3, 4, 5"),
        ("simulate hunt --games 1 --bot frodo=random", 2, "ringbearer"),
        ("saves export 7", 1, "no saved game 7"),
        ("saves import missing.json", 1, "missing.json"),
        ("demo hunt --size big", 2, "800x480"),
    ],
)
def test_bad_input_names_its_cause(ringtable, arguments, status, cause):
    done = ringtable(*arguments.split())

    assert done.returncode == status
    assert cause in done.stderr


def test_demo_saves_pictures_of_the_size_asked_for_and_no_game(ringtable, graphics, home, tmp_path):
    options = ("--shots", tmp_path, "--size", "640x360", "--lang", "fr", "--seed", 3)

    done = ringtable("demo", "confrontation", *options)

    pictures = [picture.read_bytes() for picture in tmp_path.glob("*.png")]
    assert len(set(pictures)) > 20
    assert {struct.unpack(">II", picture[16:24]) for picture in pictures} == {(640, 360)}
    assert "Communauté" in done.stdout
    assert not home.exists()


def test_with_no_display_the_bare_command_says_so_and_plays_a_demo(
    ringtable, graphics, monkeypatch, tmp_path
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))

    lines = ringtable().stdout.splitlines()

    assert "no display" in lines[0]
    assert str(next(tmp_path.glob("*/01-home.png")).parent) in lines[-1]
