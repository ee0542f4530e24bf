"""The players' decks, and what the library knows of a card beyond its numbers."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.games.tcg.cards.card import Card
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.terms import deck_choice
from companion.games.tcg.views import CardView, SiteView


class Decks:
    def __init__(self, library: CardLibrary, choices: Mapping[str, str]) -> None:
        self.library, self._choices = library, choices
        self._cards: dict[str, list[Card]] = {}
        self._printed: dict[Card, Card] = {}

    def is_open(self, player: int) -> bool:
        """Set-up did not ask for this player's deck, so it may be chosen in play."""
        return deck_choice(player) not in self._choices

    def of(self, player: int) -> list[Card]:
        """Each card once, in the list's order. Empty for a player with no deck."""
        is_open = self.is_open(player)
        name = self.library.deck_of(player) if is_open else self._choices[deck_choice(player)]
        if name and name not in self._cards:
            self._cards[name] = [entry.card for entry in self.library.deck_in_play(name)]
        return self._cards.get(name, [])

    def numbered(self, card: Card) -> Card:
        """A minion's site number may have been given since the card was listed."""
        known = self.library.card(card.key) if card.lacks_a_site else None
        return replace(card, site=known.site) if known else card

    def printed(self, held: CardView) -> CardView:
        """With its text and culture, which a game does not keep."""
        card = held.card
        if card not in self._printed:
            known = self.library.card(card.key) or card
            self._printed[card] = replace(card, text=known.text, culture=known.culture)
        return replace(held, card=self._printed[card])

    def laid_site(self, site: SiteView) -> Card | None:
        """Site 1 is laid without being named. No other is looked up until it has been."""
        if site.owner is None or site.shadow is None:
            return None
        for card in self.of(site.owner):
            is_named = card.title == site.title and card.site in (0, site.number)
            is_the_first = not site.title and card.site == site.number == 1
            if card.type == "site" and (is_named or is_the_first):
                return card
        return None
