"""Thousands of cards, with the playable ones first. Only those that are looked at are ranked."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import overload

from companion.games.tcg.cards.card import Card


class Shortlist(Sequence[Card]):
    """Cards of rank 0 come first. Within a rank the order is kept, but for the `favourites`."""

    def __init__(
        self, cards: Sequence[Card], rank: Callable[[Card], int], favourites: Sequence[Card] = ()
    ) -> None:
        self._cards, self._rank, self._favourites = cards, rank, dict.fromkeys(favourites)
        self._settled: list[Card] = []
        self._added: list[Card] = []
        self._coming = self._in_order()

    def __len__(self) -> int:
        return len(self._cards) + len(self._added)

    @overload
    def __getitem__(self, index: int) -> Card: ...

    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...

    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        needed = index + 1 if isinstance(index, int) and index >= 0 else len(self) + 1
        self._settled += islice(self._coming, max(0, needed - len(self._settled)))
        return (self._settled + self._added if needed > len(self._cards) else self._settled)[index]

    def add(self, card: Card) -> None:
        """At the end, unless it is there already."""
        if card not in self._cards and card not in self._added:
            self._added.append(card)

    def _in_order(self) -> Iterator[Card]:
        later = []
        others = (card for card in self._cards if card not in self._favourites)
        for card in chain(self._favourites, others):
            if rank := self._rank(card):
                later.append((rank, card))
            else:
                yield card
        yield from (card for _rank, card in sorted(later, key=lambda ranked: ranked[0]))
