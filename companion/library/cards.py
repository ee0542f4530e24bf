"""The cards and decks of the Trading Card Game that have been imported or entered."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from companion.core.store import Store, scratch_store
from companion.games.tcg.cards.card import Card, checked_card
from companion.games.tcg.cards.decks import DeckCard
from companion.games.tcg.cards.search import CardIndex

_MOST_RECENT = 40


@lru_cache(maxsize=1)
def _index(store: Store, _edition: object) -> CardIndex:
    return CardIndex.of(CardLibrary(store).cards().values())


class CardLibrary:
    def __init__(self, store: Store) -> None:
        self._store = store

    @classmethod
    def empty(cls) -> "CardLibrary":
        """For a game that is never kept."""
        return cls(scratch_store())

    def cards(self) -> dict[str, Card]:
        return self._store.read_all("cards", Card)

    def index(self) -> CardIndex:
        """It is kept until the cards may have changed."""
        return _index(self._store, self._store.edition("cards"))

    def card(self, key: str) -> Card | None:
        return self._store.read("cards", key, Card)

    def add(self, card: Card) -> Card:
        card = checked_card(card)
        self.keep([card], {}, {})
        return card

    def decks(self) -> dict[str, list[DeckCard]]:
        return self._store.read_all("decks", list[DeckCard])

    def deck_of(self, player: int) -> str:
        return self._store.read_text("seat-decks", str(player)) or ""

    def choose_deck(self, player: int, name: str) -> None:
        self._store.write("seat-decks", str(player), name)

    def recent(self) -> list[Card]:
        """Cards that have been played, so that their being listed gives nothing away."""
        keys = self._store.read("recent", "cards", list[str]) or []
        return [card for key in keys if (card := self.card(key))]

    def note_played(self, card: Card) -> None:
        keys = dict.fromkeys([card.key, *(known.key for known in self.recent())])
        self._store.write("recent", "cards", list(keys)[:_MOST_RECENT])

    def reprints(self) -> dict[str, str]:
        """The id of each reprint's original."""
        return self._store.read("reprints", "cards", dict[str, str]) or {}

    def keep(
        self,
        cards: Iterable[Card],
        decks: Mapping[str, Sequence[DeckCard]],
        reprints: Mapping[str, str],
    ) -> None:
        """A deck has its own copy of each card, which a corrected card replaces."""
        new = {card.key: card for card in cards}
        with self._store.transaction():
            for key, card in new.items():
                self._store.write("cards", key, card)
            for name, deck in (self.decks() | dict(decks)).items():
                fresh = [DeckCard(new.get(e.card.key, e.card), e.count) for e in deck]
                if name in decks or fresh != deck:
                    self._store.write("decks", name, fresh)
            if reprints:
                self._store.write("reprints", "cards", self.reprints() | dict(reprints))

    def delete_cards(self, keys: Iterable[str]) -> None:
        """Decks keep their own copies."""
        with self._store.transaction():
            for key in keys:
                self._store.forget("cards", key)

    def delete_deck(self, name: str) -> None:
        with self._store.transaction():
            self._store.forget("decks", name)
            for player in self._store.names("seat-decks"):
                if self._store.read_text("seat-decks", player) == name:
                    self._store.forget("seat-decks", player)
