"""The oddities of set files, spreadsheets and deck lists. Every card is invented."""

import pytest

from companion.games.tcg.cards.card_files import file_kind, read_cards
from tests.games.tcg.library.test_files import CARDS, FORD, FRENCH, HJSON, SPEAR, copies, problems

MINION = ("type: Minion", "strength: 5", "vitality: 2")
ITEM = ("type: Possession", "side: Free Peoples")
ALLY = ("type: Ally", "strength: 2", "vitality: 2")


def set_with(*lines):
    entry = "\n".join(("90_9: {", "title: Oddity", *lines, "}", "}"))
    return read_cards(HJSON.rstrip().removesuffix("}") + entry)


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        (MINION, "site", 0),
        (("type: Minion", "vitality: 2", "site: 4"), "strength", 0),
        ((*MINION, "twilight: null"), "twilight", 0),
        ((*MINION, "unique: 2"), "unique", False),
        ((*MINION, "keywords: Damage"), "damage", 1),
        ((*MINION, "keywords: [", "Ambush", "Toil 2", "]"), "ambush", 1),
        ((*MINION, "keywords: Ambush X"), "ambush", 0),
        ((*MINION, "keyword: fierce", "keywords: Lurker"), "fierce", True),
        ((*MINION, 'lore: "A\ttab"'), "strength", 5),
        (("type: Site", "block: Shadows", "twilight: 2"), "site", 0),
        (("type: Site", "site: 4K"), "site", 4),
        (("type: Site", "site: 4F"), "site", 4),
        ((*ALLY, "allyHome: [", "3T ", " 6T", "]"), "homes", (3, 6)),
        (ALLY, "homes", ()),
        ((*ITEM, "possession: hand weapon"), "classes", ("hand weapon",)),
        ((*ITEM, "itemclass: Classless"), "classes", ()),
        ((*ITEM, "target: culture(reed),man"), "needs_bearer", True),
        ((*ITEM, "target: currentSite"), "needs_bearer", False),
        (ITEM, "needs_bearer", False),
    ],
)
def test_an_odd_card_is_read_with_the_rest_of_its_set(lines, field, value):
    read = set_with(*lines)

    assert (problems(read), read.cards[:-1]) == ([], CARDS)
    assert getattr(read.cards[-1], field) == value


@pytest.mark.parametrize("lines", [["type: Map"], ["type: Omen", 'cardInfo: {collInfo: "90R9"}']])
def test_a_card_of_an_untracked_type_is_skipped_and_named(lines):
    read = set_with(*lines)

    assert (read.cards, read.problems, read.skipped) == (CARDS, (), ("Oddity",))


def test_a_spreadsheet_s_map_is_skipped_too():
    read = read_cards(FRENCH + "90;9;Oddity;;;Map;;;;;;;\n")

    assert (read.cards, read.problems, read.skipped) == (CARDS, (), ("Oddity",))


@pytest.mark.parametrize("comment", ["# 90_1: {\n# }", "/* 90_1: {\n} */"])
def test_a_bad_card_is_not_blamed_on_its_commented_out_version(comment):
    read = read_cards(f"{{\n{comment}\n90_1: {{\ntitle: Husk\ntype: Minion\n}}\n}}")

    assert problems(read) == ["Line 4: Vitality: a value is needed."]


@pytest.mark.parametrize("cells", ["90.0;1.0;", "90,00;1,00;", "9.0E+01;1;", "\uff190;\uff11;"])
def test_a_set_and_number_survive_a_spreadsheet_s_number_formats(cells):
    assert read_cards(FRENCH.replace("90;1;", cells)).cards == CARDS


def test_a_terminal_s_colour_codes_are_not_text():
    text = f"\x1b[32m{HJSON}\x1b[0m"

    assert (file_kind(text), read_cards(text).cards) == ("hjson", CARDS)


def test_a_deck_list_may_number_its_sites_and_count_its_cards():
    text = "Site 3T: Ford\nDraw deck: 2 cards\n2x Spear\nTotal: 3\n"

    assert copies(text) == [(FORD, 1), (SPEAR, 2)]
