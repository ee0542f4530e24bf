"""The cards and decks of the Trading Card Game that have been imported or entered."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager

from companion.common.errors import Refusal
from companion.engine.records import Records
from companion.games.tcg.cards.card import Card, checked_card
from companion.games.tcg.cards.decks import DeckCard, same_list
from companion.games.tcg.cards.search import CardIndex
from companion.games.tcg.library.no_records import NoRecords
from companion.games.tcg.terms import deck_choice
from companion.games.tcg.words.library import DECK_CHANGED

_MOST_RECENT = 40
_DELETED = "deleted-decks"
"""The shelf of those that unfinished games still use."""
_index_by_edition: dict[object, CardIndex] = {}
"""Only the latest. Every display shares it, though each has its own Records."""


class CardLibrary:
    def __init__(self, records: Records) -> None:
        self._records = records

    @classmethod
    def empty(cls) -> "CardLibrary":
        """For a game that is never kept."""
        return cls(NoRecords())

    def transaction(self) -> AbstractContextManager[None]:
        """No other screen or process writes between what is read inside it and what is written."""
        return self._records.transaction()

    def cards(self) -> dict[str, Card]:
        return self._records.read_all("cards", Card)

    def index(self) -> CardIndex:
        """It is kept until the cards may have changed."""
        edition = self._records.edition("cards")
        if edition is None:  # An empty library must not displace the owner's index.
            return CardIndex([])
        if edition not in _index_by_edition:
            _index_by_edition.clear()
            _index_by_edition[edition] = CardIndex.of(self.cards().values())
        return _index_by_edition[edition]

    def card(self, key: str) -> Card | None:
        return self._records.read("cards", key, Card)

    def add(self, card: Card) -> Card:
        card = checked_card(card)
        self.keep([card], {}, {})
        return card

    def decks(self) -> dict[str, list[DeckCard]]:
        return self._records.read_all("decks", list[DeckCard])

    def deck_in_play(self, name: str) -> list[DeckCard]:
        """A game goes on with a deck that has been deleted."""
        kept = self._records.read("decks", name, list[DeckCard])
        return kept or self._records.read(_DELETED, name, list[DeckCard]) or []

    def decks_holding_a_name(self) -> dict[str, list[DeckCard]]:
        """A deleted deck holds on to its name while a game uses it."""
        deleted = self._records.read_all(_DELETED, list[DeckCard])
        games = self.games_by_deck() if deleted else Counter()
        return {name: deck for name, deck in deleted.items() if games[name]} | self.decks()

    def games_by_deck(self) -> Counter[str]:
        """How many unfinished games use each deck."""
        games: Counter[str] = Counter()
        for set_up in self._records.set_ups(in_play_only=True):
            if not set_up.is_finished:
                players = range(1, int(set_up.options.get("players", 2)) + 1)
                games.update({set_up.choices.get(deck_choice(n), self.deck_of(n)) for n in players})
        return games

    def deck_of(self, player: int) -> str:
        return self._records.read_text("seat-decks", str(player)) or ""

    def choose_deck(self, player: int, name: str) -> None:
        self._records.write("seat-decks", str(player), name)

    def recent(self) -> list[Card]:
        """Cards that have been played, so that their being listed gives nothing away."""
        keys = self._records.read("recent", "cards", list[str]) or []
        return [card for key in keys if (card := self.card(key))]

    def note_played(self, card: Card) -> None:
        with self._records.transaction():
            keys = dict.fromkeys([card.key, *(known.key for known in self.recent())])
            self._records.write("recent", "cards", list(keys)[:_MOST_RECENT])

    def reprints(self) -> dict[str, str]:
        """The id of each reprint's original."""
        return self._records.read("reprints", "cards", dict[str, str]) or {}

    def keep(
        self,
        cards: Iterable[Card],
        decks: Mapping[str, Sequence[DeckCard]],
        reprints: Mapping[str, str],
    ) -> None:
        """A deck has its own copy of each card, which a corrected card replaces."""
        new = {card.key: card for card in cards}
        with self._records.transaction():
            for key, card in new.items():
                self._records.write("cards", key, card)
            for name, deck in (self.decks() | dict(decks)).items():
                fresh = [DeckCard(new.get(e.card.key, e.card), e.count) for e in deck]
                if name in decks or fresh != deck:
                    self._records.write("decks", name, fresh)
            for name in decks:
                self._records.forget(_DELETED, name)
            if reprints:
                self._records.write("reprints", "cards", self.reprints() | dict(reprints))

    def delete_cards(self, keys: Iterable[str]) -> None:
        """Decks keep their own copies."""
        with self._records.transaction():
            for key in keys:
                self._records.forget("cards", key)

    def delete_deck(self, name: str, as_seen: Sequence[DeckCard] | None = None) -> int:
        """Returns how many unfinished games keep it. Another list than the one seen is refused."""
        with self._records.transaction():
            deck, games = self.deck_in_play(name), self.games_by_deck()
            if deck and as_seen is not None and not same_list(deck, as_seen):
                raise Refusal(DECK_CHANGED, name=name)
            self._records.forget("decks", name)
            self._records.write(_DELETED, name, deck)
            for deleted in self._records.names(_DELETED):
                if not games[deleted]:
                    self._forget_deleted(deleted)
        return games[name]

    def _forget_deleted(self, name: str) -> None:
        self._records.forget(_DELETED, name)
        for player in self._records.names("seat-decks"):
            if self._records.read_text("seat-decks", player) == name:
                self._records.forget("seat-decks", player)
