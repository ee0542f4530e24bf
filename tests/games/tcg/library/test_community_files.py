"""Card lists and decks in the shapes that the community publishes. Every card here is invented."""

import zipfile

import pytest
from openpyxl import Workbook

from companion.common.errors import Refusal
from companion.games.tcg.cards import rows
from companion.games.tcg.library import sources
from companion.games.tcg.library.card_import import CardImport
from tests.games.tcg.library.importing import import_paths, library_of

SET = """{
  92_1: { title: "Odo", subtitle: "Reluctant Porter", unique: true, culture: "Shire",
          type: "Companion", twilight: 0, strength: 3, vitality: 4 }
  92_2: { title: "Heron Ford", type: "Site", block: "King", site: 2, twilight: 2 }
  93_2: { title: "Heron Ford", type: "Site", block: "Shadows", twilight: 0 }
  92_3: { title: "Miller's Gate", type: "Site", block: "King", site: 1, twilight: 0 }
  92_4: { title: "Marsh Stalker", culture: "moria", type: "Minion", twilight: 4, strength: 9,
          vitality: 2, site: 4, gametext: "<b>Shadow:</b> It wades.<br>It waits." }
}"""
SHEET = """Title,Subtitle,Side,Type,Twilight,Strength,Vitality,Site,Keywords
•Éloi,Ford Warden,Free Peoples,Companion,3,7,3,,"Archer, Defender+1"
Marsh Stalker,,Shadow,Minion,4,9,2,4,"Damage+1, Fierce"
Reed Spear,,Free Peoples,Possession,1,2,,,
"""
LACKEY = [
    "Name|Set|Set #|Imagefile|Side|Culture|Type|Twilight|Strength|Vitality|Resistance|"
    "Signet/Site#|Unique|Rarity|Card#|Notes|Lore|Text",
    "Odo, Reluctant Porter|The Marshes|94|LOTR94001|Free Peoples|Shire|Companion - Hobbit|0|3|4|10|"
    'Gandalf|U|C|1||"Heavy, he said.|He carries things.',
    "Marsh Stalker|The Marshes|94|LOTR94002|Shadow|Isengard|Minion - Uruk-hai|4|9|2||4||C|2|||"
    "Damage +1. Fierce. It wades. An archer fears it.",
    "Marsh Stalker (F)|The Marshes|94|LOTR94F01|Shadow|Isengard|Minion|4|9|2||4||RF|1RF|||Fierce.",
    "Reed Spear|The Marshes|94|LOTR94003|Free Peoples|Shire|Possession - Hand Weapon|1|2|||||C|3|||"
    "Bearer must be a Hobbit. Bearer is damage +1. While it rains, bearer is an archer.",
    "Heron Ford|The Marshes|94|LOTR94004|Site|Site|Site|1||||3T||U|4|||River. Sanctuary.",
    "Old Mab, Eel Wife|The Marshes|94|LOTR94005|Free Peoples|Shire|Ally - Home 2T & 8T - Hobbit|"
    "1|2|2||2T, 8T|U|C|5|||She knows the way.",
    "Cold Mist|The Marshes|94|LOTR94006|Shadow|Wraith|Event|1||||||C|6|||Spell. Skirmish: Shiver.",
]


@pytest.fixture
def library(store):
    return library_of(store)


@pytest.fixture
def importing(library, tmp_path):
    def import_text(text, name="file.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return import_paths(library, tmp_path / name)

    return import_text


def deck(library, name):
    return [(entry.card.id or entry.card.title, entry.count) for entry in library.decks()[name]]


def with_effect(modifier, kind="modifier"):
    card = 'title: "Bow", culture: "Elven", type: "Possession", twilight: 1, target: "elf"'
    return f'{{91_4: {{{card}, effects: {{type: "{kind}", modifier: {{{modifier}}}}}}}}}'


@pytest.mark.parametrize(
    ("modifier", "archer", "damage"),
    [
        ('type: "addKeyword", filter: "bearer", keyword: "archer"', True, 0),
        ('type: "AddKeyword", filter: "bearer", keyword: "damage+1"', False, 1),
        ('type: "addKeyword", filter: "bearer", keyword: "damage", amount: 2', False, 2),
        ('type: "addKeyword", filter: "bearer", keyword: "archer", requires: {}', False, 0),
        ('type: "addKeyword", filter: "bearer,name(Odo)", keyword: "archer"', False, 0),
        ('type: "addKeyword", filter: "bearer", keyword: "damage", amount: {of: "x"}', False, 0),
    ],
)
def test_only_a_grant_with_no_condition_is_a_bearers_keyword(
    library, importing, modifier, archer, damage
):
    importing(with_effect(modifier))

    assert (library.card("91_4").archer, library.card("91_4").damage) == (archer, damage)


def test_a_culture_gives_the_side_and_the_text_is_kept_without_its_markup(library, importing):
    importing(SET)

    odo, stalker = library.card("92_1"), library.card("92_4")
    assert (odo.side, odo.culture, stalker.side, stalker.culture) == (
        "free",
        "Shire",
        "shadow",
        "Moria",
    )
    assert stalker.text == "Shadow: It wades.\nIt waits."


@pytest.mark.parametrize(
    ("written", "culture", "side"),
    [
        ("Naine", "Dwarven", "free"),
        ("Elfique", "Elven", "free"),
        ("Le Gondor", "Gondor", "free"),
        ("La Comté", "Shire", "free"),
        ("Pays de Dun", "Dunland", "shadow"),
        ("L'Isengard", "Isengard", "shadow"),
        ("La Moria", "Moria", "shadow"),
        ("Pillard", "Raider", "shadow"),
        ("Spectre de l'Anneau", "Wraith", "shadow"),
    ],
)
def test_the_french_rulebooks_cultures_give_the_side(library, importing, written, culture, side):
    importing(f"Identifiant;Titre;Culture;Type;Coût\n91_1;Arc;{written};Possession;1\n")

    assert (library.card("91_1").culture, library.card("91_1").side) == (culture, side)


def test_gollums_culture_has_both_sides_so_it_gives_none(importing):
    with pytest.raises(Refusal, match="needs a side"):
        importing('{91_1: {title: "Fish", culture: "Gollum", type: "Event", twilight: 1}}')


def test_a_follower_can_be_shadow(library, importing):
    importing('{91_3: {title: "Sly Steward", side: "Shadow", type: "Follower", twilight: 1}}')

    assert library.card("91_3").side == "shadow"


@pytest.mark.parametrize("form", ["as published", "no-break spaces", "all quoted"])
def test_a_lackey_list_is_taken_apart(library, importing, form):
    quoted = ['"' + row.replace('"', '""').replace("|", '"|"') + '"' for row in LACKEY]
    text = "\n".join(quoted if form == "all quoted" else LACKEY).replace("|", "\t")
    importing(text.replace(" ", "\xa0") if form == "no-break spaces" else text)

    odo, stalker, spear, ford, mab, mist = library.cards().values()
    assert (odo.id, odo.title, odo.subtitle, odo.unique, odo.site) == (
        "94_1",
        "Odo",
        "Reluctant Porter",
        True,
        0,
    )
    assert (stalker.damage, stalker.fierce, stalker.archer, stalker.site) == (1, True, False, 4)
    assert (spear.classes, spear.damage, spear.archer) == (("hand weapon",), 1, False)
    assert (ford.site, ford.block, ford.sanctuary, ford.unique) == (3, "towers", True, False)
    assert (mab.homes, mist.phases) == ((2, 8), ("skirmish",))


def test_a_list_from_the_wiki_has_its_own_headings_and_markup(library, importing):
    importing(
        "Id,Collectors Info,Title,Culture,Type,Class,Twilight Cost,Strength,Vitality,"
        "Minion Site Number,Site Number,Block,Text\n"
        "1,94C2,Marsh Stalker,Moria,Minion,,4,9,2,4,,,<keyword>Damage +1.</keyword><br>It wades.\n"
        "2,94C6,Cold Mist,Wraith,Event,Skirmish,1,,,,,,Shiver.\n"
        "3,94U4,Heron Ford,,Site,,1,,,,3,King Block,\n"
    )

    stalker, ford, mist = library.cards().values()
    assert (stalker.id, stalker.site, stalker.damage) == ("94_2", 4, 1)
    assert (mist.phases, mist.classes, ford.block) == (("skirmish",), (), "king")


@pytest.mark.parametrize(
    ("above", "sites", "meant"),
    [
        ("Format: King Standard", "Heron Ford", "92_2"),
        ("Format: Expanded", "Heron Ford", "93_2"),
        ("", "Miller's Gate\nHeron Ford", "92_2"),
        ("", "1. Miller's Gate\n2 Heron Ford", "92_2"),
    ],
)
def test_the_format_or_the_other_sites_settle_a_site_in_two_blocks(
    library, importing, above, sites, meant
):
    importing(SET)

    importing(f"Patrol\n{above}\nAdventure deck:\n{sites}\n")

    assert deck(library, "Patrol")[-1] == (meant, 1)


def test_a_deck_shared_from_gemp_or_a_forum_has_an_author_notes_and_markup(library, importing):
    importing(SET)

    told = importing(
        "Marsh patrol\nFormat: King Standard\nAuthor: Nobody\n"
        "[b]Ring-bearer:[/b] [url=cards/1]•Odo, Reluctant Porter[/url]\n"
        "[b]Shadow Draw Deck:[/b]\n3x Marsh Stalker (for the ford)\nNotes\nKeep 2 stalkers back.\n"
    )

    assert deck(library, "Marsh patrol") == [("92_1", 1), ("92_4", 3)]
    assert "Author" not in told


def test_one_file_holds_several_decks_and_a_reprint_is_its_original(library, importing):
    importing(SET)
    importing("# Promo cards\n0_7,92_1\n")

    importing(
        "[\n{\nname: Odo Starter\ntype: pack\nitems: [\n#Ring-bearer\n1x0_7\n3x92_4\n]\n}\n"
        "{\nname: Marsh Starter\ntype: pack\nitems: [\n1x92_3\n]\n}\n"
        "{\nname: A booster\ntype: booster\n}\n]"
    )

    assert list(library.decks()) == ["Marsh Starter", "Odo Starter"]
    assert deck(library, "Odo Starter") == [("92_1", 1), ("92_4", 3)]


def test_each_line_taken_for_a_title_is_reported_with_the_nearest_card(importing):
    importing(SHEET)

    told = importing("Eloy, Ford Warden\nMarsh Stalkr\nReed Speer\n3x Marsh Stalker\n")

    assert told.count("was taken for a title") == 3
    for name in ("Éloi, Ford Warden", "Marsh Stalker", "Reed Spear"):
        assert f"The nearest card is “{name}”" in told


def test_a_corrected_card_reaches_its_decks_and_a_replaced_deck_is_said(library, importing):
    importing(SHEET)
    assert "replaces" not in importing("3x Marsh Stalker\n", "Patrol.txt")

    assert "in decks too: Marsh Stalker." in importing(SHEET.replace("4,9,2", "4,11,2"))
    assert library.decks()["Patrol"][0].card.strength == 11


def test_folders_and_zips_are_searched_in_depth_and_decks_find_cards_of_the_same_import(
    library, tmp_path
):
    (tmp_path / "all" / "decks").mkdir(parents=True)
    (tmp_path / "all" / "decks" / "Patrol.pack").write_text("2x92_4\n1x Reed Spear\n")
    (tmp_path / "all" / "picture.png").write_bytes(b"\x89PNG")
    with zipfile.ZipFile(tmp_path / "all" / "sets.zip", "w") as archive:
        archive.writestr("cards/set92.hjson", SET)
        archive.writestr("__MACOSX/cards/._set92.hjson", b"\0\5\26\7")
    (tmp_path / "mine.csv").write_text(SHEET, encoding="utf-16")

    import_paths(library, tmp_path / "all", tmp_path / "mine.csv")

    assert len(library.cards()) == 8
    assert deck(library, "Patrol") == [("92_4", 2), ("Reed Spear", 1)]


def test_a_workbook_reads_as_its_csv_does(library, tmp_path):
    book = Workbook()
    book.active.append(["Title", "Type", "Twilight", "Strength", "Vitality", "Unique", "Keywords"])
    book.active.append(["Éloi", "Companion", 3, 7.0, 3, True, "Archer, Defender+1"])
    book.create_sheet("Empty")
    book.save(tmp_path / "cards.xlsx")

    assert import_paths(library, tmp_path / "cards.xlsx") == "1 card was imported."
    card = library.card("eloi")
    assert (card.strength, card.unique, card.archer, card.defender) == (7, True, True, 1)


def test_a_zip_that_is_cut_short_or_unpacks_too_far_is_refused(library, tmp_path, monkeypatch):
    with zipfile.ZipFile(path := tmp_path / "sets.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("set.hjson", SET + " " * 10_000)
    (tmp_path / "cut.zip").write_bytes(path.read_bytes()[:200])
    monkeypatch.setattr(sources, "MAX_ZIP_BYTES", 5000)

    with pytest.raises(Refusal, match="unpacks to more than 5,000"):
        import_paths(library, path)
    with pytest.raises(Refusal, match="cannot be unpacked"):
        import_paths(library, tmp_path / "cut.zip")


def test_a_zips_entry_with_no_name_is_passed_over(library, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "sets.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo(""), "")
        archive.writestr("mine.csv", SHEET)

    import_paths(library, path)

    assert len(library.cards()) == 3


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_that_could_unpack_without_bound_is_refused(library, tmp_path, method):
    with zipfile.ZipFile(path := tmp_path / "sets.zip", "w", method) as archive:
        archive.writestr("set.hjson", SET)

    with pytest.raises(Refusal, match="as Deflate"):
        import_paths(library, path)


@pytest.mark.parametrize("text", [SHEET, SET])
def test_a_file_of_too_many_rows_is_refused(library, tmp_path, monkeypatch, text):
    (path := tmp_path / "cards.txt").write_text(text, encoding="utf-8")
    monkeypatch.setattr(rows, "MAX_ROWS", 2)

    with pytest.raises(Refusal, match="at most 2 rows"):
        import_paths(library, path)


def test_progress_rises_and_nothing_is_kept_until_asked(library, tmp_path):
    for number in range(3):
        (tmp_path / f"{number}.csv").write_text(SHEET, encoding="utf-8")

    CardImport(library, [tmp_path]).read((shares := []).append)

    assert shares == sorted(set(shares)) and len(shares) == 3 and not library.cards()


def test_skip_bad_imports_the_rest_and_names_what_it_left_out(ringtable, tmp_path):
    (tmp_path / "good.hjson").write_text(SET)
    (tmp_path / "bad.csv").write_text(SHEET + "Oops,,Shadow,Minion,many,1,1,1,\n", encoding="utf-8")
    command = ("cards", "import", tmp_path / "good.hjson", tmp_path / "bad.csv")
    assert ringtable(*command).returncode == 1
    assert ringtable("cards", "list").stdout == ""

    done = ringtable(*command, "--skip-bad")

    assert "8 cards were imported." in done.stdout and "Left out: bad.csv: Line 5" in done.stdout
    assert ringtable("cards", "delete", "92C4").stdout == "1 card is deleted.\n"
    assert len(ringtable("cards", "list").stdout.splitlines()) == 7


def test_a_deleted_deck_leaves_its_seat_and_a_deleted_card_stays_in_its_decks(library, importing):
    importing(SHEET)
    for name in ("One", "Two"):
        importing("3x Marsh Stalker\n", f"{name}.txt")
    library.choose_deck(1, "One")

    library.delete_deck("One")
    library.delete_cards(["marsh stalker"])

    assert (library.deck_of(1), list(library.decks())) == ("", ["Two"])
    assert deck(library, "Two") == [("Marsh Stalker", 3)] and not library.card("marsh stalker")
