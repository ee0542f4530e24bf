"""A large library is read once, and only the cards on show are weighed."""

import pytest

from companion.games.tcg.cards.card import Card
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.offers.shortlist import Shortlist
from companion.saves.store import Store
from tests.games.tcg.library.importing import library_of

CARDS = [Card(f"Stalker {n:04}", "minion", twilight=n % 2) for n in range(4000)]


def titles(store):
    return [card.title for card in library_of(store).index().cards]


def test_the_index_is_kept_until_a_card_is_added_or_deleted(store):
    library = library_of(store)
    card = library.add(Card("Miller", "ally", vitality=1))
    index = library.index()

    library.note_played(card)
    assert library.index() is index
    assert not CardLibrary.empty().index().cards
    assert library_of(store).index() is index  # As on another display.

    library.add(Card("Baker", "ally", vitality=1))
    assert titles(store) == ["Baker", "Miller"]
    library.delete_cards([card.key])
    assert titles(store) == ["Baker"]


def test_the_index_follows_another_connection_and_a_restore(tmp_path):
    ours, theirs, backup = Store(tmp_path / "a.db"), Store(tmp_path / "a.db"), Store(None)
    library_of(backup).add(Card("Baker", "ally", vitality=1))
    assert titles(ours) == []

    library_of(theirs).add(Card("Miller", "ally", vitality=1))
    assert titles(ours) == ["Miller"]
    ours.replace_with(backup)
    assert titles(ours) == ["Baker"]


def test_a_first_page_weighs_no_more_cards_than_it_must(mocker):
    rank = mocker.Mock(side_effect=lambda card: card.twilight)
    listed = Shortlist(CARDS, rank)

    assert [listed[n] for n in range(16)] == CARDS[:32:2]
    assert (len(listed), rank.call_count) == (4000, 31)


def test_a_shortlist_has_each_card_once_by_rank_with_favourites_first_and_new_ones_last():
    a, b, c, d, new = CARDS[:5]
    listed = Shortlist([a, b, c, d], lambda card: card.twilight, favourites=[d, c])

    for card in (new, a, new):
        listed.add(card)

    assert list(listed) == listed[:] == [c, a, d, b, new]
    with pytest.raises(IndexError):
        listed[5]
