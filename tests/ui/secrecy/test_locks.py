"""A lock opens only for its owner, and only for something that they do now."""

import json

from companion.devices.tags import Tag
from hardware.ports import ReaderEvent
from tests.games.hunt.screens.test_hunt import FIRST_TURN, WRAITHS_TURN
from tests.ui.secrecy.monkey import PIN, lay, sit_down

STRANGER = "04FFFFFFFFFF01"


def test_a_wrong_pin_is_seen_by_the_table_and_guessing_is_slowed(table):
    sit_down(table, "hunt", "pin", None, *FIRST_TURN)
    for _guess in range(3):
        table.tap("curtain")
        table.type("1111")
        table.tap("next")

    table.tap("curtain")
    table.type(PIN)

    assert table.sees("Too many wrong PINs") and not table.game.private
    assert sum("wrong PIN" in line for line in table.referee.seat().log()) == 3
    table.finger.wait(30)
    table.tap("next", "curtain")
    table.type(PIN)
    assert table.sees("Frodo’s journal")


def test_a_token_that_brushes_the_reader_out_of_turn_opens_nothing(table):
    uids = sit_down(table, "hunt", "token", None, *WRAITHS_TURN)

    lay(table, uids["ringbearer"])

    assert not table.game.private


def test_a_token_that_lay_there_when_the_reader_came_online_opens_nothing(table):
    uids = sit_down(table, "hunt", "token", None, *FIRST_TURN)

    table.game.on_sweep(ReaderEvent("online", "pad"))
    lay(table, uids["ringbearer"])
    assert not table.game.private

    table.finger.wait(3)
    lay(table, uids["ringbearer"])
    assert table.game.private


def test_a_sticker_enrolled_in_mid_game_is_no_token_of_that_game(table):
    table.lay_virtual_table()
    table.tap("game-hunt", "more", "lock-token", "next")
    table.play("starts 1 2 3")
    table.store.write("tags", STRANGER, Tag("hunt", "ringbearer"))
    table.tap("menu", "home", "resume", "curtain")

    lay(table, STRANGER)

    assert table.sees("Tap your token") and not table.game.private


def test_a_correction_that_ends_the_game_lays_nothing_open_by_itself(table):
    sit_down(table, "hunt", "pin", None, *WRAITHS_TURN, "adjust corruption 11")

    table.tap("more", "cards", "counters", "corruption-more")
    assert not table.match.result
    table.tap("confirm")

    assert table.shell.stack.top.scene() == "ending" and not table.sees("Frodo’s journal")


def test_a_game_is_laid_open_once_both_agree_and_can_then_not_be_resumed(table):
    sit_down(table, "hunt", "pin", None, *WRAITHS_TURN, "adjust corruption 12")
    assert "undo" in table.controls

    table.tap("look-over", "agree-1", "agree-0")
    table.type("1111")
    assert not table.sees("Frodo’s journal")
    table.tap("next", "agree-0")
    table.type(PIN)

    assert table.sees("Frodo’s journal") and "undo" not in table.controls


def test_names_and_locks_follow_the_players_when_they_change_sides(table):
    pieces = {"frodo": "gondor", "warg": "rohan"}
    options = {"games": "2", "position": json.dumps({"to_move": "fellowship", "pieces": pieces})}
    names = {"name-fellowship": "Ada", "name-sauron": "Ben"}
    uids = sit_down(table, "confrontation", "token", options, "move frodo mordor", **names)
    table.play(str(table.match.actions()[0]))
    seat = table.match.seat
    its_owner, the_other = ("sauron", "fellowship")[:: 1 if seat == "fellowship" else -1]

    lay(table, uids[the_other])
    assert not table.game.private
    lay(table, uids[its_owner])

    assert table.game.private.seat.name == seat
    assert table.referee.names == {"fellowship": "Ben", "sauron": "Ada"}
