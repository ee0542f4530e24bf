"""The table's map, with its figures and tokens."""

from functools import partial

from companion.common.words import _
from companion.engine.offers import Submenu
from companion.games.hunt.boards.model import Board, Map
from companion.games.hunt.deduction.whereabouts import Whereabouts, deduce, may_see
from companion.games.hunt.offers import inputs
from companion.games.hunt.screens.map.banner import draw_banner
from companion.games.hunt.screens.map.map_art import NAZGUL_COLOURS
from companion.games.hunt.screens.map.map_view import DIMMED, MapView, draw_line, places_of
from companion.games.hunt.screens.map.position import light_up
from companion.games.hunt.screens.map.riders import FIGURE_STEPS, Riders
from companion.games.hunt.screens.public import moments
from companion.games.hunt.terms import WRAITHS
from companion.games.hunt.views import TableView
from companion.ui.game.entries import items_of
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.sheets import Item


class PublicMap:
    def __init__(self, screen: GameScreen[TableView], board: Board) -> None:
        self.screen, self.board = screen, board
        self.window = MapView(screen.host.records)
        self.riders = Riders(screen, self.window)
        self.is_turned_over = False
        self._was_asking = False
        self.forget()

    @property
    def table(self) -> TableView:
        return self.screen.view

    @property
    def chart(self) -> Map:
        return self.board.map(self.table.part)

    @property
    def is_shown(self) -> bool:
        is_usual = self.table.tracking and self.table.step in (*FIGURE_STEPS, "ringwraiths")
        return is_usual != self.is_turned_over

    def forget(self) -> None:
        """The game has moved on."""
        self.marker = ""
        self._whereabouts: Whereabouts | None = None
        self.riders.forget()
        is_asking = self.table.step in ("ringwraiths", "question")
        self.is_turned_over &= is_asking and self._was_asking
        self._was_asking = is_asking

    def turn_over(self) -> None:
        self.is_turned_over = not self.is_turned_over

    def draw(self, page: Page, cards: Item) -> None:
        table, riders = self.table, self.riders
        page.backdrop(moments.sky(table), DIMMED)
        spaces = table.figure_spaces
        focus = spaces[riders.chosen - 1] if riders.chosen else ""
        with self.window.area(page, self.chart, focus) as painter:
            if may_see(table, WRAITHS):
                events = self.screen.seat.events
                self._whereabouts = self._whereabouts or deduce(self.board, events())
                painter.shade(page, self._whereabouts.places)
            if table.answer and self.screen.has_happened("answered"):
                light_up(page, painter, table.answer.target)
            colour = NAZGUL_COLOURS[riders.chosen - 1] if riders.chosen else theme.BLOOD
            painter.ring(page, () if self.marker else riders.goals(), colour, 2.5)
            painter.nazgul(page, spaces, table.lord_figure, riders.chosen)
            painter.tokens(page, table)
        self.screen.draw_news(page, places_of(page).news)
        if self.marker:
            draw_line(page, table, _("Tap where the reminder goes."), theme.EMBER)
            self.window.spots(page, self.chart.spaces, self._put_marker)
            page.button("leave", places_of(page).right_foot, _("Leave it"), self.forget, QUIET)
            return
        about = _("The six tokens that the Ringwraiths may use.")
        menu = self.screen.seat.menu("reminders")
        opener = partial(self._open_markers, menu) if menu else None
        markers = Item("reminders", _("Reminder tokens"), opener, "crown", about=about)
        riders.draw(page, painter, self.turn_over, markers, cards)
        draw_banner(page, self.screen)

    def _take_marker(self, face: str) -> None:
        self.marker = face

    def _open_markers(self, menu: Submenu) -> None:
        screen, has_one_free = self.screen, inputs.free_marker(self.table) is not None
        on_the_map = [
            Item(
                f"marker-{face}",
                label,
                partial(self._take_marker, face) if has_one_free else None,
                face,
            )
            for face, label in (
                ("crown", _("A Crown on a space")),
                ("ring", _("A Ring on an area")),
            )
        ]
        screen.menu(menu.label, [*on_the_map, *items_of(screen, menu.entries)])

    def _put_marker(self, space: str) -> None:
        place = (self.chart.spaces[space].area if self.marker == "ring" else None) or space
        self.screen.send(inputs.put_marker(self.table, self.marker, place))
