import json

import pytest

from companion.common.errors import Refusal
from tests.games.tcg.library.importing import import_paths, library_of

CARDS = """title,subtitle,type,twilight,strength,vitality,site
Éloi,The Bold,Companion,2,6,3,
Marta,,Companion,1,4,2,
Bog Lurker,,Minion,3,8,2,4
"""
DECK = "2x Eloi, The Bold\nBog Lurker x3\n"


@pytest.fixture
def importing(store, tmp_path):
    def import_text(text, name="file.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return import_paths(library_of(store), tmp_path / name)

    return import_text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_cards_and_a_deck_are_kept_however_they_were_saved(store, importing, encoding):
    assert importing(CARDS.replace(",", ";"), encoding=encoding) == "3 cards were imported."
    importing(DECK, "Marsh.txt", encoding)

    deck = library_of(store).decks()["Marsh"]
    assert [(entry.card.title, entry.count) for entry in deck] == [("Éloi", 2), ("Bog Lurker", 3)]


def test_a_failed_import_names_its_line_and_changes_nothing(store, importing):
    importing(CARDS)
    before = library_of(store).cards()

    with pytest.raises(Refusal, match="Line 5"):
        importing(CARDS.replace(",6,", ",7,") + "Oops,,Minion,many,1,1,1\n")
    with pytest.raises(Refusal, match="Line 3"):
        importing(DECK + "1 Nobody\n")

    assert (library_of(store).cards(), library_of(store).decks()) == (before, {})


def test_the_command_imports_and_lists(ringtable, tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS, encoding="utf-8")

    assert ringtable("cards", "import", tmp_path / "cards.csv").returncode == 0
    assert len(json.loads(ringtable("cards", "list", "--json").stdout)["cards"]) == 3
    assert ringtable("cards", "import", tmp_path / "none.csv").returncode == 1


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize(("text", "count"), [("Éloi", 1), ("2 Éloi", 2), ("•Éloi x3\r\n", 3)])
def test_a_short_deck_list_keeps_its_accents(store, importing, encoding, text, count):
    importing(CARDS)
    importing(text, "Short.txt", encoding)

    deck = library_of(store).decks()["Short"]
    assert [(entry.card.title, entry.count) for entry in deck] == [("Éloi", count)]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark_is_refused_with_the_remedy(importing, encoding):
    with pytest.raises(Refusal, match="Save it as plain text, in UTF-8"):
        importing(CARDS, encoding=encoding)
