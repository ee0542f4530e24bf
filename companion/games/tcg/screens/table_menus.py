"""The menus of the players and the sites, with the cards that they show."""

from functools import partial

from companion.common.words import _
from companion.games.tcg.screens.card_sheets import CardChooser, ReadingSheet, menu_items
from companion.games.tcg.screens.cards_in_play import CardsInPlay
from companion.games.tcg.screens.decks import Decks
from companion.games.tcg.terms import FULL, seat_of
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.parts.sheets import Item


class TableMenus:
    def __init__(self, screen: GameScreen[TableView], decks: Decks, cards: CardsInPlay) -> None:
        self.screen, self.decks, self.cards = screen, decks, cards

    def open_site(self, number: int) -> None:
        screen, name = self.screen, f"site-{number}"
        if card := self.decks.laid_site(screen.view.path[number - 1]):
            screen.host.open(ReadingSheet(screen, card, menu_items(screen, name)))
        else:
            screen.open_menu(name)

    def open_players(self) -> None:
        """In full depth each player has a row: counters, cards in play and dead pile."""
        screen = self.screen
        if screen.view.depth != FULL:
            screen.open_menu("players")
            return
        by_name = {item.name: item for item in menu_items(screen, "players")}
        items = []
        for number in (player.number for player in screen.view.players):
            counters, dead_pile = by_name[f"player-{number}"], by_name[f"dead-{number}"]
            items += [counters, self._cards_of(number), dead_pile]
        screen.menu(_("Players"), items, across=3)

    def _cards_of(self, player: int) -> Item:
        screen = self.screen
        own = [self.decks.printed(held) for held in screen.view.cards if held.owner == player]
        title = screen.seat.player(seat_of(player))
        show = partial(
            screen.host.open, CardChooser(screen.host, title, own, self.cards.open_sheet)
        )
        return Item(f"own-{player}", _("Cards in play"), show if own else None, "card")
