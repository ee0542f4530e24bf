"""What each released format stored still opens whole. A folder here is never changed or removed."""

import gzip
import json
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from companion.devices.orientation import TouchTurn
from companion.devices.settings import load_settings
from companion.devices.tags import Tag, TagBook
from companion.engine.catalogue import find_game
from companion.engine.memory import memory_of
from companion.engine.playout import MAX_ACTIONS
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.library.boards import export_board
from companion.games.hunt.library.drafts import open_draft
from companion.games.hunt.library.photos import photo
from companion.games.hunt.remembered import read_remembered
from companion.games.sauron.fame import hall_of_fame
from companion.kiosk import counts
from companion.kiosk.settings import load_kiosk_settings
from companion.kiosk.staff_pin import StaffPin
from companion.referee.archive import open_match
from companion.referee.game_records import GameRecords
from companion.saves.pins import pin_matches
from companion.saves.roster import known_names
from companion.saves.store import Store, open_store
from tests.games.tcg.library.importing import library_of
from tests.saves.importing import import_game

FORMAT_1 = Path(__file__).parent / "format-1"
ZIPS = Path(__file__).parent / "format-1-zips"
"""Of `b02349f`: a lost Hunt, another in mid-play, and three locations tapped on a photo."""
GAMES = [
    pytest.param(index.parent, name, saved, id=f"{index.parent.name}-{name}")
    for index in sorted(Path(__file__).parent.glob("format-*/games.json"))
    for name, saved in json.loads(index.read_text()).items()
]


def unpacked(folder, name):
    return gzip.decompress((folder / f"{name}.gz").read_bytes())


def opened(folder, name, tmp_path):
    (tmp_path / name).write_bytes(unpacked(folder, name))
    store = Store(tmp_path / name)
    store.query("PRAGMA synchronous=OFF")
    assert not store.salvage
    return store


@pytest.mark.parametrize("source", ["database", "export"])
@pytest.mark.parametrize(("folder", "name", "saved"), GAMES)
def test_a_game_in_mid_play_opens_is_undone_and_is_finished(folder, name, saved, source, tmp_path):
    store, game_id = opened(folder, "ringtable.db", tmp_path), saved["id"]
    if source == "export":
        game_id = import_game(store, unpacked(folder, f"{name}.json").decode(), find_game)
    match, random = open_match(store, game_id, find_game, auto_roll=True), Random(1)
    assert (match.step, match.seat) == (saved["step"], saved["seat"])
    assert any([match.narrate(event) for event in match.events()])  # noqa: C419 (all are read)

    match.undo()
    while not match.result and match.step < MAX_ACTIONS:
        match.play(random.choice(match.actions()))
    assert match.result


def test_format_1_keeps_its_tags_boards_cards_and_settings(tmp_path):
    store = opened(FORMAT_1, "ringtable.db", tmp_path)
    settings, tags, library = load_settings(store), TagBook(store), library_of(store)

    assert (settings.language, settings.curtain_seconds, settings.volume) == ("fr", 60, 1)
    assert tags.find("04A1B2C3D4E5F6") == Tag("confrontation", "frodo")
    assert tags.regions("HUB") == {0: "shire"}
    assert parse_board(export_board(GameRecords(store, "hunt"), "fragments")).map(1).locations
    assert sorted(card.strength for card in library.cards().values()) == [2, 7, 9, 9]
    assert [entry.count for entry in library.decks()[library.deck_of(1)]] == [1, 3, 2]
    assert len(library.recent()) == 1
    assert read_remembered(memory_of(store, "hunt")) != read_remembered({})
    assert len(hall_of_fame(memory_of(store, "sauron"))) == 1
    assert open_match(store, 1, find_game).result
    assert pin_matches("1234", store.header(3).choices["pin-ringbearer"])


def test_format_1_keeps_the_kiosks_settings_pin_and_counts(tmp_path):
    store = opened(FORMAT_1, "kiosk.db", tmp_path)
    settings = load_kiosk_settings(store, "en")

    StaffPin(store, lambda: 0).check("481516")
    assert (settings.store_name, settings.hidden_games) == ("Mathom House", ("tcg",))
    assert (settings.rotation, settings.touch) == (90, TouchTurn(swaps=True, flips_y=True))
    (day,) = map(date.fromisoformat, store.names("counts"))
    assert counts.by_period(store, day, 1, 1) == {day: {("hunt", "started"): 1}}


def test_a_game_that_was_saved_with_no_tokens_gets_those_that_are_enrolled(table):
    table.store.write("tags", "04A1B2C3D4E5F6", Tag("hunt", "ringbearer"))

    table.open("hunt", lock="token")

    assert table.referee.player("ringbearer").has_token("04A1B2C3D4E5F6")


def test_a_released_backup_keeps_its_games_people_results_draft_and_photo(ringtable):
    assert ringtable("restore", ZIPS / "backup.zip").returncode == 0

    (play,) = json.loads(ringtable("results", "--json").stdout)["plays"]
    assert play["players"] == [
        {"name": "Ada", "seat": "ringbearer", "won": False},
        {"name": "Ben, Chloe", "seat": "ringwraiths", "won": True},
    ]
    resumed = json.loads(ringtable("play", "--resume", "--json").stdout)
    assert (resumed["step"], resumed["views"]["ringbearer"]["journal"]) == (8, ["1", "."])
    with closing(open_store()) as store:
        records = GameRecords(store, "hunt")
        sheet = open_draft(records, "My board").sheet(1)
        assert known_names(store) == ["Ada", "Ben, Chloe"]
        assert sheet.locations == ["1", "2", "3"]
        with ZipFile(ZIPS / "board.zip") as packed:
            assert photo(records, sheet.photo) == packed.read(sheet.photo)


def test_a_released_boards_zip_keeps_its_places_and_photo(ringtable):
    assert ringtable("board", "import", ZIPS / "board.zip").returncode == 0

    with closing(open_store()) as store:
        records = GameRecords(store, "hunt")
        chart = parse_board(export_board(records, "board")).map(1)
        assert list(chart.locations) == ["1", "2", "3"] and photo(records, chart.photo)
