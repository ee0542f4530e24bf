"""Files are known by their fields. Every card here is invented."""

import pytest

from companion.games.tcg.cards.card_files import read_cards
from companion.games.tcg.cards.deck_building import building_faults
from companion.games.tcg.cards.deck_matching import match_deck
from companion.games.tcg.cards.decks import read_deck
from companion.games.tcg.cards.objects import decks_in

CARDS = """Id,Title,Subtitle,Type,Side,Twilight,Strength,Vitality,Site
90_1,Wilmot,Weir Keeper,Companion,Free Peoples,2,5,3,
90_2,Fen Prowler,,Minion,Shadow,3,7,2,4
90_3,Otter Steps,,Site,,,,,1
"""
TABLE = """Card Number ,Card Title,Tag,Side,Type,Site #
90001,"Wilmot| Weir Keeper",LOTR-EN90001,Free,RingBearer,
90003,Otter Steps,LOTR-EN90003,Site,Site,1
90002,Fen Prowler,LOTR-EN90002,Shadow,Minion,
90002,Fen Prowler,LOTR-EN90002,Shadow,Minion,
"""
FORUM = """Shadow (2)
Fen Prowler x2
Free Peoples (1)
Wilmot, Weir Keeper x1 (starting)
Adventure Path
Otter Steps
"""
ARRAY = """[{"Name": "Fen Prowler", "Type": "Minion", "Twilight": "03", "Strength": "07",
"Vitality": "2", "Signet/Site#": "4", "Text": "Fierce."}]"""


def test_a_json_array_is_a_card_list():
    (card,) = read_cards(ARRAY).cards
    assert (card.type, card.fierce, card.twilight, card.site) == ("minion", True, 3, 4)


def test_a_minion_with_no_site_number_comes_in():
    (card,) = read_cards("Title,Type,Cost,Strength,Vitality\nImp,Minion,1,2,1").cards
    assert card.lacks_a_site


@pytest.mark.parametrize("text", [TABLE, FORUM])
def test_each_is_a_deck_of_four_and_its_faults_are_listed(text):
    deck = match_deck(read_deck(text), read_cards(CARDS).cards)
    assert (sum(entry.count for entry in deck.cards), deck.problems) == (4, ())
    assert "Sites: 1, and exactly 9 are needed." in building_faults(deck.cards)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('[{"name": "Fen Prowler", "quantity": 3}, {"id": "90_1", "quantity": 1}]', ""),
        ('{"name": "Fens", "cards": [{"id": "90_2", "count": 3}, {"id": "90_1"}]}', "Fens"),
    ],
)
def test_json_that_names_cards_without_their_numbers_is_a_deck(text, name):
    deck = match_deck(read_deck(decks_in(text)[name]), read_cards(CARDS).cards)
    assert {entry.card.title: entry.count for entry in deck.cards} == {
        "Fen Prowler": 3,
        "Wilmot": 1,
    }


@pytest.mark.parametrize(("home", "block"), [("3T", "towers"), ("3F", "fellowship"), ("3", "")])
def test_the_letter_after_an_allys_home_is_its_block(home, block):
    (card,) = read_cards(f"Title,Type,Cost,Strength,Vitality,Home\nHost,Ally,1,2,2,{home}").cards
    assert (card.homes, card.block) == ((3,), block)
