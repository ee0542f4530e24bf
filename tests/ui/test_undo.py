"""Undo and redo, and two displays on one game."""

from companion.common.words import speaking
from companion.ui.app.assembly import build_shell
from companion.ui.frame.frame import game_on, open_game
from companion.ui.kit.marks import Text
from tests.games.hunt.screens.test_hunt import WRAITHS_TURN


def test_undo_says_what_it_takes_back_and_redo_follows_it(table):
    table.open("hunt", *WRAITHS_TURN)
    table.tap("key-0", "key-9", "next")
    assert "redo" not in table.controls

    table.tap("undo")
    assert table.sees("take this back:\nSearch at 9")
    table.tap("agree-0", "agree-1")
    assert table.sees("Taken back: Search at 9") and not table.match.view().answer
    table.tap("redo")

    assert table.match.view().answer.target == "9" and "redo" not in table.controls


def test_a_new_step_after_an_undo_leaves_nothing_to_redo(table):
    table.open("sauron", "begin", "onward")
    table.tap("undo", *{"agree-0", "agree-1"} & table.controls.keys())
    table.tap(*sorted({"agree-0", "agree-1"} & table.controls.keys()))
    assert "redo" in table.controls

    table.tap("next")

    assert "redo" not in table.controls


def test_two_displays_share_one_referee_and_each_has_its_own_language(table, window):
    table.open("hunt", *WRAITHS_TURN)
    other = build_shell(window, table.services)
    other.run(lambda: open_game(other, table.match.id))
    other.run(other.host.switch_language)

    table.tap("key-0", "key-9", "next")
    other.tick()

    words = [mark.text for mark in other.page.plain_marks() if isinstance(mark, Text)]
    assert game_on(other).referee is table.referee
    assert "Fouille en 9" in " ".join(words) and table.sees("Search at 9")
    assert other.lights == table.shell.lights
    other.go_home()


def test_a_seats_offers_follow_the_language_and_an_undo(table):
    def labels():
        return [offer.label for offer in seat.offers()]

    table.open("tcg", "first 1", "companions 2", "companions 2")
    seat = table.referee.seat()
    in_english = labels()

    assert "Move the fellowship" in in_english
    with speaking("fr"):
        assert "Déplacer la compagnie" in labels()
    table.play("next")
    assert "Move the fellowship" not in labels()
    table.tap("undo")
    assert labels() == in_english
