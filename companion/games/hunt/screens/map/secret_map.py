"""The Ring-bearer's map, with his route."""

from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.engine.events import TABLE
from companion.games.hunt.boards.model import Board, Map
from companion.games.hunt.deduction.whereabouts import Whereabouts, deduce
from companion.games.hunt.notation import DOT, SLASH, dots_written
from companion.games.hunt.offers import inputs, moves
from companion.games.hunt.screens import announcing
from companion.games.hunt.screens.cards.hand import Hand
from companion.games.hunt.screens.journal.journal_page import journey_title
from companion.games.hunt.screens.layout import BUTTON_GAP, icon_key
from companion.games.hunt.screens.map import map_art, position
from companion.games.hunt.screens.map.banner import draw_banner
from companion.games.hunt.screens.map.map_view import DIMMED, MapView, draw_line, places_of
from companion.games.hunt.screens.map.watched import HAND_KEY_WIDTH
from companion.games.hunt.screens.public.moments import sky
from companion.games.hunt.screens.seating import is_behind_a_curtain, is_on_a_phone
from companion.games.hunt.terms import JOURNEY_LIMIT, JOURNEY_STEPS
from companion.games.hunt.views import BearerView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PAPER, QUIET, Page
from companion.ui.parts.sheets import Item

_WRITE_WIDTH = 190
_TOKEN_STEPS = ("give", "gandalf-start", "pick-token")
_ON_SCREEN_STEPS = ("ringbearer", "extra-move", "rescue", "pick-journey", *_TOKEN_STEPS)
"""With no cardboard on the table, these are taken on the map too."""


class SecretMap:
    def __init__(self, screen: GameScreen[BearerView], board: Board) -> None:
        self.screen, self.board, self.window = screen, board, MapView(screen.host.records)
        self.shows_deduction = self.is_turned_over = self._was_due = False
        self.forget()

    @property
    def chart(self) -> Map:
        return self.board.map(self.screen.view.part)

    @property
    def is_due(self) -> bool:
        return self.screen.seat.acting == self.screen.seat.name

    @property
    def is_choosing(self) -> bool:
        """A location is due: Frodo's in Part 1, and Gandalf's in Part 2."""
        view = self.screen.view
        return view.due == ("frodo" if view.part == 1 else "gandalf")

    @property
    def is_on_screen(self) -> bool:
        view = self.screen.view
        gives_several = view.step == "give" and view.variants.information_given > 1
        is_dealt = view.tracking and view.variants.draw == "app"
        return is_dealt and view.step in _ON_SCREEN_STEPS and not gives_several

    @property
    def is_shown(self) -> bool:
        has_ways = bool(self.chart.ways) and not self.screen.view.needs_area
        return (has_ways and (self.is_choosing or self.is_on_screen)) != self.is_turned_over

    def forget(self) -> None:
        """The game has moved on. A phone keeps its page while the others play."""
        self.is_turned_over &= is_on_a_phone(self.screen) and not (self.is_due or self._was_due)
        self._was_due = self.is_due
        self.entry, self.keeps_turn_open = "", False
        self._whereabouts: Whereabouts | None = None

    def turn_over(self) -> None:
        self.is_turned_over = not self.is_turned_over

    def draw(self, page: Page, hand: Hand | None) -> None:
        view, places = self.screen.view, places_of(page)
        page.backdrop(sky(view), DIMMED)
        tokens = self._tokens()
        focus = self.entry if tokens else ""
        with self.window.area(page, self.chart, focus or position.focus(view)) as painter:
            self._draw_on_the_map(page, painter, view)
        self.window.spots(page, self.chart.locations if self.is_choosing else tokens, self._choose)
        is_late = (view.to_exit or 0) > (view.steps_left or 0)
        colour = theme.EMBER if is_late else theme.BRIGHT_GOLD
        limit = str(view.limit) if view.part == 1 or view.journeys else ""
        draw_line(page, view, self._line(view), colour, limit)
        self._draw_tools(page, places.left_foot, hand)
        self._draw_step(page, places.right_foot, view)
        self.screen.draw_news(page, places.news)
        draw_banner(page, self.screen)

    def _tokens(self) -> dict[str, Action]:
        """Those that he is to pick one of."""
        is_asked = self.is_on_screen and self.screen.view.step in _TOKEN_STEPS
        return {a.word(0): a for a in self.screen.seat.actions()} if is_asked else {}

    def _choose(self, entry: str) -> None:
        self.entry = entry
        # With nobody to count his taps, the turn stays open wherever Gandalf has more to do.
        view = self.screen.view
        if self.screen.seat.bot and view.due == "gandalf":
            meets_a_nazgul = any(figure.space == entry for figure in view.nazgul)
            self.keeps_turn_open |= meets_a_nazgul or moves.could_be_announced(view, entry)

    def _toggle_deduction(self) -> None:
        self.shows_deduction = not self.shows_deduction

    def _toggle_keeping_open(self) -> None:
        self.keeps_turn_open = not self.keeps_turn_open

    def _draw_on_the_map(self, page: Page, painter: map_art.MapPainter, view: BearerView) -> None:
        if self.shows_deduction:
            told = (event for event in self.screen.seat.events() if event.seen_by == TABLE)
            self._whereabouts = self._whereabouts or deduce(self.board, told)
            painter.shade(page, self._whereabouts.places)
        painter.links(page, view.links)
        position.ring_choices(page, painter, view.reach if self.is_choosing else self._tokens())
        for card in view.dealt_journeys:
            if card.length == self.entry:
                painter.route(page, card.rows, map_art.FRODO)
        position.draw_position(page, painter, view)
        painter.ring(page, [self.entry], theme.INK, 7)

    def _line(self, view: BearerView) -> str:
        if moves.could_be_announced(view, self.entry) and not self.keeps_turn_open:
            return _("To announce it there, keep the turn open.")
        for card in view.dealt_journeys:
            if card.length == self.entry:
                steps, limit = JOURNEY_STEPS[card.length], JOURNEY_LIMIT[card.length]
                return _("{steps} steps. Frodo falls at {limit}.", steps=steps, limit=limit)
        if not self.is_choosing or view.to_exit is None or view.steps_left is None:
            is_prompted = self.is_due or is_on_a_phone(self.screen)
            return self.screen.seat.prompt() if is_prompted else _("Your secret map")
        written = dots_written(view.journal)
        dots = f"{written} + {view.bonus_dots}" if view.bonus_dots else written
        count = _(
            "Exit in {moves}, steps left {steps}, dots {dots}",
            moves=view.to_exit,
            steps=view.steps_left,
            dots=dots,
        )
        order = _("Escape!") if view.bonus_dots else _("Move Frodo.")
        return f"{order} {count}"

    def _draw_tools(self, page: Page, rest: Box, hand: Hand | None) -> None:
        screen, key = self.screen, icon_key(page)
        has_curtain = is_behind_a_curtain(screen)
        if hand:
            cell, rest = rest.split_left(HAND_KEY_WIDTH, BUTTON_GAP)
            hand.draw_key(page, cell)
        if has_curtain:
            cell, rest = rest.split_left(key, BUTTON_GAP)
            page.button("hide", cell, "", screen.frame.shut_curtain, QUIET, icon="lock")
        leaf, rest = rest.split_left(key, BUTTON_GAP)
        zoom, known = rest.split_left(key, BUTTON_GAP)
        page.button("page", leaf, "", self.turn_over, QUIET, icon="book")
        page.name("page", _("Journal"))
        self.window.draw_zoom_key(page, zoom)
        label, icon = (_("What they can know"), "") if known.w > 2 * key else ("", "eye")
        toggle, is_on = self._toggle_deduction, self.shows_deduction
        page.button(
            "deduction", known, label, toggle, QUIET, icon=icon, size=theme.SMALL, chosen=is_on
        )

    def _draw_step(self, page: Page, box: Box, view: BearerView) -> None:
        screen = self.screen
        rest, forward = box.split_right(_WRITE_WIDTH, BUTTON_GAP)
        if self.is_choosing:
            self._draw_turn_keys(page, rest, view)
            self._draw_write(page, forward, view)
        elif view.may_end_turn:
            offers = filter(None, map(screen.offer, announcing.VERBS))
            items = [screen.offered(offer) for offer in offers]
            screen.draw_items(
                page, rest.columns(max(1, min(2, len(items))), BUTTON_GAP), items, PAPER
            )
            page.next_button(forward, _("End the turn"), screen.sender(inputs.END))
        elif not self.is_on_screen:
            return
        elif view.due == "frodo":
            self._draw_turn_keys(page, rest, view)
            page.next_button(
                forward, _("Frodo moves"), screen.sender(inputs.MOVE, *self._closing())
            )
        elif view.step == "pick-journey":
            self._draw_journeys(page, rest, forward, view)
        elif view.step == "rescue":
            page.next_button(box, _("Draw the tiles"), screen.sender(screen.seat.actions()[0]))
        elif picked := self._tokens().get(self.entry):
            label = _("Give") if view.step == "give" else _("Start here")
            page.next_button(box, label, screen.sender(picked))
        else:
            page.next_button(box, _("Tap a ringed location."), None)

    def _draw_journeys(self, page: Page, box: Box, forward: Box, view: BearerView) -> None:
        for card, cell in zip(view.dealt_journeys, box.columns(2, BUTTON_GAP), strict=True):
            show, is_on = partial(self._choose, card.length), card.length == self.entry
            name, label = f"journey-{card.length}", journey_title(card)
            page.button(name, cell, label, show, PAPER, size=theme.BODY, chosen=is_on)
        keep = self.screen.sender(inputs.keep_dealt_card(self.entry)) if self.entry else None
        page.next_button(forward, _("Take this card"), keep)

    def _draw_turn_keys(self, page: Page, box: Box, view: BearerView) -> None:
        screen = self.screen
        keep, resting, mark = box.columns(3, BUTTON_GAP)
        if moves.may_close_the_turn(view):
            label, toggle = _("Keep the turn open"), self._toggle_keeping_open
            is_on = self.keeps_turn_open
            page.button("keep-open", keep, label, toggle, QUIET, size=theme.SMALL, chosen=is_on)
        if view.may_rest:
            actions = [inputs.REST] if self.keeps_turn_open else moves.rest_actions(view)
            item = Item("rest", _("Frodo rests"), screen.sender(*actions))
            screen.draw_items(page, [resting], [item])
        if view.part == 1:
            sign, label = (SLASH, _("Stay")) if view.step == "escape" else (DOT, _("A dot"))
            choose = partial(self._choose, sign)
            page.button("key-mark", mark, label, choose, chosen=self.entry == sign)
        else:
            announcing.draw_key(page, screen, mark)

    def _draw_write(self, page: Page, box: Box, view: BearerView) -> None:
        if not self.entry:
            page.next_button(box, _("Write"), None)
            return
        move = inputs.escape(self.entry) if view.step == "escape" else inputs.write(self.entry)
        closing = [] if moves.needs_area(view, move) else self._closing()
        label = _("Write {entry}", entry=names.entry_text(self.entry))
        page.next_button(box, label, self.screen.sender(move, *closing))

    def _closing(self) -> list[Action]:
        closes = moves.may_close_the_turn(self.screen.view, self.entry or DOT)
        return [inputs.END] if closes and not self.keeps_turn_open else []
