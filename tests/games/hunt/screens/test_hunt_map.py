from random import Random

import pytest

from companion.common.words import set_language
from companion.engine.seat import FREE_PLAY
from companion.games.hunt.lessons.map_demo import MapPlayer
from companion.games.hunt.library.boards import export_board
from companion.ui.frame.script import confirming

ON_THE_MAP = {"board": "practice", "nazgul": "on"}


def play_until(table, is_there, **options):
    table.open("hunt", options=ON_THE_MAP | options, lock="curtain")
    for tap in confirming(table.shell, MapPlayer(table.game, Random(1)).taps()):
        if is_there(table.match.view("ringbearer")) and (tap != "curtain" or table.game.private):
            return table.match.view("ringbearer")
        table.tap(tap)
    return None


def first_move(table, **options):
    return play_until(table, lambda view: view.step == "ringbearer", **options)


def test_a_move_is_one_tap_and_a_confirmation(table):
    view = first_move(table)

    table.tap(f"space-{view.reach[-1]}", "next")

    assert table.match.view("ringbearer").journal[-1] == view.reach[-1]


def test_a_move_out_of_reach_is_refused_and_can_be_overridden(table):
    view = first_move(table)
    far = next(
        place
        for place in reversed(table.game.page.secret_map.chart.numbered)
        if place not in view.reach
    )

    table.tap(f"space-{far}", "next")
    assert table.sees("Against the rules")
    assert table.match.view("ringbearer").journal == view.journal

    table.tap("confirm")
    assert table.match.view("ringbearer").journal[-1] == far


@pytest.mark.parametrize("part", [1, 2])
def test_every_location_is_hit_by_a_finger_that_lands_a_little_off(table, part):
    def is_choosing(view):
        return (view.part, view.step) == (part, "ringbearer") and "space-1" in table.controls

    play_until(table, is_choosing)
    for place in table.game.page.secret_map.chart.locations:
        x, y = table.controls[f"space-{place}"].box.centre
        for dx, dy in ((-12, 0), (12, 0), (0, -12), (0, 12)):
            table.game.page.secret_map.entry = ""
            table.finger.press_at(x + dx, y + dy)
            table.finger.lift()
            table.finger.wait(0.5)
            assert table.game.page.secret_map.entry == place


def test_the_public_map_is_the_same_wherever_frodo_went(table):
    pictures, journals = [], set()
    for choice in ("dot", "place"):
        view = first_move(table, deduction="on")
        table.tap("key-mark" if choice == "dot" else f"space-{view.reach[-1]}", "next")
        table.finger.wait(3)
        assert table.match.view().step == "ringwraiths"
        pictures.append(table.pixels())
        journals.add(table.match.view("ringbearer").journal)

    assert len(journals) == 2
    assert pictures[0] == pictures[1]


def test_the_table_sees_the_deduction_only_under_the_house_rule(table):
    pictures = set()
    for rule in ("off", "on"):
        play_until(table, lambda view: view.step == "ringwraiths", deduction=rule)
        table.finger.wait(3)
        pictures.add(bytes(table.pixels()))
        assert "deduction" not in table.controls

    assert len(pictures) == 2


def test_a_reminder_token_is_put_on_the_map_and_taken_off(table):
    play_until(table, lambda view: view.step == "ringwraiths")

    table.tap("more", "reminders", "marker-crown", "space-20")
    assert [(m.face, m.place) for m in table.match.view().markers] == [("crown", "20")]
    table.tap("more", "reminders", "adjust-marker-1-off")
    assert not table.match.view().markers


def test_free_play_offers_no_reminder_tokens(table):
    play_until(table, lambda view: view.step == "ringwraiths")
    table.match.header.choices[FREE_PLAY] = "yes"

    table.tap("zoom", "more")

    assert "close" in table.controls and "reminders" not in table.controls


def test_the_replay_slides_and_saves_a_picture(table, stick):
    set_language("fr")
    play_until(table, lambda view: False)
    table.tap("look-over", "agree-0", "agree-1", "replay")
    first = table.pixels()

    table.tap("frame")
    assert table.pixels() != first
    table.tap("picture", "next")
    (picture,) = stick.iterdir()
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_a_board_is_imported_on_screen_and_chosen(table, tmp_path, monkeypatch):
    folder = tmp_path / "user"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    (folder / "mine.toml").write_text(export_board(table.store, "practice"), encoding="utf-16")

    table.tap("game-hunt", "more", "boards", "import", "file-mine.toml")
    assert table.sees("is imported")
    table.tap("close", "board-mine", "lock-tap", "next")

    assert table.game.page.board.complete
