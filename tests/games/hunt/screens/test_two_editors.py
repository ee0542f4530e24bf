"""One board under two editors, each with its own connection, as in two processes."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft import Draft
from companion.games.hunt.library import boards
from companion.games.hunt.library.drafts import open_draft
from companion.games.hunt.library.photos import keep_photo
from companion.games.hunt.screens.editor.board_editor import BoardEditor
from companion.referee.game_records import GameRecords
from companion.saves.store import open_store


@pytest.fixture
def editors():
    """Both have begun a new board, and Anna has placed 1 and 2."""
    with closing(open_store()) as one, closing(open_store()) as other:
        anna, ben = (
            BoardEditor(GameRecords(store, "hunt"), "Mine", Draft("Mine")) for store in (one, other)
        )
        place(anna, "1")
        place(anna, "2")
        yield anna, ben


def place(editor, number):
    editor.change(lambda sheet: edits.placed(sheet, number, (int(number) / 10, 0.5)), number)


def stored(editor):
    return open_draft(editor.records, "Mine").sheet(1)


def test_both_changes_are_kept_and_shown(editors):
    anna, ben = editors
    place(ben, "3")

    assert anna.catch_up() and not anna.catch_up()
    assert anna.sheet.locations == stored(anna).locations == ["1", "2", "3"]


def test_undo_and_redo_leave_the_others_work(editors):
    anna, ben = editors
    anna.change(lambda sheet: edits.linked(sheet, "1", "2", road=True))
    place(ben, "3")
    place(ben, "4")
    ben.change(lambda sheet: edits.linked(sheet, "3", "4", road=False))

    anna.undo()
    anna.undo()
    assert stored(ben).neighbours == {"1": {}, "3": {"4": False}, "4": {"3": False}}
    ben.undo()
    anna.redo()
    anna.redo()
    assert stored(ben).neighbours == {"1": {"2": True}, "2": {"1": True}, "3": {}, "4": {}}


def test_what_the_other_has_built_on_is_not_undone(editors):
    anna, ben = editors
    place(ben, "3")
    ben.change(lambda sheet: edits.linked(sheet, "2", "3", road=True))

    with pytest.raises(Refusal, match="so it stays"):
        anna.undo()
    anna.undo()
    assert stored(ben).neighbours == {"2": {"3": True}, "3": {"2": True}}


def test_a_change_to_a_location_that_was_renumbered_meanwhile_is_refused(editors):
    anna, ben = editors
    ben.change(lambda sheet: edits.renumbered(sheet, {"1": "2", "2": "1"}))

    with pytest.raises(Refusal, match="Look again"):
        anna.change(lambda sheet: edits.deleted(sheet, "2"), about=["2"])
    assert (stored(ben).locations, anna.chosen) == (["1", "2"], ())


def test_an_import_is_not_overwritten_by_an_open_editor(editors, tmp_path):
    anna, ben = editors
    (file := tmp_path / "Mine.toml").write_text('[part1.locations]\n2 = "I-A"\n7 = "I-B"')
    boards.import_board(ben.records, file)

    with pytest.raises(Refusal, match="so it stays"):
        anna.undo()
    place(anna, "8")
    assert stored(ben).locations == ["2", "7", "8"]


def test_an_open_editor_does_not_bring_a_deleted_board_back(editors):
    anna, ben = editors
    boards.delete_board(ben.records, "Mine")

    with pytest.raises(Refusal, match="deleted"):
        place(anna, "3")
    anna.close()
    assert boards.all_names(ben.records) == []


def test_closing_one_editor_leaves_the_photo_that_the_other_may_undo_to(editors, home):
    anna, ben = editors
    anna.change(lambda sheet: replace(sheet, photo=keep_photo(anna.records, b"first")))
    place(ben, "3")
    anna.change(lambda sheet: replace(sheet, photo=keep_photo(anna.records, b"second")))

    ben.close()
    anna.undo()
    anna.close()
    assert [path.read_bytes() for path in home.rglob("*.jpg")] == [b"first"]
