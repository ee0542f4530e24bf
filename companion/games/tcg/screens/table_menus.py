"""The menus behind the players, the sites and the Events button."""

from collections.abc import Callable
from functools import partial

from companion.common.words import _, naming
from companion.engine.action import ADJUST
from companion.engine.offers import Counter
from companion.games.tcg.offers import counters, menu
from companion.games.tcg.screens.card_sheets import CardShelf, ReadingSheet
from companion.games.tcg.screens.cards_in_play import CardsInPlay
from companion.games.tcg.screens.decks import Decks
from companion.games.tcg.screens.menus import explained
from companion.games.tcg.terms import FULL, seat_of
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.parts.sheets import Item


class TableMenus:
    def __init__(self, screen: GameScreen[TableView], decks: Decks, cards: CardsInPlay) -> None:
        self.screen, self.decks, self.cards = screen, decks, cards

    def events(self) -> list[Item]:
        """Less what touching the pool does."""
        offers = [offer for offer in self.screen.seat.offers() if offer.group == "event"]
        offers.sort(key=lambda offer: offer.action.verb in ("reshuffle", ADJUST))
        return [explained(self.screen, offer) for offer in offers if offer.action.verb != "spend"]

    def open_site(self, number: int) -> None:
        screen, view = self.screen, self.screen.view
        seats = [seat_of(player.number) for player in view.players]
        with naming({seat: screen.seat.player(seat) for seat in seats}):
            items = [explained(screen, offer) for offer in menu.site_offers(view, number)]
        read = partial(counters.site_counters, number=number)
        if read(view):
            about = _("A move here adds this, and 1 for each companion.")
            items.insert(0, self._dials("shadow", _("Shadow number"), read, "moon", about))
        if card := self.decks.laid_site(view.path[number - 1]):
            screen.host.open(ReadingSheet(screen, card, items))
        elif items:
            screen.menu(_("Site {site}", site=number), items)

    def open_players(self) -> None:
        view = self.screen.view
        if view.depth != FULL:
            self.screen.menu(_("Players"), [self._player(p.number) for p in view.players])
            return
        items = [item for player in view.players for item in self._holdings(player.number)]
        self.screen.menu(_("Players"), items, across=3)

    def _player(self, number: int) -> Item:
        name = self.screen.seat.player(seat_of(number))
        read = partial(counters.player_counters, number=number)
        about = _("Correct the burdens, site and more.")
        return self._dials(f"player-{number}", name, read, "pawn", about)

    def _holdings(self, number: int) -> list[Item]:
        screen, view = self.screen, self.screen.view
        player = self._player(number)
        own = [self.decks.printed(held) for held in view.cards if held.owner == number]
        shelf = CardShelf(screen.host, player.label, own, self.cards.open_sheet)
        dead = [explained(screen, offer) for offer in menu.dead_pile_offers(view, number)]
        unbury = partial(screen.menu, _("Take which card out of the dead pile?"), dead)
        show = partial(screen.host.open, shelf)
        pile = _("Dead pile: {count}", count=len(dead))
        return [
            player._replace(about=""),
            Item(f"own-{number}", _("Cards in play"), show if own else None, "card"),
            Item(f"dead-{number}", pile, unbury if dead else None, "tcg/grave"),
        ]

    def _dials(
        self,
        name: str,
        title: str,
        read: Callable[[TableView], list[Counter]],
        icon: str,
        about: str,
    ) -> Item:
        dials = partial(self.screen.open_dials, title, lambda: read(self.screen.view))
        return Item(name, title, dials, icon, about=about)
