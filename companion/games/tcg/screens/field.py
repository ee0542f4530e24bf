"""The middle of the main page: the road, and under it whatever the step is about."""

from functools import partial

from companion.common.words import _
from companion.games.tcg.arithmetic import Skirmish
from companion.games.tcg.cards.card import Card
from companion.games.tcg.screens import duel, table, tokens
from companion.games.tcg.screens.card_sheets import menu_items
from companion.games.tcg.screens.cards_in_play import CardsInPlay
from companion.games.tcg.screens.numbers import FormKeys, PoolSheet
from companion.games.tcg.screens.road import draw_road
from companion.games.tcg.screens.table_menus import TableMenus
from companion.games.tcg.terms import FULL, seat_of
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.kit.scrolling import Scroller

_ROAD = Box(8, 121, 784, 48)
_DUEL = Box(8, 126, 784, 296)
_SHADOW_ROW = Box(182, 169, 610, 122)
_FREE_ROW = Box(8, 303, 784, 122)
_POOL = Box(10, 178, 88, 88)
_RING = Box(106, 192, 64, 64)
_CAPTION_HEIGHT = 22
_PHASE_RING = Box(8, 184, 224, 224)
_LIGHT_POOL = Box(608, 194, 180, 180)
_FELLOWSHIPS = Box(246, 171, 346, 252)
_RESULT = Box(12, 171, 580, 250)
_PANEL = Box(90, 171, 620, 252)
_LOTS = Box(8, 244, 784, 132)
_LOT_WIDTH = 124
_KEY_HEIGHT = 52
_PANEL_MARGINS = (12, 8)
_PAWN_SIZE = 52
_CAPTION_GAP = 2
_OUTCOME_MARGIN = 2
_DUEL_FOOT_WIDTH = 228
_DUEL_POOL_GAP = 10
_RESULT_KEY_WIDTH = 260


class Field:
    def __init__(
        self, screen: GameScreen[TableView], cards: CardsInPlay, menus: TableMenus
    ) -> None:
        self.screen, self.cards, self.menus = screen, cards, menus
        self.on_change()

    @property
    def view(self) -> TableView:
        return self.screen.view

    @property
    def has_fought(self) -> bool:
        return self.view.resolved and self.screen.has_happened("skirmish")

    def on_change(self) -> None:
        self.form_keys, self.scroller = FormKeys(self.screen), Scroller()
        self.asks_for_numbers = self.shows_every_card = False

    def ask_for_numbers(self) -> None:
        """In place of the site that the deck offers."""
        self.asks_for_numbers = True

    def draw(self, page: Page, site: Card | None) -> None:
        view = self.view
        is_duel = (view.depth, view.step) == (FULL, "skirmish")
        if is_duel and view.skirmish and not self.shows_every_card:
            self._draw_duel(page, view.skirmish)
            return
        draw_road(page, _ROAD, view, self.menus.open_site)
        form = next((form for form in self.screen.seat.forms() if form.group == "next"), None)
        if view.step == "first":
            self._draw_lots(page)
        elif site and not self.asks_for_numbers:
            table.draw_due_site(page, _PANEL, site, self.scroller)
        elif form:
            page.panel(_PANEL, theme.OLD_GOLD)
            self.form_keys.draw(page, _PANEL.inset(*_PANEL_MARGINS), form)
        elif view.depth == FULL:
            self._draw_full(page, is_duel=is_duel)
        else:
            self._draw_light(page)

    def _draw_lots(self, page: Page) -> None:
        """For a table that has drawn its own."""
        items = self.screen.items("choice")
        hint = _LOTS._replace(y=_LOTS.y - 2 * _CAPTION_HEIGHT, h=2 * _CAPTION_HEIGHT)
        page.text(hint, _("Or touch the player who begins."), theme.LEAD, outlined=True)
        for number, cell in enumerate(_LOTS.lined_up(len(items), _LOT_WIDTH), 1):
            item = items[number - 1]
            page.button(item.name, cell, "", item.action, QUIET)
            pawn, name = cell.inset(GAP).split_bottom(2 * _CAPTION_HEIGHT, 0)
            tokens.draw_pawn(page, pawn.middle(_PAWN_SIZE), number)
            page.text(name, item.label, theme.LEAD, font="bold", may_cut=True)

    def _draw_full(self, page: Page, *, is_duel: bool) -> None:
        view = self.view
        self._draw_pool(page, _POOL)
        if is_duel:
            back = partial(self._show_every_card, False)
            page.button("duel", _RING, "", back, icon="swords", chosen=True)
            page.name("duel", _("Skirmish"))
            self._caption(page, _RING, _("Skirmish"))
        else:
            tokens.draw_burdens(page, _RING, view.free, is_worn=view.ring_on)
            page.touch("players", _RING, self.menus.open_players)
            page.name("players", _("Players"))
            self._caption(page, _RING, _("The Ring"))
        self.cards.draw(page, _SHADOW_ROW, _FREE_ROW)

    def _draw_duel(self, page: Page, fight: Skirmish) -> None:
        outcome, foot = duel.draw_duel(page, _DUEL, self.cards).split_bottom(_KEY_HEIGHT)
        duel.draw_outcome(page, outcome.inset(0, _OUTCOME_MARGIN), fight, _("If all pass"))
        keys = foot.middle(min(foot.w, _DUEL_FOOT_WIDTH), foot.h)
        pool, every = keys.split_left(keys.h, _DUEL_POOL_GAP)
        tokens.draw_pool(page, pool, self.view.pool)
        page.touch("pool", pool, self._open_pool)
        page.name("pool", _("Twilight pool"))
        show = partial(self._show_every_card, True)
        page.button(
            "every-card", every, _("All the cards"), show, QUIET, icon="card", size=theme.BODY
        )

    def _draw_light(self, page: Page) -> None:
        view = self.view
        self._draw_pool(page, _LIGHT_POOL)
        if view.skirmish and self.has_fought:
            self._draw_result(page, view.skirmish)
            return
        table.draw_phase_ring(page, _PHASE_RING, view)
        name = self.screen.seat.player
        table.draw_fellowships(page, _FELLOWSHIPS, view, lambda number: name(seat_of(number)))
        page.touch("players", _FELLOWSHIPS, self.menus.open_players)

    def _draw_result(self, page: Page, fight: Skirmish) -> None:
        outcome, keys = _RESULT.split_bottom(_KEY_HEIGHT)
        duel.draw_outcome(page, outcome, fight, duel.verdict(fight))
        items = menu_items(self.screen, "overwhelm")
        self.screen.draw_items(page, keys.lined_up(len(items), _RESULT_KEY_WIDTH), items)

    def _draw_pool(self, page: Page, box: Box) -> None:
        tokens.draw_pool(page, box, self.view.pool)
        self._caption(page, box, _("Twilight"))
        if self.view.phase:
            page.touch("pool", box, self._open_pool)
            page.name("pool", _("Twilight pool"))

    def _caption(self, page: Page, over: Box, words: str) -> None:
        below = over._replace(y=over.bottom + _CAPTION_GAP, h=_CAPTION_HEIGHT).inset(-GAP, 0)
        page.text(below, words, theme.SMALL, theme.TEXT, outlined=True)

    def _open_pool(self) -> None:
        self.screen.host.open(PoolSheet(self.screen))

    def _show_every_card(self, is_shown: bool) -> None:
        self.shows_every_card = is_shown
