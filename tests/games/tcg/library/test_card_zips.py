"""Zips and workbooks of cards. Every card here is invented."""

import io
import unicodedata
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from companion.common.errors import Refusal
from companion.games.tcg.library import sources
from companion.games.tcg.library.card_import import CardImport
from tests.games.tcg.library.importing import import_paths, library_of
from tests.games.tcg.library.test_community_files import SHEET

SAMPLES = Path(__file__).parents[3] / "samples"
HEADER = ["Title", "Type", "Side", "Twilight", "Strength", "Price"]
SPEAR = ["Reed Spear", "Possession", "Shadow", 1, 2, 5]


@pytest.fixture
def library(store):
    return library_of(store)


@pytest.fixture
def saved(tmp_path):
    def save(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(**sheets):
    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_workbook_in_a_zip_is_read(library):
    assert import_paths(library, SAMPLES / "csv-and-xlsx.zip") == "3 cards were imported."


def test_a_zip_from_a_mac_keeps_its_accents(library):
    import_paths(library, SAMPLES / "zipped-on-a-mac.zip")

    assert list(library.decks()) == ["Forêt d’été"]


def test_a_macs_accents_are_composed_in_a_folder_too(library, saved, tmp_path):
    saved("cards.csv", SHEET.encode())
    saved(unicodedata.normalize("NFD", "Forêt.txt"), b"2x Reed Spear")
    saved(unicodedata.normalize("NFD", "Été.txt"), b"")

    assert "Été.txt" in import_paths(library, tmp_path)
    assert list(library.decks()) == ["Forêt"]


def test_zips_in_a_zip_and_backslashes_are_read(library, saved):
    inner = zipped({"decks\\Patrol.txt": "2x Reed Spear", "decks\\._Patrol.txt": b"\0\5"})

    import_paths(library, saved("all.zip", zipped({"a\\cards.csv": SHEET, "a\\more.zip": inner})))

    assert (len(library.cards()), list(library.decks())) == (3, ["Patrol"])


def test_a_subfolder_comes_last_in_a_zip_as_in_a_folder(library, saved):
    files = {"errata/cards.csv": SHEET.replace("4,9,2", "4,11,2"), "set.csv": SHEET}

    import_paths(library, saved("all.zip", zipped(files)))

    assert library.card("marsh stalker").strength == 11


def test_a_damaged_zip_in_a_zip_is_named_and_costs_only_itself(library, saved):
    cut = zipped({"more.csv": SHEET})[:60]
    job = CardImport(library, [saved("all.zip", zipped({"cards.csv": SHEET, "cut.zip": cut}))])
    job.read()
    job.keep()

    assert "all.zip/cut.zip cannot be unpacked" in job.faults[0] and len(library.cards()) == 3


def test_the_zips_in_a_zip_share_its_bound(library, saved, monkeypatch):
    monkeypatch.setattr(sources, "MAX_ZIP_BYTES", 5000)
    inner = zipped({"cards.csv": SHEET + "\n" * 3000})
    assert import_paths(library, saved("one.zip", zipped({"a.zip": inner})))

    with pytest.raises(Refusal, match=r"^two\.zip unpacks to more than 5,000"):
        import_paths(library, saved("two.zip", zipped({"a.zip": inner, "b.zip": inner})))


def test_zips_go_eight_deep(library, saved):
    data = zipped({"cards.csv": SHEET})
    for _level in range(7):
        data = zipped({"inner.zip": data})
    assert import_paths(library, saved("eight.zip", data)) == "3 cards were imported."

    with pytest.raises(Refusal, match="more than 8 deep"):
        import_paths(library, saved("nine.zip", zipped({"inner.zip": data})))


def test_a_sheet_of_notes_is_named_as_passed_over(library):
    assert import_paths(library, SAMPLES / "extra-sheet.xlsx") == (
        "3 cards were imported. Sheets passed over, with no card in them: extra-sheet.xlsx/Read me."
    )


def test_a_sheet_with_a_deck_is_read_and_one_with_unknown_cards_is_refused(library, saved):
    good = workbook(Cards=[HEADER, SPEAR], **{"Patrol v1.2": [[2, "Reed Spear"]]})
    import_paths(library, saved("good.xlsx", good))
    assert list(library.decks()) == ["Patrol v1.2"]

    with pytest.raises(Refusal, match="“Nobody” is not among"):
        import_paths(library, saved("bad.xlsx", workbook(A=[HEADER, SPEAR], B=[[2, "Nobody"]])))


def test_a_formula_with_no_stored_value_is_a_bad_row_unless_its_column_is_ignored(library, saved):
    rows = [HEADER, [*SPEAR[:5], "=2+3"], ["Axe", "Possession", "Shadow", 1, "=1+1", 5]]
    job = CardImport(library, [saved("cards.xlsx", workbook(Cards=rows))])
    job.read()
    job.keep()

    assert len(job.faults) == 1 and job.faults[0].startswith("Line 3: Cell E3 has a formula")
    assert list(library.cards()) == ["reed spear"]


@pytest.mark.parametrize(
    ("rows", "cell"), [([[*HEADER[:4], "=Z9"], SPEAR[:5]], "E1"), ([["=1+1", "Reed Spear"]], "A1")]
)
def test_such_a_formula_is_named_in_a_header_and_in_a_deck(library, saved, rows, cell):
    with pytest.raises(Refusal, match=f"Cell {cell} has a formula"):
        import_paths(library, saved("cards.xlsx", workbook(Cards=rows)))


@pytest.mark.parametrize(
    ("cell", "strength"),
    [('<c r="E2"><f>1+1</f><v>2</v></c>', 2), ('<c r="E2" t="str"><f>""</f><v></v></c>', 0)],
)
def test_a_formulas_stored_value_counts_even_when_it_is_empty(library, saved, cell, strength):
    with zipfile.ZipFile(io.BytesIO(workbook(Cards=[HEADER[:5], SPEAR[:4]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    sheet, end = "xl/worksheets/sheet1.xml", b"</row></sheetData>"
    assert end in parts[sheet]
    parts[sheet] = parts[sheet].replace(end, cell.encode() + end)

    import_paths(library, saved("cards.xlsx", zipped(parts)))

    assert library.card("reed spear").strength == strength
