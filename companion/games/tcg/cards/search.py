"""Finding a card as its name or its collector's number is typed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.games.tcg.cards.card import Card, card_id, fold

_Entry = tuple[str, str, Card]
"""A card, after its words and after its name with no spaces."""


class Pile(NamedTuple):
    """A kind of card. What is left empty does not matter."""

    side: str = ""
    types: tuple[str, ...] = ()
    site: int | None = None

    def holds(self, card: Card) -> bool:
        return (
            self.side in ("", card.side)
            and (not self.types or card.type in self.types)
            and (self.site is None or card.site in (0, self.site))
        )


class CardIndex:
    """Ignores case, accents and punctuation. Build it once, and search it at every key."""

    def __init__(self, entries: list[_Entry]) -> None:
        self._entries, self.cards = entries, [card for _spaced, _solid, card in entries]
        self._piles: dict[Pile, CardIndex] = {}

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "CardIndex":
        named = sorted(((fold(card.name), card) for card in cards), key=lambda entry: entry[0])
        return cls([(f" {name} {fold(c.id)}", name.replace(" ", ""), c) for name, c in named])

    def within(self, pile: Pile) -> "CardIndex":
        if pile not in self._piles:
            self._piles[pile] = CardIndex([e for e in self._entries if pile.holds(e[2])])
        return self._piles[pile]

    def search(self, typed: str) -> Sequence[Card]:
        """First the names that start so, then those whose words do, then those that hold it.

        A card's set and number count as two more words, so `4 12` and `warden 4` both find it.
        """
        if not (words := fold(typed).split()):
            return self.cards
        number = card_id(typed) or card_id("_".join(words))
        (start, *starts), joined = [f" {word}" for word in words], "".join(words)
        ranks: tuple[list[Card], ...] = ([], [], [])
        for spaced, solid, card in self._entries:
            is_inside = joined in solid
            if card.id == number or (is_inside and solid.startswith(joined)):
                ranks[0].append(card)
            elif start in spaced and (not starts or all(other in spaced for other in starts)):
                ranks[1].append(card)
            elif is_inside:
                ranks[2].append(card)
        return [*ranks[0], *ranks[1], *ranks[2]]
