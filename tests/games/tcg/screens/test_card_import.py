"""Importing and deleting cards by touch."""

from threading import Semaphore

import pytest

from companion.engine.catalogue import find_game
from companion.games.tcg.cards.card import Card
from companion.games.tcg.library import card_import
from companion.referee.match import Match
from tests.games.tcg.library.importing import import_paths, library_of
from tests.games.tcg.library.test_community_files import SET, SHEET
from tests.waiting import wait_until


@pytest.fixture
def stick(table, tmp_path, mocker):
    folder = tmp_path / "stick" / "official"
    for number in range(3):
        (folder / f"set{number}").mkdir(parents=True)
        (folder / f"set{number}" / "cards.hjson").write_text(SET.replace("92_", f"8{number}_"))
    mocker.patch.object(table.shell.services.computer, "sticks", lambda: [folder.parent])
    return folder


def open_item(table, name):
    table.tap("game-tcg")
    if name not in table.controls:
        table.tap("more")
    table.tap(name)


def test_a_whole_folder_comes_in_within_six_taps_behind_a_progress_bar(table, stick, mocker):
    def read_slowly(text):
        assert files.acquire(timeout=60)
        return read_cards(text)

    files, read_cards = Semaphore(1), card_import.read_cards
    mocker.patch.object(card_import, "read_cards", read_slowly)
    open_item(table, "import")
    table.tap("file-official")
    table.finger.tap("whole-folder")
    wait_until(lambda: table.finger.wait(0.2) or table.sees("25%"))
    files.release(2)
    table.wait_for_the_job()

    assert table.sees("13 cards were imported") and table.finger.taps <= 6


@pytest.mark.parametrize(("answer", "kept"), [("next", 16), ("give-up", 0)])
def test_a_bad_row_is_named_and_the_player_chooses_what_follows(table, stick, answer, kept):
    (stick / "mine.csv").write_text(SHEET + "Oops,,Shadow,Minion,many,1,1,1,\n", encoding="utf-8")
    open_item(table, "import")
    table.tap("whole-folder")
    assert table.sees("mine.csv: Line 5")

    table.tap(answer)

    assert len(library_of(table.store).cards()) == kept


def test_a_card_is_found_by_name_and_deleted_after_a_question(table, stick):
    open_item(table, "import")
    table.tap("whole-folder")
    table.shell.run(table.shell.go_home)

    open_item(table, "delete")
    table.tap("one-card", "key-o", "key-d", "key-o", "next", "card-81_1")
    assert library_of(table.store).card("81_1")
    table.tap("confirm")

    assert not library_of(table.store).card("81_1") and library_of(table.store).card("82_1")


@pytest.fixture
def library(table, tmp_path):
    """It has `deck`, of one spear."""
    (tmp_path / "cards.csv").write_text(SHEET, encoding="utf-8")
    (tmp_path / "deck.txt").write_text("1x Reed Spear")
    import_paths(library_of(table.store), tmp_path / "cards.csv", tmp_path / "deck.txt")
    return library_of(table.store)


def import_spears(table, stick, count):
    (stick / "deck.txt").write_text(f"{count}x Reed Spear")
    open_item(table, "import")
    table.tap("whole-folder")


@pytest.mark.parametrize(
    ("answer", "kept"),
    [("replace", {"deck": 2}), ("next", {"deck": 1, "deck (2)": 2}), ("close", {"deck": 1})],
)
def test_another_list_with_a_decks_name_is_asked_about(table, stick, library, answer, kept):
    import_spears(table, stick, 2)
    assert table.sees("Another list is already called “deck”.")

    table.tap(answer)

    assert {name: deck[0].count for name, deck in library.decks().items()} == kept


def test_the_same_list_again_asks_nothing(table, stick, library):
    import_spears(table, stick, 1)

    assert table.sees("The deck “deck” has 1 card.") and list(library.decks()) == ["deck"]


def test_deleting_a_deck_says_that_a_saved_game_uses_it(table, library):
    Match.start(find_game("tcg"), table.store, {}, seed=1, choices={"deck-2": "deck"})
    open_item(table, "delete")
    table.tap("deck-deck")
    assert table.sees("1 unfinished game uses “deck”") and library.decks()

    table.tap("confirm")

    assert not library.decks()


@pytest.mark.parametrize(("answer", "kind"), [("confirm", "companion"), ("next", "possession")])
def test_a_new_card_asks_before_it_replaces_one_entered_meanwhile(table, library, answer, kind):
    open_item(table, "new-card")
    table.tap("key-o", "key-x", "next")
    library.add(Card("Ox", "possession", side="free"))
    table.tap("next")
    assert table.sees("Another card is called “Ox”.")

    table.tap(answer)

    assert library.card("ox").type == kind
