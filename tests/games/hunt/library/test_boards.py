"""An owner's boards: their names, their photos, and the one file that carries both."""

import zipfile
from contextlib import closing
from io import BytesIO
from pathlib import Path
from unicodedata import normalize

import pytest
from PIL import Image, ImageDraw

from companion.common.errors import Refusal
from companion.common.photos import read_photo
from companion.engine.action import parse_action
from companion.games.hunt.boards import bundle, edits
from companion.games.hunt.boards.draft import Draft, Sheet
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.library import boards
from companion.games.hunt.library import drafts as board_drafts
from companion.games.hunt.library.corrections import hold_corrections
from companion.games.hunt.library.photos import photo
from companion.games.hunt.rules.game import GAME
from companion.referee.archive import export_game, put_away_finished
from companion.referee.game_records import GameRecords
from companion.referee.match import Match
from companion.saves.backup import back_up
from companion.saves.restore import restore
from companion.saves.store import Store, open_store
from tests.games.hunt.maps import FROM_THE_BOX
from tests.saves.importing import import_game

INPUTS = Path(__file__).with_name("board_inputs")
WITH_A_PHOTO = FROM_THE_BOX.replace("[part1]", '[part1]\nphoto = "Shire.png"  # Mine.')


@pytest.fixture
def file(tmp_path):
    Image.new("RGB", (390, 180), "lime").save(tmp_path / "Shire.png")
    (path := tmp_path / "Mine.toml").write_text(
        WITH_A_PHOTO.replace("Practice board", "Bilbo’s box"), encoding="utf-8"
    )
    return path


def records_of(store):
    return GameRecords(store, "hunt")


def chart_of(store, name):
    return parse_board(boards.export_board(records_of(store), name)).map(1)


def colour_of(store, name):
    pixel = Image.open(BytesIO(photo(records_of(store), chart_of(store, name).photo))).getpixel(
        (9, 9)
    )
    return tuple(round(value / 255) for value in pixel)


def test_one_file_carries_a_board_and_its_photo_to_another_owner(store, file, monkeypatch):
    boards.import_board(records_of(store), file)
    (sent := file.with_name("From Sam.zip")).write_bytes(
        boards.export_bundle(records_of(store), "Mine")
    )
    monkeypatch.setenv("RINGTABLE_HOME", str(file.parent / "another"))

    assert boards.import_board(records_of(other := Store(None)), sent) == "From Sam"
    assert chart_of(other, "From Sam").complete
    assert colour_of(other, "From Sam") == (0, 1, 0)


def test_a_photo_comes_back_with_a_backup(home, file):
    with closing(open_store()) as store:
        boards.import_board(records_of(store), file)
        backup = back_up(store, file.with_name("backup.zip"))
        boards.delete_board(records_of(store), "Mine")
        assert not list(home.rglob("*.jpg"))

        restore(store, backup)
        assert colour_of(store, "Mine") == (0, 1, 0)


def test_a_saved_game_keeps_the_photo_of_a_deleted_board(store, file):
    boards.import_board(records_of(store), file)
    match = Match.start(GAME, store, {"board": "Mine"})

    boards.delete_board(records_of(store), "Mine")

    assert boards.all_names(records_of(store)) == []
    assert photo(records_of(store), match.game.board.map(1).photo)


def test_a_missing_or_damaged_photo_costs_only_itself(store, file, home):
    boards.import_board(records_of(store), file)
    (kept,) = home.rglob("*.jpg")
    kept.write_bytes(kept.read_bytes()[:700])
    assert boards.missing_photos(records_of(store), "Mine") == [kept.name]

    file.with_name("Shire.png").unlink()
    boards.import_board(records_of(store), file)
    assert boards.missing_photos(records_of(store), "Mine") == ["Shire.png"]
    assert chart_of(store, "Mine").complete


def test_a_board_is_found_by_any_name_that_it_shows_in_any_case(store, file):
    def played(name):
        return Match.start(GAME, store, {"board": name}).header.options["board"]

    boards.import_board(records_of(store), file)
    assert [played(name) for name in ("MINE", "bilbo’s BOX")] == ["Mine", "Mine"]
    assert {played(name) for name in ("Practice", "practice board", "ENTRAÎNEMENT")} == {"practice"}

    boards.rename_board(records_of(store), "Mine", "Straße")
    assert (boards.board_names(records_of(store)), played("STRASSE")) == (["Straße"], "Straße")
    text = boards.export_board(records_of(store), "straße")
    assert parse_board(text).name == "Straße" and "# Mine." in text


@pytest.mark.parametrize(
    ("name", "cause"),
    [("OTHER", "already"), ("Practice", "already"), ("?!", "a letter"), ("x" * 41, "40")],
)
def test_a_name_that_could_not_be_found_again_is_refused(store, file, name, cause):
    boards.import_board(records_of(store), file)
    board_drafts.save_draft(records_of(store), "Other", Draft())

    with pytest.raises(Refusal, match=cause):
        boards.rename_board(records_of(store), "Mine", name)
    assert boards.all_names(records_of(store)) == ["Mine", "Other"]


def test_a_draft_becomes_a_board_even_if_the_editor_was_never_closed(store):
    board_drafts.save_draft(
        records_of(store),
        "Mine",
        Draft(sheets=(edits.placed(Sheet(1), "7", (0.5, 0.25)), Sheet(2))),
    )

    assert boards.board_names(records_of(store)) == ["Mine"]
    assert chart_of(store, "Mine").locations["7"].at == (500, 155)


def corrected_game(store, file):
    boards.import_board(records_of(store), file)
    match = Match.start(GAME, store, {"board": "Mine"})
    match.play(parse_action("adjust link 1 9 road 3"))
    hold_corrections(records_of(store), match.id, "Mine", match.view("ringbearer").links)
    return match


def finish(match):
    match.play(*map(parse_action, ("start 1", "adjust corruption 12")))


def put_away(store):
    put_away_finished(store, lambda name: GAME)


def dots_from_1_to(store, place):
    return chart_of(store, "Mine").connections["1"].get(place)


@pytest.mark.parametrize("fate", ["finished", "deleted", "undone"])
def test_the_board_gets_a_corrected_link_only_when_its_game_is_over(store, file, fate):
    match = corrected_game(store, file)
    boards.rename_board(records_of(store), "Mine", "Ours")
    assert "9" not in chart_of(store, "Ours").connections["1"]

    if fate == "undone":
        match.undo()
    if fate == "deleted":
        store.delete_game(match.id)
    else:
        finish(match)
        put_away(store)

    chart = chart_of(store, "Ours")
    assert chart.connections["1"].get("9") == (None if fate == "undone" else 3)
    assert chart.complete and colour_of(store, "Ours") == (0, 1, 0)


@pytest.mark.parametrize("is_from_the_last_release", [False, True])
def test_a_correction_waits_while_the_ending_can_be_undone(store, file, is_from_the_last_release):
    match = corrected_game(store, file)
    if is_from_the_last_release:
        store.forget("board-corrections", *store.names("board-corrections"))
        held = {"board": "Mine", "links": match.view("ringbearer").links}
        store.write("board-corrections", str(match.id), held)
    finish(match)
    assert dots_from_1_to(store, "9") is None
    assert (
        "9"
        not in board_drafts.open_draft(records_of(store), "Mine").sheet(1).chart.connections["1"]
    )

    put_away(store)
    assert dots_from_1_to(store, "9") == 3


@pytest.mark.parametrize(("fate", "dots"), [("deleted", 3), ("undone", None)])
def test_a_correction_that_is_held_by_its_games_number_is_settled(store, file, fate, dots):
    match = corrected_game(store, file)
    store.forget("board-corrections", *store.names("board-corrections"))
    held = {"board": "Mine", "links": match.view("ringbearer").links}
    store.write("board-corrections", str(match.id), held)

    if fate == "deleted":
        store.delete_game(match.id)
    else:
        match.undo()
        finish(match)
        put_away(store)

    assert dots_from_1_to(store, "9") == dots
    assert store.names("board-corrections") == []


def test_a_board_that_was_kept_with_curly_quotes_still_opens(store, tmp_path):
    curly, records = "[part1.locations]\n7 = “I-B”  # Mine.\n", records_of(store)
    store.write("boards", "Old", curly)
    (sent := tmp_path / "Sent.zip").write_bytes(bundle.packed(curly, {}))

    assert board_of({"board_text": curly}).map(1).area_of == {"7": "I-B"}
    assert boards.export_board(records, "Old") == '[part1.locations]\n7 = "I-B"  # Mine.\n'
    assert chart_of(store, boards.import_board(records, sent)).area_of == {"7": "I-B"}
    boards.rename_board(records, "Old", "New")
    assert parse_board(boards.export_board(records, "New")).name == "New"


def test_a_correction_waits_for_its_game_under_another_number(store, file):
    match = corrected_game(store, file)
    copy = import_game(store, export_game(store, match.id, reveal=True), lambda name: GAME)
    store.delete_game(match.id)
    assert dots_from_1_to(store, "9") is None

    other = Match.start(GAME, store, {"board": "Mine"})
    finish(other)
    put_away(store)
    with store.transaction():
        for table, column in (("games", "id"), ("options", "game"), ("entries", "game")):
            store.query(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", match.id, other.id)
    assert dots_from_1_to(store, "9") is None

    finish(Match(GAME, store, copy))
    put_away(store)
    assert dots_from_1_to(store, "9") == 3


def test_a_board_is_packed_with_the_clock_at_1970(store, file, monkeypatch):
    boards.import_board(records_of(store), file)
    monkeypatch.setattr("time.time", lambda: 0.0)

    packed = boards.read_bundle(boards.export_bundle(records_of(store), "Mine"), "Mine.zip")

    assert (packed.board.name, len(packed.photos)) == ("Bilbo’s box", 1)


def test_a_short_file_keeps_its_accents():
    board = boards.check_file(INPUTS / "small-utf8-board.toml").board

    assert (board.name, board.map(1).locations["1"].name) == ("Gâté", "À l’aube")


@pytest.mark.parametrize("in_the_text", ["NFC", "NFD"])
@pytest.mark.parametrize("on_the_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("folder", [None, "Box/", "Box\\"])
def test_a_photo_is_found_however_its_name_is_stored(store, file, in_the_text, on_the_disk, folder):
    text = WITH_A_PHOTO.replace("Shire", normalize(in_the_text, "Comté"))
    name, png = normalize(on_the_disk, "Comté.png"), file.with_name("Shire.png")
    path = file.with_name(normalize(on_the_disk, "Forêt.zip" if folder else "Forêt.toml"))
    if folder:
        files = {f"{folder}a.toml": text, folder + name: png.read_bytes()}
        path.write_bytes(zipped(files | {"__MACOSX/Box/a.toml": "", f"Old/{name}": "?"}))
    else:
        path.write_text(text, encoding="utf-8")
        png.rename(png.with_name(name))

    assert boards.import_board(records_of(store), path) == "Forêt"
    assert colour_of(store, "Forêt") == (0, 1, 0)


def test_ink_on_a_clear_ground_lies_on_white():
    picture = read_photo((INPUTS / "ink-on-clear.png").read_bytes())

    assert sorted(picture.getcolors()) == [(692, (0, 0, 0)), (119_308, (255, 255, 255))]


def test_a_16_bit_scan_keeps_its_greys():
    picture = read_photo((INPUTS / "scan-16-bit.png").read_bytes())

    assert picture.getextrema() == ((15_420 // 257, 43_690 // 257),) * 3


@pytest.mark.parametrize(
    ("mode", "ground", "ink", "saving", "greys"),
    [
        ("LA", (0, 0), (60, 255), {}, (255, 60)),
        ("RGBA", (255, 255, 255, 0), (255, 255, 255, 255), {}, (0, 255)),
        ("RGBA", (0, 0, 0, 0), (60, 60, 60, 255), {"format": "WEBP", "lossless": True}, (255, 60)),
        ("L", 0, 60, {"transparency": 0}, (255, 60)),
        ("RGB", (0, 0, 0), (60, 60, 60), {"transparency": (0, 0, 0)}, (255, 60)),
        ("P", (0, 0, 0), (60, 60, 60), {"transparency": 0}, (255, 60)),
        ("I;16", 300, 60 * 257, {"transparency": 300}, (255, 60)),
        ("I;16", 200 * 257, 60 * 257, {}, (200, 60)),
    ],
)
def test_a_large_drawing_shows_in_every_mode(mode, ground, ink, saving, greys):
    drawing = Image.new(mode, (6400, 400), ground)
    ImageDraw.Draw(drawing).rectangle((0, 0, 3200, 400), ink)
    drawing.save(file := BytesIO(), **{"format": "PNG", **saving})

    picture = read_photo(file.getvalue())

    assert [picture.getpixel((x, 9)) for x in (2900, 9)] == [(grey,) * 3 for grey in greys]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bundle.packed(WITH_A_PHOTO, {})[:-30], "cut short"),
        (lambda: zipped({"ringtable.db": b""}), "one .toml file"),
        (lambda: zipped({"a.toml": "#" * 1_000_001}), "1 MB"),
        (lambda: zipped({"a.toml": WITH_A_PHOTO}, zipfile.ZIP_BZIP2), "Deflate"),
        (lambda: bundle.packed(WITH_A_PHOTO, {"Shire.png": b"?"}), "Shire.png: This is not a"),
    ],
)
def test_a_bad_zip_names_its_fault_and_changes_nothing(store, tmp_path, home, make, cause):
    (path := tmp_path / "bad.zip").write_bytes(make())

    with pytest.raises(Refusal, match=cause):
        boards.import_board(records_of(store), path)
    assert not boards.all_names(records_of(store)) and not home.exists()
