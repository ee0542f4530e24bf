"""The map in play: the Ring-bearer's, with his route, or the table's, with its tokens."""

from functools import partial

from companion.core.action import Action, act
from companion.core.words import _
from companion.games.hunt import names
from companion.games.hunt.board.model import Board, Map
from companion.games.hunt.chase.corrections import MARKERS
from companion.games.hunt.chase.deduction import Whereabouts, deduce, may_see
from companion.games.hunt.notation import DOT, SLASH, dots_written
from companion.games.hunt.state import BEARER, WRAITHS
from companion.games.hunt.views import BearerView, TableView
from companion.ui.game_screen import GameScreen
from companion.ui.hunt import map_art
from companion.ui.hunt.riders import FIGURE_STEPS, FOOT, LINE, Riders
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PAPER, QUIET, Page
from companion.ui.sheets import Item


def _chooses_a_location(table: TableView) -> bool:
    if table.part == 2:
        return (
            table.step == "ringbearer"
            and table.moved
            and not (table.gandalf_moved or table.gandalf_out)
        )
    return table.step in ("ringbearer", "escape", "extra-move")


class MapSide:
    def __init__(self, screen: GameScreen, board: Board) -> None:
        self.screen, self.board = screen, board
        self.riders = Riders(screen)
        self.shows_deduction = False
        self.is_turned_over = False
        self._step = ""
        self.forget()

    @property
    def table(self) -> TableView:
        table: TableView = self.screen.match.view()
        return table

    @property
    def chart(self) -> Map:
        return self.board.map(self.table.part)

    def forget(self) -> None:
        """The game has moved on."""
        self.entry = ""
        self.marker = ""
        self._whereabouts: Whereabouts | None = None
        self.riders.forget()
        stays_put = self.table.step in ("ringwraiths", "question") and self._step in (
            "ringwraiths",
            "question",
        )
        self.is_turned_over &= stays_put
        self._step = self.table.step

    def turn_over(self) -> None:
        self.is_turned_over = not self.is_turned_over

    def is_shown(self, *, is_private: bool) -> bool:
        table = self.table
        if is_private:
            is_usual = _chooses_a_location(table) and bool(self.chart.ways)
        else:
            is_usual = table.tracking and table.step in (*FIGURE_STEPS, "ringwraiths")
        return is_usual != self.is_turned_over

    def draw(self, page: Page, *, is_private: bool) -> None:
        table, sheet = self.table, map_art.draw_map(page, self.chart)
        if (self.shows_deduction and is_private) or (not is_private and may_see(table, WRAITHS)):
            self._whereabouts = self._whereabouts or deduce(self.board, self.screen.match.events())
            sheet.shade(page, self._whereabouts.places)
        if is_private:
            self._draw_private(page, sheet, self.screen.match.view(BEARER))
        elif self.marker:
            page.text(LINE, _("Tap where the reminder goes."), 19, theme.EMBER, font="bold")
            sheet.spots(page, self.chart.spaces, self._put_marker)
            page.button("leave", FOOT.middle(240, FOOT.h), _("Leave it"), self.forget, QUIET)
        else:
            extras = [Item("reminders", _("Reminder tokens"), self._open_markers, "crown")]
            self.riders.draw(page, sheet, self.turn_over, extras)
        sheet.tokens(page, table)
        chosen = 0 if is_private else self.riders.chosen
        sheet.nazgul(page, [figure.space for figure in table.nazgul], table.lord_figure, chosen)

    def draw_watched(self, page: Page) -> None:
        """While the app plays. A lone Ring-bearer still sees his own route."""
        screen, table = self.screen, self.table
        sheet = map_art.draw_map(page, self.chart)
        if screen.opponent.seat == WRAITHS:
            own: BearerView = screen.match.view(BEARER)
            trail = own.journal if own.part == 1 else own.journey[: own.track + 1]
            sheet.route(page, trail, map_art.FRODO, "ring")
        sheet.tokens(page, table)
        sheet.nazgul(page, [figure.space for figure in table.nazgul], table.lord_figure)
        self.riders.draw_line(page, _("The app is playing."))
        page.text(FOOT, " ".join(screen.match.story()[-2:]), 19)

    def _draw_private(self, page: Page, sheet: map_art.Sheet, view: BearerView) -> None:
        screen, offered = self.screen, self.screen.match.actions()
        is_choosing = _chooses_a_location(view) and act("end") not in offered
        if view.part == 2:
            sheet.route(page, view.journey[view.track :], theme.faded(map_art.FRODO, 0.35), "flag")
            sheet.route(page, view.journal[-2:], map_art.GANDALF, "hat")
        sheet.route(
            page,
            view.journal if view.part == 1 else view.journey[: view.track + 1],
            map_art.FRODO,
            "ring",
        )
        for token in view.deeds if view.part == 2 else set(view.information) - set(view.hidden):
            sheet.badge(page, token, (0, -21), "star", theme.OLD_GOLD)
        if is_choosing:
            sheet.ring(page, view.reach, theme.OLD_GOLD, 4)
            sheet.ring(page, [self.entry], theme.INK, 6)
            sheet.spots(page, self.chart.locations, partial(setattr, self, "entry"))
        prompt, count = LINE.split_right(270)
        text = screen.match.game.prompt(view) if is_choosing else _("Your secret map")
        page.text(prompt, text, 18, theme.GOLD, font="bold", align="left")
        self._draw_count(page, count, view)
        if not screen.curtain.is_peek:
            self._draw_private_foot(page, view, is_choosing=is_choosing)

    def _draw_count(self, page: Page, box: Box, view: BearerView) -> None:
        if view.to_exit is None or view.steps_left is None:
            text, is_late = (
                _(
                    "Corruption {corruption} of {limit}",
                    corruption=view.corruption,
                    limit=view.limit,
                ),
                False,
            )
        else:
            text = _(
                "Exit in {moves}, steps left {steps}, dots {dots}",
                moves=view.to_exit,
                steps=view.steps_left,
                dots=dots_written(view.journal),
            )
            is_late = view.to_exit > view.steps_left
        page.text(box, text, 17, theme.EMBER if is_late else theme.TEXT, align="right")

    def _draw_private_foot(self, page: Page, view: BearerView, *, is_choosing: bool) -> None:
        screen = self.screen
        rest, forward = FOOT.split_right(190)
        icons, rest = rest.split_left(102)
        hide, leaf = icons.columns(2)
        page.button(
            "hide",
            hide,
            "",
            screen.shut_curtain if screen.curtain.open_for else None,
            QUIET,
            icon="lock",
        )
        page.button("page", leaf, "", self.turn_over, QUIET, icon="book")
        known, resting, mark = rest.columns(3)
        toggle = partial(setattr, self, "shows_deduction", not self.shows_deduction)
        page.button(
            "deduction",
            known,
            _("What they can know"),
            toggle,
            QUIET,
            size=16,
            chosen=self.shows_deduction,
        )
        if act("rest") in screen.match.actions():
            page.button(
                "rest", resting, _("Frodo rests"), screen.sender(act("rest")), QUIET, size=17
            )
        if is_choosing and view.part == 1:
            entry, label = (SLASH, _("Stay")) if view.step == "escape" else (DOT, _("A dot"))
            page.button(
                "key-mark",
                mark,
                label,
                partial(setattr, self, "entry", entry),
                PAPER,
                size=20,
                chosen=self.entry == entry,
            )
        if is_choosing:
            move: Action = act("escape" if view.step == "escape" else "write", self.entry)
            label = (
                _("Write {entry}", entry=names.entry_text(self.entry)) if self.entry else _("Write")
            )
            page.next_button(forward, label, screen.sender(move) if self.entry else None)
        elif act("end") in screen.match.actions() and view.step == "ringbearer":
            page.next_button(forward, _("End the turn"), screen.sender(act("end")))

    def _free_marker(self) -> int | None:
        used = {marker.number for marker in self.table.markers}
        return next((number for number in range(1, MARKERS + 1) if number not in used), None)

    def _open_markers(self) -> None:
        screen, free = self.screen, self._free_marker()
        on_step = screen.sender(act("adjust", "marker", free, "jewel", "step", self.table.track))
        items = [
            Item(
                "marker-crown",
                _("A Crown on a space"),
                partial(setattr, self, "marker", "crown") if free else None,
                "crown",
            ),
            Item(
                "marker-ring",
                _("A Ring on an area"),
                partial(setattr, self, "marker", "ring") if free else None,
                "ring",
            ),
            Item("marker-jewel", _("A Jewel on this step"), on_step if free else None, "lozenge"),
        ]
        for marker in self.table.markers:
            label = _(
                "Take off: {face}, {place}", face=_(names.MARKERS[marker.face]), place=marker.place
            )
            items.append(screen.item(act("adjust", "marker", marker.number, "off"), label, "close"))
        screen.menu(_("Reminder tokens"), items)

    def _put_marker(self, space: str) -> None:
        place = (self.chart.spaces[space].area if self.marker == "ring" else None) or space
        self.screen.send(act("adjust", "marker", self._free_marker(), self.marker, place))
