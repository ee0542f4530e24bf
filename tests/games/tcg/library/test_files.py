"""Card files, deck lists and search. Every card is invented."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.files import decode_text
from companion.games.tcg.cards.card import Card, card_id, fold
from companion.games.tcg.cards.card_files import MAX_CARDS, MAX_PROBLEMS, file_kind, read_cards
from companion.games.tcg.cards.deck_matching import match_deck
from companion.games.tcg.cards.decks import read_deck
from companion.games.tcg.cards.search import CardIndex, Pile

ELOI = Card(
    "Éloi",
    "companion",
    "Ford Warden",
    "90_1",
    "free",
    unique=True,
    twilight=3,
    strength=7,
    vitality=3,
    defender=1,
    archer=True,
)
STALKER = Card(
    "Marsh Stalker",
    "minion",
    id="90_2",
    side="shadow",
    twilight=4,
    strength=9,
    vitality=2,
    site=4,
    damage=1,
    ambush=2,
    fierce=True,
)
SPEAR = Card(
    "Spear", "possession", id="90_3", side="free", twilight=1, strength=2, classes=("hand weapon",)
)
FORD = Card("Ford", "site", id="90_4", twilight=2, site=3, direction="left", sanctuary=True)
MAELLE = Card("Maëlle", "ally", id="90_5", side="free", strength=3, vitality=2, homes=(3,))
CARDS = (ELOI, STALKER, SPEAR, FORD, MAELLE)

ENGLISH = """\
id,title,subtitle,unique,side,type,twilight,strength,vitality,site,direction,itemclass,keywords
90_1,Éloi,Ford Warden,true,Free Peoples,Companion,3,7,3,,,,"Archer, Defender+1"
90C2,Marsh Stalker,,false,Shadow,Minion,4,9,2,4,,,"Damage+1, Fierce, Tracker, Ambush 2"
LOTR90003,Spear,,false,Free Peoples,Possession,1,+2,,,,Hand weapon,
90_4,Ford,,false,,Site,2,,,3,Left,,Sanctuary
90_5,Maëlle,,,,Ally,0,3,2,3,,,
"""
FRENCH = """\
Série;Numéro;Titre;Sous-titre;Camp;Type;Coût;Force;Vitalité;Site;Flèche;Classe;Mots-clés
90;1;•Éloi;Ford Warden;Peuples Libres;Compagnon;3;7,0;3;;;;Archer, Défenseur +1
90;2;Marsh Stalker;;Ombre;Séide;4;9;2;4;;;Dégâts +1. Acharné. Embuscade 2.
90;3;Spear;;Peuples Libres;Possession;1;2;-;;;Arme de mêlée;
90;4;Ford;;;Site;2;;;3;Gauche;;Sanctuaire
90;5;Maëlle;;;Allié;0;3;2;3;;;
"""
HJSON = """\
// An invented set
{
  90_1: {
    cardInfo: { collInfo: "90R1" }
    title: Éloi
    subtitle: Ford Warden
    unique: true
    side: Free Peoples
    type: Companion
    twilight: 3
    strength: 7
    vitality: 3
    keywords: [
      Archer
      Defender+1
    ]
    effects: [{ type: "modifier", title: "ignored" }]
  }
  90_2: {
    title: Marsh Stalker
    type: Minion
    twilight: 4, strength: 9, vitality: 2, site: 4
    keywords: ["Damage+1", "Fierce", "Ambush 2"]
  }
  90_3: {
    title: Spear
    side: Free Peoples
    type: Possession
    twilight: 1, strength: 2
    itemclass: Hand weapon
  }
  90_4: {
    title: Ford
    type: Site
    twilight: 2, site: 3
    direction: Left
    keywords: Sanctuary
  }
  90_5: {
    title: Maëlle
    type: Ally
    twilight: 0, strength: 3, vitality: 2
    allyHome: towers,3
  }
}
"""
DECK = """\
Ring-bearer: •Éloi, Ford Warden
Adventure deck:
Ford

Draw deck (6):
3x Marsh Stalker
2 Spear
Maëlle x1
"""
COPIES = [(ELOI, 1), (FORD, 1), (STALKER, 3), (SPEAR, 2), (MAELLE, 1)]
NO_ACCENTS = str.maketrans("Ééèêëâû", "Eeeeeau")
SAVED = {
    "as it is": lambda text: text.encode(),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "empty rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "lower case": lambda text: text.lower().encode(),
    "no accents": lambda text: text.translate(NO_ACCENTS).encode(),
}
SHEETS = SAVED | {
    "upper case": lambda text: text.upper().encode(),
    "title row": lambda text: f"My cards, 2026;;\n;;\n{text}".encode(),
    "tabs": lambda text: text.replace(";", "\t").encode(),
}


def plain(cards):
    return [replace(c, title=fold(c.title), subtitle=fold(c.subtitle)) for c in cards]


def problems(read):
    return [str(problem) for problem in read.problems]


def copies(text, library=CARDS):
    deck = match_deck(read_deck(text), library)
    assert problems(deck) == []
    return [(entry.card, entry.count) for entry in deck.cards]


@pytest.mark.parametrize(("text", "kind"), [(ENGLISH, "csv"), (FRENCH, "csv"), (HJSON, "hjson")])
def test_each_format_gives_the_same_cards(text, kind):
    read = read_cards(text)

    assert (file_kind(text), read.cards, read.problems) == (kind, CARDS, ())


@pytest.mark.parametrize(
    ("text", "way"),
    [*((text, way) for text in (ENGLISH, FRENCH) for way in SHEETS), *((HJSON, w) for w in SAVED)],
    ids=lambda value: value[:10],
)
def test_a_card_file_reads_alike_however_it_was_saved(text, way):
    read = read_cards(decode_text(SHEETS[way](text)))

    assert (plain(read.cards), read.problems) == (plain(CARDS), ())


@pytest.mark.parametrize("way", SHEETS)
def test_a_deck_list_reads_alike_however_it_was_saved(way):
    text = decode_text(SHEETS[way](DECK))

    assert (file_kind(text), copies(text)) == ("deck", COPIES)


@pytest.mark.parametrize(
    "line",
    [
        "2x Spear",
        "2 x Spear",
        "2×Spear",
        "Spear (2)",
        "2;Spear;;",
        '"Spear",2',
        "2x 90C3",
        "- 2 Spear",
    ],
)
def test_a_count_may_be_written_many_ways(line):
    assert copies(line) == [(SPEAR, 2)]


def test_three_spellings_of_a_number_are_one_card():
    assert {card_id(text) for text in ("4_12", "4C12", "LOTR04012")} == {"4_12"}


def test_a_stored_card_keeps_its_form():
    stored = b'{"title":"Ford","type":"site","id":"90_4","twilight":2,"site":3,'
    stored += b'"direction":"left","sanctuary":true}'

    assert (msgspec.json.encode(FORD), msgspec.json.decode(stored, type=Card)) == (stored, FORD)


def test_each_bad_row_is_reported_by_its_line():
    text = (
        "My cards\n\ntitle,type,twilight,strength,vitality,site\n"
        '"Two\nlines",Minion,1,1,1,1\nA,Dragon,1\nB,Minion,1,1.5,1,1\nC,Minion,,1,1,1\n'
        "D,Minion,1,1,0,1\n,Minion,1,1,1,1\nE,Minion,1,1,1,1,1\nTwo lines,Minion,2,1,1,1\n"
    )

    assert problems(read_cards(text)) == [
        "Line 6: Type: “Dragon” is not understood.",
        "Line 7: Strength: “1.5” is not understood.",
        "Line 8: Twilight cost: a value is needed.",
        "Line 9: Vitality: 0 is not from 1 to 99.",
        "Line 10: The card has no title.",
        "Line 11: The row has more cells than the header. Quote any list in a cell.",
        "Line 12: two lines is on line 4 too, with other values.",
    ]


def test_an_open_quotation_mark_does_not_swallow_cards_silently():
    text = 'type,twilight,side,title\nEvent,1,Shadow,"Gloom\nEvent,1,Shadow,Dusk\n'

    assert problems(read_cards(text)) == ["Line 2: A quotation mark is not closed."]


def test_a_missing_column_is_a_problem_and_an_unknown_one_is_named():
    read = read_cards("title,type,twilihgt\nFord,Site,2\n")

    assert problems(read) == ["Line 1: The column “Twilight cost” is missing."]
    assert read.ignored_columns == ("twilihgt",)


def test_hjson_problems_have_their_lines_too():
    assert problems(read_cards(HJSON.replace("Minion", "Dragon"))) == [
        "Line 19: Type: “Dragon” is not understood."
    ]
    assert read_cards(HJSON.replace("title: Spear", "title Spear")).problems[0].line == 26


def test_four_thousand_cards_are_read_and_the_limits_hold():
    def sheet(count, kind="Site"):
        return "title,type,twilight\n" + "".join(f"Place {n},{kind},1\n" for n in range(count))

    cards = read_cards(sheet(4000)).cards
    assert [card.title for card in CardIndex.of(cards).search("place 3999")] == ["Place 3999"]
    assert len(read_cards(sheet(500, "Dragon")).problems) == MAX_PROBLEMS + 1
    with pytest.raises(Refusal, match="at most 20,000 cards"):
        read_cards(sheet(MAX_CARDS + 1))


def test_a_deck_s_unknown_and_ambiguous_cards_are_reported_by_line():
    older = replace(ELOI, subtitle="Retired", id="90_9")
    library = (*CARDS, older, replace(SPEAR, id="91_3"))
    text = "Marsh deck\n2 Spear\n1 Eloi\n1 Spoon\n0 Ford\nÉloi (90R9)\nspear\n"

    deck = match_deck(read_deck(text), library)

    assert deck.title == "Marsh deck"
    assert [(entry.card, entry.count) for entry in deck.cards] == [(SPEAR, 3), (older, 1)]
    assert [problem.line for problem in deck.problems] == [3, 4, 5]
    assert "Éloi, Ford Warden (90_1); Éloi, Retired (90_9)" in deck.problems[0].reason


def test_search_ignores_case_and_accents_and_puts_beginnings_first():
    index = CardIndex.of(CARDS)

    assert index.search("ELO") == [ELOI]
    assert index.search("ford") == [FORD, ELOI]
    assert index.search("stal mar") == index.search("alk") == index.search("90c2") == [STALKER]
    assert index.within(Pile(types=("ally",))).search("ma") == [MAELLE]
    assert index.search("")[:2] == [ELOI, FORD]


@given(
    st.sampled_from([ENGLISH, FRENCH, HJSON, DECK]),
    st.integers(0, 900),
    st.integers(0, 900),
    st.text("\"'{}[]:,;\n\r\t/*#x-1e9•\0", max_size=6),
)
def test_a_damaged_file_gives_problems_or_a_refusal_and_nothing_worse(text, cut, lost, noise):
    text = text[: cut % len(text)] + noise + text[cut % len(text) + lost :]
    try:
        read = match_deck(read_deck(text), CARDS) if file_kind(text) == "deck" else read_cards(text)
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert read.cards or read.problems
        assert all(problem.line >= 1 for problem in read.problems)
