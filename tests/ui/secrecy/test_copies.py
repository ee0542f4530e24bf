"""Whatever copies a game, or opens a copy, is told to the table, and nothing takes that back."""

import pytest

from companion.common.errors import StoreError
from companion.engine.catalogue import find_game
from companion.referee import archive
from companion.saves.backup import back_up
from companion.saves.restore import restore
from companion.saves.store import Store
from companion.ui.frame.frame import open_game
from companion.ui.parts.sheets import Message
from tests.games.hunt.screens.test_hunt import FIRST_TURN, WRAITHS_TURN
from tests.games.hunt.screens.test_pace import LETTER, whole_card
from tests.saves.importing import import_game
from tests.ui.secrecy.monkey import PIN, sit_down
from tests.ui.table import Table

BACKED_UP, FORCED, RESTORED = "A backup was made", "without its lock", "restored from a backup"


pytestmark = pytest.mark.saves_on_disk


def told(table):
    """In the notice that the game opens with, and in its log."""
    top, log = table.shell.stack.top, " ".join(table.referee.seat().log())
    notice = top.text if isinstance(top, Message) else ""
    words = (BACKED_UP, FORCED, RESTORED, "was exported", "laid open")
    assert all(word in log for word in words if word in notice)
    return {word for word in words if word in notice}


def open_again(table, number=1):
    table.shell.run(table.shell.go_home)
    table.shell.run(lambda: open_game(table.shell, number))
    table.finger.wait(2)
    table.check_layout()


def force_the_lock(table):
    table.tap("curtain", "forgotten", "confirm")
    assert table.sees("Frodo’s journal")


def guess_three_times(table):
    for _guess in range(3):
        table.tap("curtain")
        table.type("1111")
        table.tap("next")


def test_a_backup_a_forced_lock_and_a_restore_are_all_told(table, stick):
    sit_down(table, "hunt", "pin", None, *FIRST_TURN)
    table.tap("menu", "home", "settings", "backup", "back-up", "next", "next", "back", "resume")
    assert told(table) == {BACKED_UP}
    table.tap("next")
    force_the_lock(table)
    table.tap("menu", "home", "settings", "backup", "restore")
    table.tap(f"file-{next(stick.iterdir()).name}", "confirm", "next", "resume")

    assert told(table) == {BACKED_UP, FORCED, RESTORED} and table.game.curtain.was_forced


def test_it_is_told_at_each_opening_until_the_game_goes_on(table, tmp_path):
    sit_down(table, "hunt", "pin", None, *WRAITHS_TURN)
    back_up(table.store, tmp_path / "backup.zip")
    for _opening in range(2):
        open_again(table)
        assert told(table) == {BACKED_UP}

    table.play("adjust corruption 1")
    open_again(table)

    assert not told(table) and sum(BACKED_UP in line for line in table.referee.seat().log()) == 1


def test_a_backup_from_a_shell_is_told_in_mid_game_once_the_curtain_is_shut(
    table, ringtable, tmp_path
):
    sit_down(table, "hunt", "tap", None, *FIRST_TURN)
    table.tap("curtain")
    assert ringtable("backup", tmp_path / "backup.zip").returncode == 0
    table.finger.wait(2)
    assert not told(table)

    table.finger.wait(300)
    table.finger.wait(1)

    assert told(table) == {BACKED_UP}


def test_a_backup_from_a_full_disk_is_told_once_there_is_room(table, tmp_path, mocker):
    sit_down(table, "hunt", "pin", None, *FIRST_TURN)
    table.shell.run(table.shell.go_home)
    full = mocker.patch.object(Store, "write", side_effect=StoreError("Full"))
    assert back_up(table.store, tmp_path / "backup.zip").exists()
    mocker.stop(full)

    open_again(table)

    assert told(table) == {BACKED_UP}


def test_a_lock_forced_in_a_copy_that_is_then_deleted_shows_in_the_original(table):
    sit_down(table, "hunt", "pin", None, *FIRST_TURN)
    store = table.store
    copy = import_game(store, archive.export_game(store, 1, reveal=True), find_game)
    open_again(table, copy)
    table.tap("next")
    force_the_lock(table)
    table.tap("menu", "home", "saves", f"delete-{copy}", "confirm", "open-1")

    assert told(table) == {"was exported", FORCED} and table.game.curtain.was_forced


def test_an_ending_that_is_exported_and_then_undone_is_told(table):
    sit_down(table, "hunt", "tap", None, *WRAITHS_TURN, "adjust corruption 12")
    archive.export_game(table.store, 1, reveal=False)

    table.finger.wait(2)

    assert told(table) == {"was exported"}


def test_a_game_that_was_laid_open_says_so_after_a_restore(table, tmp_path):
    sit_down(table, "hunt", "tap", None, *WRAITHS_TURN)
    backup = back_up(table.store, tmp_path / "backup.zip")
    table.play("adjust corruption 12")
    table.shell.run(table.referee.lay_open)

    restore(table.store, backup)
    open_again(table)

    assert "laid open" in told(table)


def test_another_game_with_the_same_seed_is_told_nothing(table):
    sit_down(table, "hunt", "pin", None, *FIRST_TURN)
    force_the_lock(table)

    sit_down(table, "hunt", "pin", None, *FIRST_TURN)

    assert not told(table) and not table.game.curtain.was_forced


@pytest.mark.parametrize("escape", ["leaving", "a restart", "a restore", "a copy"])
def test_the_wait_after_wrong_pins_outlasts(table, window, tmp_path, escape):
    sit_down(table, "hunt", "pin", None, *FIRST_TURN)
    store, number = table.store, 1
    backup, text = back_up(store, tmp_path / "b.zip"), archive.export_game(store, 1, reveal=True)
    table.finger.wait(2)
    table.tap("next")
    guess_three_times(table)
    table.shell.run(table.shell.go_home)
    if escape == "a restart":
        table.rig.close()
        table = Table(window, Store(store.path), tmp_path)
    elif escape == "a restore":
        restore(store, backup)
    elif escape == "a copy":
        number = import_game(store, text, find_game)
    open_again(table, number)

    table.tap("next", "curtain")
    table.type(PIN)

    assert table.sees("Too many wrong PINs") and not table.game.private
    table.shell.go_home()
    table.rig.close()


def test_undoing_an_ending_needs_the_pin_of_a_seat_that_has_one(table):
    sit_down(table, "hunt", "pin", None, *WRAITHS_TURN, "adjust corruption 12")

    table.tap("undo", "agree-1", "agree-0")
    assert table.match.result and table.sees("enter your PIN")
    table.type(PIN)

    assert not table.match.result


def test_half_a_journey_card_waits_behind_the_curtain(table):
    table.open("hunt", *LETTER, "open")
    table.tap("curtain", *whole_card("short")[:22])
    typed = table.texts

    table.finger.wait(300)
    assert not table.game.private
    table.tap("curtain")

    assert table.texts == typed and table.sees("Row 10")


def test_so_does_a_sheet_but_not_once_the_game_has_moved_on(table):
    table.open("hunt", *FIRST_TURN)
    table.tap("curtain", "menu")
    sheet = table.shell.stack.top
    table.finger.wait(300)
    assert table.shell.stack.top is table.game
    table.tap("curtain")
    assert table.shell.stack.top is sheet

    table.finger.wait(300)
    table.play("adjust corruption 1")
    table.tap("curtain")

    assert table.shell.stack.top is table.game
