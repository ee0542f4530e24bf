"""Choosing a card to play: from the player's deck, from recent ones, or by typing."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.common.words import _
from companion.games.tcg.cards.card import Card
from companion.games.tcg.cards.search import Pile
from companion.games.tcg.offers import hand
from companion.games.tcg.offers.shortlist import Shortlist
from companion.games.tcg.screens import scenes
from companion.games.tcg.screens.card_sheets import ReadingSheet
from companion.games.tcg.screens.decks import Decks
from companion.games.tcg.screens.editor import CardEditor
from companion.games.tcg.screens.tiles import TILE_GAP, draw_tile, tile_cells
from companion.games.tcg.screens.tokens import draw_pool
from companion.games.tcg.terms import seat_of
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.keyboard import UPRIGHT_HEIGHT, Keyboard
from companion.ui.kit.page import LIGHT, QUIET, SHADOW, Page
from companion.ui.kit.text_field import TextField
from companion.ui.parts import bar
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import Screen

_FOOT_HEIGHT = 56
_TOOLS_HEIGHT = 48
_NEXT_WIDTH = 226
_PAGER_WIDTH = 164
_STEPPER_WIDTH = 140
_COST_WIDTH = 196
_KEYBOARD_HEIGHT = 204
_POOL_GAP = 10


class CardPicker(Screen):
    """It shows a player's deck, so it closes when left idle, like a curtain.

    With no player, it lists every card of the library, and closes on the first that is touched.
    """

    def __init__(
        self,
        screen: GameScreen[TableView],
        decks: Decks,
        player: int | None,
        on_card: Callable[[Card, int, int | None], object],
    ) -> None:
        super().__init__(screen.host)
        self.screen, self.decks, self.player, self.on_card = screen, decks, player, on_card
        self.field, self.keyboard = TextField(), Keyboard(self.on_key)
        self.found: Shortlist | None = None
        """None unless a search is on."""
        self._editor: CardEditor | None = None
        self.change = 0
        self.pager, self.found_pager = controls.Pager(), controls.Pager()
        self.opened_in = self._moment()
        # The order is settled now, so that no card moves under a finger as others are played.
        self.listed = self._short_list()

    @property
    def view(self) -> TableView:
        return self.screen.view

    @property
    def has_upright(self) -> bool:
        return True

    @property
    def stays_open(self) -> bool:
        return self.player is not None and hand.plays_several(self.view, self.player)

    def scene(self) -> str:
        return "pick-a-card" if self.found is None else "search"

    def on_tick(self) -> bool:
        is_typing_a_card = self._editor is not None and self.host.is_open(self._editor)
        has_idled = self.host.is_left_idle and not is_typing_a_card
        if has_idled or self._moment() != self.opened_in:
            self.close()
            return True
        return False

    def on_key(self, key: str) -> None:
        self.field.on_key(key)
        self._search()

    def draw(self, page: Page) -> None:
        if self.found is not None:
            self._draw_search(page, self.found)
            return
        room = bar.title_bar(page, self.host, self._title(), self.close, scenes.land(self.view))
        room, foot = room.split_bottom(2 * _FOOT_HEIGHT + GAP if page.is_upright else _FOOT_HEIGHT)
        grid, tools = room.split_bottom(
            2 * _FOOT_HEIGHT + GAP if page.is_upright else _TOOLS_HEIGHT
        )
        cells = tile_cells(page, grid)
        pager = self._draw_tools(page, tools)
        if not self.listed:
            none = _("No card fits here yet. Enter a new one, or import a card file.")
            page.text(grid, none, theme.LEAD, outlined=True)
        self._draw_cards(page, cells, self.pager.slice(page, pager, self.listed, len(cells)))
        self._draw_foot(page, foot)

    def _title(self) -> str:
        if self.player is None:
            return _("Which card is in this sleeve?")
        name = self.screen.seat.player(seat_of(self.player))
        if self.screen.frame.is_own_device or self.screen.seat.role:
            return name
        return _("{player} plays. Others, look away.", player=name)

    def _draw_tools(self, page: Page, box: Box) -> Box:
        """Returns the room for the pager."""
        if page.is_upright:
            top, keys = box.rows(2)
            cost, rest = top.split_left(_COST_WIDTH)
            _between, pager = rest.split_right(_PAGER_WIDTH)
        else:
            cost, rest = box.split_left(_COST_WIDTH)
            keys, pager = rest.split_right(_PAGER_WIDTH)
        if self.view.turn and self.view.step != "site":
            label, stepper = cost.split_right(_STEPPER_WIDTH)
            page.text(label, _("Cost"), theme.BODY, theme.MUTED)
            less, more = (partial(self._change_cost, by) for by in (-1, 1))
            controls.stepper(page, "cost", stepper, f"{self.change:+}", less, more)
        items = [
            Item("search", _("Find by name"), self._search, "lens"),
            Item("new-card", _("New card"), self._open_editor, "quill"),
        ]
        if self.player and self.decks.is_open(self.player):
            items.append(Item("deck", _("Deck"), partial(self._open_decks, self.player), "card"))
        self.screen.draw_items(page, keys.columns(len(items)), items, QUIET)
        return pager

    def _draw_foot(self, page: Page, box: Box) -> None:
        view, seat = self.view, self.screen.seat
        rest, forward = (
            box.split_bottom(_FOOT_HEIGHT) if page.is_upright else box.split_right(_NEXT_WIDTH)
        )
        pool, words = rest.split_left(_FOOT_HEIGHT, _POOL_GAP)
        draw_pool(page, pool, view.pool)
        self.screen.draw_news(page, words)
        onward = (offer for offer in seat.offers() if offer.group == "next")
        if self.stays_open and (offer := next(onward, None)):
            send = self.screen.sender(offer.action, then=self.close)
            page.next_button(
                forward, offer.label, send, LIGHT if self.player == view.active else SHADOW
            )
        else:
            page.text(forward, _("Hold a card to read its text."), theme.BODY, outlined=True)

    def _draw_search(self, page: Page, found: Sequence[Card]) -> None:
        room = bar.title_bar(page, self.host, "", self._end_search, scenes.land(self.view))
        room, keys = room.split_bottom(UPRIGHT_HEIGHT if page.is_upright else _KEYBOARD_HEIGHT)
        key = bar.slot(0, page.box.w)
        _back, after_back = page.box._replace(h=bar.HEIGHT).split_left(key.w)
        field, _bar_keys = after_back.split_right(2 * key.w)
        if page.is_upright:
            room, strip = room.split_bottom(_FOOT_HEIGHT)
            cells = room.grid(2, 5, TILE_GAP)
            keys = keys._replace(x=0, w=page.box.w)
        else:
            field, strip = field.split_right(_PAGER_WIDTH + bar.HEIGHT + GAP)
            cells = room.grid(4, 3, TILE_GAP)
        pool, pager = strip.split_left(_TOOLS_HEIGHT)
        draw_pool(page, pool.inset(2), self.view.pool)
        self.field.draw(page, field, _("A name or a number"))
        if not found:
            page.text(room, _("No card of yours has that name."), theme.LEAD, outlined=True)
        _spare, pager = pager.split_right(_PAGER_WIDTH, 0)
        self._draw_cards(page, cells, self.found_pager.slice(page, pager, found, len(cells)))
        self.keyboard.draw(page, keys)

    def _draw_cards(self, page: Page, cells: Sequence[Box], cards: Sequence[Card]) -> None:
        for card, cell in zip(cards, cells, strict=False):
            quote = hand.Quote(card.twilight, False, "")
            if self.player:
                quote = hand.quote(self.view, self.player, self.decks.numbered(card), self.change)
            draw_tile(page, cell, card, quote, has_number=self.found is not None)
            pick, read = partial(self._pick, card), partial(self._read, card)
            page.touch(f"pick-{card.key}", cell, pick, on_hold=read)

    def _moment(self) -> tuple[object, ...]:
        return self.view.turn, self.view.step, self.view.actor

    def _short_list(self) -> Shortlist:
        library, pile = self.decks.library, self._pile()
        deck = self.decks.of(self.player) if self.player else []
        if self.view.step == "site":
            laid = {site.title for site in self.view.path if site.owner == self.player}
            deck = [card for card in deck if card.title not in laid]
        if deck:
            return self._sorted(hand.by_type(filter(pile.holds, dict.fromkeys(deck))))
        recent = list(filter(pile.holds, library.recent()))
        return self._sorted(library.index().within(pile).cards, recent)

    def _pile(self) -> Pile:
        return hand.pile_of(self.view, self.player) if self.player else Pile()

    def _sorted(self, cards: Sequence[Card], recent: Sequence[Card] = ()) -> Shortlist:
        if self.player is None:
            return Shortlist(cards, lambda _card: 0, recent)
        return Shortlist(cards, partial(hand.distance, self.view, self.player), recent)

    def _search(self) -> None:
        index = self.decks.library.index().within(self._pile())
        self.found = self._sorted(index.search(self.field.text))
        self.found_pager.number = 0

    def _end_search(self) -> None:
        self.found = None
        self.field.set("")

    def _change_cost(self, by: int) -> None:
        self.change += by

    def _open_editor(self) -> None:
        kind = self.view.playable[0] if self.view.playable else "companion"
        self._editor = CardEditor(self.host, kind, self._pick)
        self.host.open(self._editor)

    def _open_decks(self, player: int) -> None:
        library = self.decks.library

        def choose(name: str) -> None:
            library.choose_deck(player, name)
            self.listed = self._short_list()

        every = Item("no-deck", _("Every card"), partial(choose, ""), "book")
        decks = [Item(f"deck-{n}", n, partial(choose, n), "card") for n in library.decks()]
        self.screen.menu(_("Which deck?"), [every, *decks])

    def _read(self, card: Card, is_held: bool) -> None:
        if is_held:
            self.host.open(ReadingSheet(self.screen, card))

    def _pick(self, card: Card) -> None:
        # The picker may stay open, so a slow double tap would play a second copy.
        self.host.refuse_a_repeat()
        change, self.change = self.change, 0
        self._end_search()
        self.listed.add(card)
        if not self.stays_open:
            self.close()
        self.on_card(card, change, self.player)
