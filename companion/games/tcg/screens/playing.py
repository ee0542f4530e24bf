"""From a player's wish to play a card to the action: whose picker, and on which bearer."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.common.words import N_, _
from companion.devices.tags import Tag, check_teachable
from companion.games.tcg.cards.card import FREE, SHADOW, Card
from companion.games.tcg.cards.card_words import play_action
from companion.games.tcg.offers import hand, menu
from companion.games.tcg.screens.card_sheets import CardChooser
from companion.games.tcg.screens.decks import Decks
from companion.games.tcg.screens.picker import CardPicker
from companion.games.tcg.terms import FULL, LAST_SITE, number_of, seat_of
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit.page import Tap
from companion.ui.parts.sheets import Item
from hardware.ports import ReaderEvent

_KEYS = {FREE: (N_("Free Peoples card"), 0), SHADOW: (N_("Shadow card"), 1)}


class Playing:
    def __init__(self, screen: GameScreen[TableView], decks: Decks) -> None:
        self.screen, self.decks = screen, decks

    def items(self) -> list[Item]:
        """A button for each side. That of the player who acts is `play`."""
        view = self.screen.view
        if view.depth != FULL and not self.decks.of(view.actor):
            return []
        found = []
        for side, players in self._players_by_side().items():
            label, place = (N_("Choose a site"), 0) if view.step == "site" else _KEYS[side]
            name = "play" if view.actor in players else "respond"
            found.append(Item(name, _(label), partial(self._ask_who, players), place=place))
        return found

    def picker_of(self, player: int) -> Tap | None:
        """If that player may play a card on this display now."""
        may_play = any(player in players for players in self._players_by_side().values())
        return partial(self._open_picker, player) if may_play else None

    def _players_by_side(self) -> dict[str, tuple[int, ...]]:
        """A person's phone holds only their own cards, with which they may always answer."""
        view, seat = self.screen.view, self.screen.seat
        by_side = hand.players_by_side(view)
        if not seat.role:
            return by_side
        own = number_of(seat.role.seat)
        if view.step == "shadow" and view.depth == FULL:
            by_side[SHADOW] = view.shadow_players
        return {side: (own,) for side, players in by_side.items() if own in players}

    def place_opening(self) -> None:
        view = self.screen.view
        actions = hand.opening(view, self.decks.of(view.active))
        if actions and not self.screen.seat.waits_for:
            self.screen.seat.play(*actions)

    def play(self, card: Card, change: int = 0, player: int | None = None) -> None:
        screen, card = self.screen, self.decks.numbered(card)
        if card.lacks_a_site:
            self._ask_for_the_site(card, change, player)
            return
        by = None if player == screen.view.actor else player

        def play_on(bearer: int | None) -> None:
            action = play_action(card, by=by, on=bearer, change=change)
            screen.send(action, then=partial(self.decks.library.note_played, card))

        bearers = menu.bearers(screen.view, card, player) if card.needs_bearer else []
        if len(bearers) > 1:
            title = _("Who bears {card}?", card=card.title)
            cards = [self.decks.printed(held) for held in bearers]
            screen.host.open(CardChooser(screen.host, title, cards, play_on, prefix="on"))
        else:
            play_on(bearers[0].id if bearers else None)

    def on_tag(self, arrival: ReaderEvent) -> None:
        host = self.screen.host

        def teach(card: Card, change: int, _player: int | None) -> None:
            host.tags.teach(arrival, Tag("tcg", card.key, is_card=True))
            self.play(card, change)

        tag = host.tags.find(arrival.uid)
        if tag is None:
            check_teachable(arrival)
            host.open(CardPicker(self.screen, self.decks, None, teach))
        elif tag.game == "tcg" and (card := self.decks.library.card(tag.name)):
            self.play(card)

    def _ask_for_the_site(self, card: Card, change: int, player: int | None) -> None:
        def answer(site: int) -> None:
            library = self.decks.library
            library.add(replace(library.card(card.key) or card, site=site))
            self.play(replace(card, site=site), change, player)

        items = [Item(f"number-{n}", str(n), partial(answer, n)) for n in range(1, LAST_SITE + 1)]
        self.screen.menu(_("Site number of {card}?", card=card.title), items, across=3)

    def _ask_who(self, players: Sequence[int]) -> None:
        if len(players) == 1:
            self._open_picker(players[0])
            return
        name = self.screen.seat.player
        items = [
            Item(f"by-{number}", name(seat_of(number)), partial(self._open_picker, number), "pawn")
            for number in players
        ]
        self.screen.menu(_("Who plays it?"), items)

    def _open_picker(self, player: int) -> None:
        self.screen.host.open(CardPicker(self.screen, self.decks, player, self.play))
