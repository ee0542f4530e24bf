"""The middle of the main page: the road, and under it whatever the step is about."""

import math
from functools import partial

from companion.common.words import _
from companion.games.tcg.arithmetic import Skirmish
from companion.games.tcg.cards.card import Card
from companion.games.tcg.screens import duel, table, tokens
from companion.games.tcg.screens.card_sheets import menu_items
from companion.games.tcg.screens.cards_in_play import CardsInPlay
from companion.games.tcg.screens.layout import layout_of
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

_CAPTION_HEIGHT = 22
_LOT_SIZE = (124, 132)
_UPRIGHT_LOTS_ACROSS = 3
_UPRIGHT_OUTCOME_HEIGHT = 186
_UPRIGHT_KEY_WIDTH = 120
_UPRIGHT_KEYS_DROP = 46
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
        view, layout = self.view, layout_of(page)
        is_duel = (view.depth, view.step) == (FULL, "skirmish")
        if is_duel and view.skirmish and not self.shows_every_card:
            self._draw_duel(page, view.skirmish)
            return
        draw_road(page, layout.road, view, self.menus.open_site)
        form = next((form for form in self.screen.seat.forms() if form.group == "next"), None)
        if view.step == "first":
            self._draw_lots(page)
        elif site and not self.asks_for_numbers:
            table.draw_due_site(page, layout.panel, site, self.scroller)
        elif form and not self.screen.seat.waits_for:
            page.panel(layout.panel, theme.OLD_GOLD)
            self.form_keys.draw(page, layout.panel.inset(*_PANEL_MARGINS), form)
        elif view.depth == FULL:
            self._draw_full(page, is_duel=is_duel)
        else:
            self._draw_light(page)

    def _draw_lots(self, page: Page) -> None:
        """For a table that has drawn its own."""
        items, (width, height) = self.screen.items("choice"), _LOT_SIZE
        numbers = [player.number for player in self.view.players if not player.out]
        across = _UPRIGHT_LOTS_ACROSS if page.is_upright else len(numbers)
        down = math.ceil(len(numbers) / across)
        room = layout_of(page).panel.middle(page.box.w - 2 * GAP, down * height)
        cells = [
            cell
            for index, row in enumerate(room.rows(down))
            for cell in row.lined_up(min(across, len(numbers) - index * across), width)
        ]
        for number, item, cell in zip(numbers, items, cells, strict=True):
            page.button(item.name, cell, "", item.action, QUIET)
            pawn, name = cell.inset(GAP).split_bottom(2 * _CAPTION_HEIGHT, 0)
            tokens.draw_pawn(page, pawn.middle(_PAWN_SIZE), number)
            line = name.middle(name.w, _CAPTION_HEIGHT + _CAPTION_GAP)
            page.text(line, item.label, theme.LEAD, font="bold", may_cut=True)

    def _draw_full(self, page: Page, *, is_duel: bool) -> None:
        view, layout = self.view, layout_of(page)
        self._draw_pool(page, layout.pool)
        if is_duel:
            back = partial(self._show_every_card, False)
            page.button("duel", layout.ring, "", back, icon="swords", chosen=True)
            page.name("duel", _("Skirmish"))
            self._caption(page, layout.ring, _("Skirmish"))
        else:
            tokens.draw_burdens(page, layout.ring, view.free, is_worn=view.ring_on)
            page.touch("players", layout.ring, self.menus.open_players)
            page.name("players", _("Players"))
            self._caption(page, layout.ring, _("The Ring"))
        self.cards.draw(page, layout.shadow_row, layout.free_row)

    def _draw_duel(self, page: Page, fight: Skirmish) -> None:
        box = layout_of(page).duel
        if page.is_upright:
            fighters, outcome = box.split_bottom(_UPRIGHT_OUTCOME_HEIGHT)
            duel.draw_duel(page, fighters, self.cards)
            keys = outcome._replace(y=outcome.y + _UPRIGHT_KEYS_DROP, h=_KEY_HEIGHT)
            pool = keys.split_left(_UPRIGHT_KEY_WIDTH)[0].middle(keys.h)
            every = keys.split_right(_UPRIGHT_KEY_WIDTH)[1]
        else:
            outcome, foot = duel.draw_duel(page, box, self.cards).split_bottom(_KEY_HEIGHT)
            keys = foot.middle(min(foot.w, _DUEL_FOOT_WIDTH), foot.h)
            pool, every = keys.split_left(keys.h, _DUEL_POOL_GAP)
        duel.draw_outcome(page, outcome.inset(0, _OUTCOME_MARGIN), fight, _("If all pass"))
        tokens.draw_pool(page, pool, self.view.pool)
        page.touch("pool", pool, self._open_pool)
        page.name("pool", _("Twilight pool"))
        show = partial(self._show_every_card, True)
        page.button(
            "every-card", every, _("All the cards"), show, QUIET, icon="card", size=theme.BODY
        )

    def _draw_light(self, page: Page) -> None:
        view, layout = self.view, layout_of(page)
        self._draw_pool(page, layout.light_pool)
        if view.skirmish and self.has_fought:
            self._draw_result(page, view.skirmish)
            return
        table.draw_phase_ring(page, layout.phase_ring, view)
        name = self.screen.seat.player
        table.draw_fellowships(page, layout.fellowships, view, lambda number: name(seat_of(number)))
        page.touch("players", layout.fellowships, self.menus.open_players)

    def _draw_result(self, page: Page, fight: Skirmish) -> None:
        outcome, keys = layout_of(page).result.split_bottom(_KEY_HEIGHT)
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
