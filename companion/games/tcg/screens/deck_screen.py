"""A card player's phone: their own deck, with what each card would cost just now."""

from functools import partial

from companion.common.words import _
from companion.engine.seat import Seat
from companion.games.tcg.cards.card import Card
from companion.games.tcg.offers import hand
from companion.games.tcg.screens import scenes
from companion.games.tcg.screens.card_sheets import ReadingSheet
from companion.games.tcg.screens.picker import CardPicker
from companion.games.tcg.screens.screen import TcgScreen
from companion.games.tcg.screens.table import draw_address
from companion.games.tcg.screens.tiles import draw_tile, tile_cells
from companion.games.tcg.screens.tokens import draw_pool
from companion.games.tcg.terms import number_of
from companion.games.tcg.views import TableView
from companion.ui.game.screen import Frame
from companion.ui.kit import controls, theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.page import LIGHT, QUIET, SHADOW, Page
from companion.ui.parts import bar

_HEAD_HEIGHT = 76
_UPRIGHT_NEWS_HEIGHT = 88
_KEY_HEIGHT = 60
_PAGER_WIDTH = 180
_POOL_SIZE = 60
_POOL_GAP = 10
_NOTICE_MARGIN = 30


class DeckScreen(TcgScreen):
    def __init__(self, frame: Frame, seat: Seat[TableView]) -> None:
        super().__init__(frame, seat)
        self.player = number_of(seat.name)
        self.pager = controls.Pager()
        self._listed: list[Card] = []
        self._listed_for: object = None

    @property
    def may_play(self) -> bool:
        return any(self.player in players for players in hand.players_by_side(self.view).values())

    def scene(self) -> str:
        return "deck"

    def draw(self, page: Page) -> None:
        view = self.view
        page.backdrop(scenes.land(view))
        head, room = bar.below(page).split_top(_HEAD_HEIGHT)
        if page.is_upright:
            news, room = room.split_top(_UPRIGHT_NEWS_HEIGHT)
        else:
            head, news = head.columns(2)
        self.draw_news(page, news)
        pool, words = head.split_left(_POOL_SIZE, _POOL_GAP)
        draw_pool(page, pool.middle(_POOL_SIZE), view.pool)
        draw_address(page, words, self.address())
        grid, foot = room.split_bottom(2 * _KEY_HEIGHT + GAP if page.is_upright else _KEY_HEIGHT)
        tools, forward = foot.rows(2) if page.is_upright else foot.columns(2)
        find, pager = tools.split_right(_PAGER_WIDTH)
        self._draw_deck(page, grid, pager)

        def picker() -> None:
            self.host.open(CardPicker(self, self.decks, self.player, self.playing.play))

        page.button(
            "play", find, _("Another card"), picker if self.may_play else None, QUIET, icon="lens"
        )
        onward = next(iter(self.items("next")), None) if view.actor == self.player else None
        if onward and not hand.due_site(view, self.decks.of(self.player)):
            style = LIGHT if self.player == view.active else SHADOW
            page.next_button(forward, onward.label, onward.action, style)

    def _draw_deck(self, page: Page, grid: Box, pager: Box) -> None:
        view, deck = self.view, self.decks.of(self.player)
        if not deck:
            text = _("You have no deck in this game, so find each card by its name.")
            page.text(grid.inset(_NOTICE_MARGIN), text, theme.LEAD, outlined=True)
        # The order is settled for each step, so that no card moves under a finger.
        if (moment := (view.turn, view.step, view.actor, len(deck))) != self._listed_for:
            self._listed = hand.playable_first(view, self.player, hand.by_type(deck))
            self._listed_for, self.pager = moment, controls.Pager()
        cells = tile_cells(page, grid)
        shown = self.pager.slice(page, pager, self._listed, len(cells))
        for card, cell in zip(shown, cells, strict=False):
            quote = hand.quote(view, self.player, self.decks.numbered(card))
            draw_tile(page, cell, card, quote, has_number=False)
            read = partial(self._read, card)
            tap = partial(self._play, card) if self.may_play else partial(read, is_held=True)
            page.touch(f"pick-{card.key}", cell, tap, on_hold=read)

    def _read(self, card: Card, is_held: bool) -> None:
        if is_held:
            self.host.open(ReadingSheet(self, card))

    def _play(self, card: Card) -> None:
        self.host.refuse_a_repeat()
        self.playing.play(card, 0, self.player)
