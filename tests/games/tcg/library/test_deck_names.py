"""No deck is lost to an import, a deletion or another process."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.engine.catalogue import find_game
from companion.games.tcg.library.card_import import CardImport
from companion.games.tcg.screens.decks import Decks
from companion.referee.match import Match
from companion.saves.store import Store, open_store
from tests.games.tcg.library.importing import import_paths, library_of
from tests.games.tcg.library.test_community_files import SHEET


@pytest.fixture
def store():
    """The one that the command opens."""
    with closing(open_store()) as opened:
        yield opened


@pytest.fixture
def library(store, tmp_path, spears):
    """It has `deck`, of one spear."""
    (tmp_path / "cards.csv").write_text(SHEET, encoding="utf-8")
    import_paths(library_of(store), tmp_path / "cards.csv", spears(1))
    return library_of(store)


@pytest.fixture
def spears(tmp_path):
    def deck_file(count, name="deck"):
        (tmp_path / str(count)).mkdir(exist_ok=True)
        (path := tmp_path / str(count) / f"{name}.txt").write_text(f"{count}x Reed Spear\n")
        return path

    return deck_file


@pytest.fixture
def elsewhere(store):
    with closing(Store(store.path)) as other:
        yield library_of(other)


def sizes(library):
    return {name: sum(entry.count for entry in deck) for name, deck in library.decks().items()}


def read(library, *paths):
    job = CardImport(library, paths)
    job.read()
    return job


def start_game(store, choices):
    return Match.start(find_game("tcg"), store, {}, seed=1, choices=choices)


def on_a_terminal(typed, *arguments):
    """Returns the exit status, and what was shown."""
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, typed)
    command = [sys.executable, "-m", "companion", "cards", *map(str, arguments)]
    done = subprocess.run(command, stdin=terminal, stdout=terminal, stderr=terminal, timeout=60)
    shown = os.read(keyboard, 65536).decode()
    os.close(keyboard)
    os.close(terminal)
    return done.returncode, shown


def test_both_lists_are_kept_and_neither_is_asked_about_again(library, spears):
    assert "so this one is “deck (2)”" in import_paths(library, spears(2))

    for count in (1, 2):
        job = read(library, spears(count))
        assert job.taken_names() == []
        job.keep()
    assert sizes(library) == {"deck": 1, "deck (2)": 2}


@pytest.mark.parametrize(
    ("counts", "kept"),
    [((2, 3), {"deck": 2, "deck (2)": 3}), ((2, 1, 2), {"deck": 1, "deck (2)": 2})],
)
def test_lists_of_one_import_never_replace_each_other(library, spears, counts, kept):
    job = read(library, *map(spears, counts))

    job.keep(replacing=job.taken_names())

    assert sizes(library) == kept


def test_a_number_never_takes_another_lists_own_name(library, spears):
    import_paths(library, spears(2), spears(3, "deck (2)"))

    assert sizes(library) == {"deck": 1, "deck (2)": 3, "deck (3)": 2}


def test_a_deck_that_changed_since_the_question_is_neither_replaced_nor_deleted(
    library, elsewhere, spears
):
    mine, theirs = read(library, spears(2)), read(elsewhere, spears(3))
    asked = mine.taken_names()
    theirs.keep(theirs.taken_names())

    mine.keep(asked)
    with pytest.raises(Refusal, match="changed elsewhere"):
        library.delete_deck("deck", as_seen=asked[0].deck)

    assert sizes(library) == {"deck": 3, "deck (2)": 2}


def test_a_deck_takes_a_card_that_was_corrected_while_it_was_read(library, elsewhere, spears):
    job = read(library, spears(2, "Spears"))
    elsewhere.add(replace(elsewhere.card("reed spear"), strength=5))

    job.keep()

    assert library.decks()["Spears"][0].card.strength == 5


@pytest.mark.parametrize("choices", [{"deck-1": "deck"}, {}])
def test_a_game_keeps_a_deleted_deck_and_its_name_while_it_lasts(library, store, spears, choices):
    game = start_game(store, choices)
    library.choose_deck(1, "" if choices else "deck")

    assert library.delete_deck("deck") == 1
    import_paths(library, spears(2))

    assert sizes(library) == {"deck (2)": 2}
    assert [card.title for card in Decks(library, choices).of(1)] == ["Reed Spear"]
    store.delete_game(game.id)
    import_paths(library, spears(3))
    assert sizes(library) == {"deck": 3, "deck (2)": 2}


def test_a_script_keeps_both_unless_it_says_replace(library, ringtable, spears):
    done = ringtable("cards", "import", spears(2), typed="y\n")
    assert done.returncode == 0 and "so this one is “deck (2)”" in done.stdout

    assert "replaces the deck" in ringtable("cards", "import", spears(3), "--replace").stdout
    assert sizes(library) == {"deck": 3, "deck (2)": 2}


def test_a_script_deletes_a_deck_in_use_and_is_told(library, store, ringtable):
    start_game(store, {"deck-1": "deck", "deck-2": "deck"})

    done = ringtable("cards", "delete", "deck")

    assert done.returncode == 0 and "1 unfinished game keeps it" in done.stdout
    assert json.loads(ringtable("cards", "list", "--json").stdout)["decks"] == {}


@pytest.mark.parametrize(
    ("typed", "kept"), [(b"y\n", {"deck": 2}), (b"\n", {"deck": 1, "deck (2)": 2})]
)
def test_a_terminal_asks_before_replacing(library, spears, typed, kept):
    status, shown = on_a_terminal(typed, "import", spears(2))

    assert status == 0 and "Replace it?" in shown and sizes(library) == kept


@pytest.mark.parametrize(("typed", "status", "kept"), [(b"y\n", 0, {}), (b"\n", 1, {"deck": 1})])
def test_a_terminal_asks_before_deleting_a_deck_in_use(library, store, typed, status, kept):
    start_game(store, {"deck-1": "deck"})

    ended, shown = on_a_terminal(typed, "delete", "deck")

    assert (ended, sizes(library)) == (status, kept)
    assert "1 unfinished game uses" in shown and "Traceback" not in shown
