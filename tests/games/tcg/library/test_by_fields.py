"""Files are known by their fields. Every card here is invented."""

import pytest

from companion.games.tcg.cards.card_files import read_cards
from companion.games.tcg.cards.deck_building import building_faults
from companion.games.tcg.cards.deck_matching import match_deck
from companion.games.tcg.cards.decks import read_deck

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
