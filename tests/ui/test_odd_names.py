"""Whatever people call things stays text: on screen, in SQL, and in exports."""

import csv
import json

import pytest

from companion.common.errors import Refusal
from companion.engine.catalogue import find_game
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.library.boards import export_board, import_board
from companion.referee.archive import export_game, open_match
from companion.referee.game_records import GameRecords
from companion.saves.store import Store
from tests.games.tcg.library.importing import import_paths, library_of
from tests.saves.importing import import_game
from tests.ui.kiosk import Kiosk

pytestmark = pytest.mark.usefixtures("painting")
SHORT = ["[size=small]Orc[/b]", "Rob\"); DROP TABLE games;-- '", "Troll 🧌 {n} %s \\ <b>", "=1+1"]
LONG = "W" * 500


def import_card(store, folder, title):
    with (path := folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [
            ("title", "type", "twilight", "strength", "vitality"),
            (title, "companion", 1, 3, 4),
        ]
        csv.writer(file).writerows(rows)
    import_paths(library_of(store), path)


@pytest.mark.parametrize("name", SHORT)
def test_a_cards_title_is_picked_played_logged_and_exported(table, tmp_path, name):
    import_card(table.store, tmp_path, name)
    table.open("tcg", "first 1", options={"depth": "full"})

    table.tap("play", "search")
    for letter in name.strip("[=")[:1].lower():
        table.type_by_hand(letter)
    table.tap(next(control for control in table.controls if control.startswith("pick-")))
    table.tap("back", "menu", "log")
    assert table.sees(name)

    elsewhere = Store(None)
    copy = import_game(elsewhere, export_game(table.store, table.match.id, reveal=True), find_game)
    assert open_match(elsewhere, copy, find_game).view().cards[0].card.title == name


def test_a_name_past_its_limit_is_refused_with_its_place(store, tmp_path):
    with pytest.raises(Refusal, match=r"(?i)line 2.*80"):
        import_card(store, tmp_path, LONG)

    (path := tmp_path / "board.toml").write_text(f'name = "{LONG}"')
    with pytest.raises(Refusal, match=r"In name.*60"):
        import_board(GameRecords(store, "hunt"), path)


@pytest.mark.parametrize("name", [*SHORT, LONG[:60]], ids=range(5))
def test_a_boards_names_are_kept_drawn_and_exported(table, tmp_path, name):
    text, quoted = (
        export_board(GameRecords(table.store, "hunt"), "practice"),
        json.dumps(name, ensure_ascii=False),
    )
    text = text.replace('"Practice board"', quoted).replace('"Thistledown"', quoted)
    (path := tmp_path / "[b] it's 🧌.toml").write_text(text, encoding="utf-8")

    kept = import_board(GameRecords(table.store, "hunt"), path)
    table.tap("game-hunt", "more", "boards", f"draw-{kept}")

    assert table.sees(kept) and table.sees("Save a picture")
    assert parse_board(export_board(GameRecords(table.store, "hunt"), kept)).name == name


@pytest.mark.parametrize("name", [*SHORT, LONG], ids=range(5))
def test_a_stores_text_is_shown_as_typed(window, store, tmp_path, name):
    kiosk = Kiosk(window, store, tmp_path)
    kiosk.start_painting()
    kiosk.records.change(store_name=name, message=name, link=name[:160])

    kiosk.tap("game-tcg", "leave")
    assert kiosk.texts.count(name) == 2
    kiosk.tap("next")
    kiosk.unlock()
    kiosk.tap("text", "message")
    assert kiosk.sees(name[-20:])
    kiosk.close()
