"""Entering a board by touch, and playing on it."""

from io import BytesIO
from math import dist
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from companion.engine.memory import keep_memory, memory_of
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import SHELF
from companion.games.hunt.lessons.map_demo import MapPlayer
from companion.games.hunt.library.boards import all_names, delete_board, export_board, rename_board
from companion.games.hunt.library.drafts import open_draft
from companion.games.hunt.library.photos import keep_photo, photo
from companion.games.hunt.remembered import Remembered, read_remembered, write_remembered
from companion.games.hunt.screens.editor.board_editor import BoardEditor
from companion.games.hunt.terms import Journey
from companion.referee.game_records import GameRecords
from companion.ui.frame.script import confirming
from companion.ui.kit.marks import Photo
from companion.ui.shell.composing import compose
from tests.games.hunt.maps import FRAGMENTS, FROM_THE_BOX, PRACTICE
from tests.games.hunt.screens.board_hand import Hand, flat_picture, put_photos_at_hand
from tests.ui.test_solo import hurry, wait_for_my_turn

ROW = [(0.1 + 0.15 * n, 0.5) for n in range(5)]


@pytest.fixture
def hand(table, tmp_path, monkeypatch):
    put_photos_at_hand(tmp_path / "user", monkeypatch)
    return Hand(table)


def records_of(table):
    return GameRecords(table.store, "hunt")


def board_of(table, name="My board"):
    return parse_board(export_board(records_of(table), name))


def photos_shown(table):
    return [mark for mark in table.shell.page.plain_marks() if isinstance(mark, Photo)]


def edit(hand, text, *steps):
    hand.table.store.write(SHELF, "mine", text)
    hand.tap("game-hunt", "more", "boards", "edit-mine", *steps)


def start_blank(hand, points=ROW):
    hand.tap("game-hunt", "more", "boards", "new", "next")
    for point in points:
        hand.touch(point)


def assert_same_map(entered, chart):
    """But for the names of its places. A dot is known by where it lies."""
    at, meant = positions(entered), positions(chart)
    twin = {s: min(meant, key=lambda other, s=s: dist(at[s], meant[other])) for s in at}
    assert sorted(twin.values()) == sorted(meant)
    assert all(twin[place] == place for place in chart.locations)
    for space, other in twin.items():
        assert dist(at[space], meant[other]) < 0.005
        assert entered.spaces[space].area == chart.spaces[other].area
        assert entered.spaces[space].kinds == chart.spaces[other].kinds
        near = {twin[s]: road for s, road in entered.neighbours[space].items()}
        assert near == chart.neighbours[other]
    assert entered.complete and entered.tokens == chart.tokens


def test_the_practice_board_is_entered_over_skewed_photos_and_played_alone(hand, table):
    hand.tap("game-hunt", "more", "boards", "new")
    hand.enter_map(PRACTICE.map(1))
    assert table.finger.taps <= 400
    hand.enter_tokens(PRACTICE.map(1))
    hand.enter_map(PRACTICE.map(2))
    hand.enter_tokens(PRACTICE.map(2))
    hand.enter_the_rest(PRACTICE)
    assert table.sees("The board is complete.")
    hand.tap("next", "close")
    assert table.finger.taps <= 1400

    board = board_of(table)
    assert (board.journeys, board.tiles) == (PRACTICE.journeys, PRACTICE.tiles)
    for entered, chart in zip(board.maps, PRACTICE.maps, strict=True):
        assert_same_map(entered, chart)
        straight, flat = (
            Image.open(BytesIO(photo(records_of(table), entered.photo))),
            flat_picture(chart.part),
        )
        error = ImageChops.difference(straight.resize(flat.size), flat)
        assert max(ImageStat.Stat(error).mean) < 6

    table.shell.services.fix_the_seed(1)
    table.shell.change_settings(motion=False)
    hand.tap("board-My board", "bot-ringwraiths", "level-easy", "next")
    hurry(table)
    shown, player = set(), MapPlayer(table.game, Random(1))
    wait_for_my_turn(table)
    while not table.match.result:
        shown |= {mark.jpeg for mark in photos_shown(table)}
        for name in confirming(table.shell, player.step()):
            table.tap(name)
        wait_for_my_turn(table)
        assert table.finger.taps < 3000
    assert photo(records_of(table), board.map(1).photo) in shown


def test_each_touch_is_saved_at_once_and_can_be_undone_and_redone(hand, table):
    start_blank(hand)
    assert open_draft(records_of(table), "My board").sheet(1).locations == ["1", "2", "3", "4", "5"]

    hand.tap("step-areas", "undo", "undo", "redo")
    assert table.sees("The next tap places") and "5" in table.texts
    assert open_draft(records_of(table), "My board").sheet(1).locations == ["1", "2", "3", "4"]


def place_elsewhere(table, place, at):
    BoardEditor(records_of(table), "My board").change(lambda sheet: edits.placed(sheet, place, at))


def test_an_editor_shows_and_keeps_what_another_screen_enters(hand, table):
    start_blank(hand, ROW[:1])
    place_elsewhere(table, "2", ROW[1])
    table.finger.wait(0.1)
    assert hand.sheet.locations == ["1", "2"]

    place_elsewhere(table, "3", ROW[2])
    hand.touch(ROW[3])
    assert hand.sheet.points["4"] == pytest.approx(ROW[3])
    hand.tap("undo", "undo")
    assert open_draft(records_of(table), "My board").sheet(1).points == {"2": ROW[1], "3": ROW[2]}


def test_what_is_entered_while_a_question_is_open_survives_its_answer(hand, table):
    start_blank(hand, ROW[:3])
    hand.tap("mend")
    hand.touch(ROW[1])
    hand.tap("delete")
    place_elsewhere(table, "4", ROW[3])
    hand.tap("close-gap")

    assert [hand.sheet.points[p] for p in "123"] == [pytest.approx(ROW[n]) for n in (0, 2, 3)]


def test_an_editor_follows_a_new_name_and_closes_when_its_board_is_deleted(hand, table):
    start_blank(hand, ROW[:1])
    rename_board(records_of(table), "My board", "Ours")
    hand.touch(ROW[1])
    assert all_names(records_of(table)) == ["Ours"]
    assert list(board_of(table, "Ours").map(1).locations) == ["1", "2"]

    delete_board(records_of(table), "Ours")
    table.finger.wait(0.1)
    assert table.sees("deleted on another screen")
    hand.tap("close")
    assert "new" in table.controls and all_names(records_of(table)) == []


def test_entering_an_area_keeps_what_was_remembered_meanwhile(table):
    table.tap("game-hunt", "more", "areas")
    taught = Remembered(("1", "2", "3"), ((("2", "I-B"),), ()))
    keep_memory(table.store, "hunt", write_remembered(taught))
    table.tap("place-7")

    kept = read_remembered(memory_of(table.store, "hunt"))
    assert (kept.starts, dict(kept.areas[0])) == (("1", "2", "3"), {"2": "I-B", "7": "I-A"})


def test_an_editor_that_is_only_looked_at_changes_nothing(hand, table):
    edit(hand, FRAGMENTS, "step-check", "part", "step-cards", "back", "new", "back")

    assert all_names(records_of(table)) == ["mine"]
    assert export_board(records_of(table), "mine") == FRAGMENTS


def test_a_skipped_location_is_slotted_in_and_a_stray_one_taken_out(hand, table):
    start_blank(hand, [ROW[0], ROW[2], (0.5, 0.9), ROW[3], ROW[1]])
    hand.tap("renumber", "key-2", "next", "slot-in", "mend")
    hand.touch((0.5, 0.9))
    hand.tap("delete", "close-gap")

    assert [hand.sheet.points[place] for place in "1234"] == [pytest.approx(at) for at in ROW[:4]]
    assert len(hand.sheet.locations) == 4


def test_a_drag_moves_what_was_touched_last_and_otherwise_pans(hand, table):
    start_blank(hand, ROW[1:3])
    hand.drag(ROW[2], (0.4, 0.7))
    assert hand.sheet.points["2"] == pytest.approx((0.4, 0.7))

    hand.tap("zoom-in")
    before = hand.screen.canvas.on_page(ROW[1])
    hand.drag(ROW[1], (0.25, 0.55))
    assert hand.sheet.points["1"] == pytest.approx(ROW[1])
    assert hand.screen.canvas.on_page(ROW[1]) != before


def test_a_way_is_traced_through_a_junction_and_mended(hand, table):
    start_blank(hand, [(0.1, 0.5), (0.9, 0.5), (0.5, 0.9)])
    hand.tap("step-ways")
    for point in ((0.1, 0.5), (0.5, 0.5), (0.9, 0.5), (0.9, 0.5), (0.5, 0.5), (0.5, 0.7)):
        hand.touch(point)
    hand.touch((0.5, 0.9))
    assert hand.sheet.chart.connections["1"] == {"1": 0, "2": 1, "3": 2}

    hand.tap("mend")
    hand.touch((0.3, 0.5))
    hand.tap("swap-way", "add-dot")
    hand.touch((0.5, 0.8))
    hand.tap("delete", "next")
    assert hand.sheet.chart.connections["1"] == {"1": 0, "2": 2}
    assert list(hand.sheet.neighbours["1"].values()) == [False]
    assert table.sees("Part 1: 1 location is cut off")


def test_what_is_left_leads_to_the_fault_on_the_map(hand, table):
    edit(hand, FROM_THE_BOX, "step-areas", "area-III-C")
    hand.touch_spaces("48", "50")
    hand.tap("part", "step-kinds", "tasks")
    assert table.sees("Part 1: 2 locations have no area") and table.sees("a Perception")

    hand.tap("task-0")
    canvas, room = hand.screen.canvas, table.shell.page.surfaces[-1].box
    assert hand.screen.scene() == "editor-areas" and canvas.viewport.zoom > 2
    assert all(room.holds(*canvas.on_page(hand.sheet.points[place])) for place in ("48", "50"))

    hand.tap("step-check", "next")
    assert table.sees("The map is not whole yet")


def test_it_starts_from_what_games_have_remembered(hand, table):
    areas = ((("2", "I-B"), ("3", "II-A")), ())
    remembered = Remembered(("1", "2", "3"), areas, (Journey("short", ("4", ".", "7")),))
    keep_memory(table.store, "hunt", write_remembered(remembered))

    start_blank(hand, [ROW[0], ROW[2]])
    assert table.sees("Part 1: 1 location is not placed")
    hand.tap("renumber", "key-3", "next", "back")

    board = board_of(table)
    assert board.map(1).area_of == {"2": "I-B", "3": "II-A"}
    assert [bool(space.at) for space in board.map(1).locations.values()] == [True, False, True]
    assert board.journeys == remembered.journeys


def test_a_typed_board_gets_a_photo_and_its_locations_are_tapped_onto_it(hand, table):
    edit(hand, FRAGMENTS, "step-photo")
    hand.straighten(1)
    hand.touch((0.9, 0.9))
    hand.tap("back")

    chart = board_of(table, "mine").map(1)
    assert positions(chart)["1"] == pytest.approx((0.9, 0.9), abs=0.002)
    assert chart.complete and chart.connections == parse_board(FRAGMENTS).map(1).connections


def test_a_photo_that_cannot_be_read_says_what_to_do(hand, table, tmp_path):
    (tmp_path / "user" / "IMG.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    hand.tap("game-hunt", "more", "boards", "new")
    hand.choose_photo("IMG.HEIC")

    assert table.sees("Most Compatible")
    hand.tap("close", "choose-photo")


def test_a_board_is_shown_renamed_sent_deleted_and_imported_again(hand, table):
    edit(hand, FRAGMENTS, "back", "draw-mine")
    (picture,) = photos_shown(table)
    hand.tap("part-2")
    assert photos_shown(table)[0].jpeg != picture.jpeg

    hand.tap("back", "more-mine", "rename", "clear")
    table.type_by_hand(*"Ours")
    hand.tap("next", "more-Ours", "send", "next", "close", "import", "file-Ours.zip")
    assert table.sees("Replace it")
    hand.tap("close", "more-Ours", "delete", "confirm")
    assert all_names(records_of(table)) == []
    hand.tap("import", "file-Ours.zip")
    assert board_of(table, "ours").name == "Ours"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_step_fits_in_each_language_and_upright(hand, table, language):
    table.shell.change_settings(language=language)
    edit(hand, FRAGMENTS.replace("complete = true", "complete = false"))
    for step in [name for name in table.controls if name.startswith("step-")]:
        hand.tap(step, "tasks", "close")
        upright = compose(list(table.shell.stack), table.shell.stage.ruler, is_upright=True)
        assert upright.is_upright and table.controls.keys() == upright.controls.keys()
        table.shell.stage.show(upright)
        table.check_layout()


def open_journal_at_frodos_first_move(table, seed=1):
    jpeg = BytesIO()
    flat_picture(1).save(jpeg, "JPEG")
    named = f'[part1]\nphoto = "{keep_photo(records_of(table), jpeg.getvalue())}"'
    table.store.write(SHELF, "mine", FROM_THE_BOX.replace("[part1]", named))
    set_up = ("start 1", "information 2 10 14 17 19", "give 2")
    figures = (f"place {start}" for start in (25, 34, 38, 43))
    options = {"board": "mine", "nazgul": "on", "deduction": "on"}
    dice = "roll ring ring ring sword sword sword"
    table.open("hunt", *set_up, *figures, dice, options=options, seed=seed, lock="curtain")
    table.tap("curtain")


def test_the_photo_is_the_map_unless_the_drawn_one_is_preferred(table):
    open_journal_at_frodos_first_move(table)
    assert photos_shown(table)

    table.tap("menu", "photo")
    assert not photos_shown(table) and "space-2" in table.controls
    table.tap("menu", "photo")
    assert photos_shown(table)


def test_a_link_is_corrected_in_private_and_the_table_sees_no_trace_of_it(hand, table):
    seen = []
    for corrects in (False, True):
        open_journal_at_frodos_first_move(table, seed=1 + corrects)
        if corrects:
            table.tap("menu", "wrong-link")
            for place in ("1", "3"):
                hand.touch(positions(PRACTICE.map(1))[place])
            table.tap("way-road", "next")
            assert table.sees("when the game is over")
            table.tap("close")
        table.tap("space-3" if corrects else "key-mark", "next")
        table.finger.wait(3)
        seat = table.game.page.seat
        seen.append(
            (table.pixels(), seat.log(), seat.last_step(), export_board(records_of(table), "mine"))
        )
        table.tap("menu")
        assert "wrong-link" not in table.controls

    assert table.match.view("ringbearer").journal == ("1", "3")
    assert seen[0] == seen[1]
    table.play("adjust corruption 12")
    assert "3" not in board_of(table, "mine").map(1).neighbours["1"]
    table.shell.go_home()
    assert board_of(table, "mine").map(1).neighbours["1"]["3"] is True


def test_the_list_of_boards_reads_each_once_and_none_while_a_finger_waits(table, mocker):
    from companion.games.hunt.screens.editor import menu

    whole = export_board(records_of(table), "practice")
    for n in range(12):
        table.store.write(SHELF, f"Board {n}", f"# Copy {n}\n{whole}")
    reading = mocker.spy(menu, "parse_board")
    table.tap("game-hunt", "more")

    table.finger.press("boards")
    table.finger.lift()
    assert table.sees("Board 0") and not reading.called

    for _tick in range(20):
        table.finger.wait(0.02)
    texts = [call.args[0] for call in reading.call_args_list]
    assert len(texts) == len(set(texts)) > 3
    assert table.sees("Complete")
