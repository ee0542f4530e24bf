"""The map while others play: their moves, and the keys that answer them."""

from companion.common.words import _
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.shelf import PRACTICE
from companion.games.hunt.deduction.whereabouts import Whereabouts, deduce, may_see
from companion.games.hunt.offers import inputs
from companion.games.hunt.screens import art
from companion.games.hunt.screens.cards.hand import Hand
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.map import banner, position
from companion.games.hunt.screens.map.map_view import DIMMED, FOOT, MapView, draw_line, places_of
from companion.games.hunt.screens.public import moments
from companion.games.hunt.screens.public.public_pad import draw_cancels
from companion.games.hunt.screens.seating import is_behind_a_curtain, is_on_show
from companion.games.hunt.terms import BEARER, WRAITHS
from companion.games.hunt.views import BearerView, TableView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.page import PLAIN, QUIET, Page

HAND_KEY_WIDTH = 88
_ANSWER_WIDTH = 190
_END_KEY_WIDTH = 140
_ICON_KEY_WIDTH = 56


class WatchedMap:
    def __init__(self, screen: GameScreen[TableView], board: Board, window: MapView) -> None:
        self.screen, self.board, self.window = screen, board, window
        self._whereabouts: Whereabouts | None = None

    def forget(self) -> None:
        self._whereabouts = None

    def draw(self, page: Page, hand: Hand | None) -> None:
        screen, view = self.screen, self.screen.view
        chart, limit = self.board.map(view.part), ""
        if isinstance(view, BearerView) and (view.part == 1 or view.journeys):
            limit = str(view.limit)
        page.backdrop(moments.sky(view), DIMMED)
        with self.window.area(page, chart, position.focus(view)) as painter:
            if screen.seat.name != BEARER and may_see(view, WRAITHS):
                self._whereabouts = self._whereabouts or deduce(self.board, screen.seat.events())
                painter.shade(page, self._whereabouts.places)
            position.light_up(page, painter, self._target())
            position.draw_position(page, painter, view, view.active_nazgul)
        draw_line(page, view, self._line(), theme.BRIGHT_GOLD, limit)
        self._draw_foot(page, hand)
        screen.draw_news(page, places_of(page).news)
        banner.draw_banner(page, screen)

    def _target(self) -> str:
        view = self.screen.view
        if view.question:
            return view.question.target
        return view.answer.target if view.answer and self.screen.has_happened("answered") else ""

    def _line(self) -> str:
        screen, view = self.screen, self.screen.view
        if view.question:
            question = names.question_text(view.question.kind, view.question.target)
            return f"{question}… {screen.waiting_words()}".strip()
        if screen.is_bots_turn:
            is_frodo = screen.seat.bot == BEARER
            return _("The app plays Frodo.") if is_frodo else _("The app plays the Nazgûl.")
        if screen.seat.bot and view.step in ("lead", "roll", "reroll"):
            return _("The app rolls the dice.")
        return screen.waiting_words() or screen.seat.prompt()

    def _has_to_reply(self) -> bool:
        """Against the app, a question that no card could cancel answers itself."""
        seat, view = self.screen.seat, self.screen.view
        if not view.question or inputs.ANSWER not in seat.actions() or is_on_show(self.screen):
            return False
        may_hold_a_card = view.cards or view.variants.board != PRACTICE
        has_a_choice = seat.name == BEARER and may_hold_a_card and len(seat.actions()) > 1
        return not seat.bot or bool(has_a_choice)

    def _draw_foot(self, page: Page, hand: Hand | None) -> None:
        screen, places = self.screen, places_of(page)
        if self._has_to_reply():
            self._draw_reply(page)
        elif screen.view.step == "route" and screen.seat.acting == screen.seat.name:
            keep = screen.sender(inputs.KEEP_ROUTE)
            page.button("stay", places.left_foot, _("Keep the Journey card"), keep)
            page.next_button(
                places.right_foot, _("Change route"), screen.sender(inputs.CHANGE_ROUTE)
            )
        else:
            self._draw_tools(page, hand)
            if screen.seat.name == BEARER and inputs.ANSWER in screen.seat.actions():
                answer = places.right_foot.split_right(_END_KEY_WIDTH)[0]
                page.button("answer", answer, _("Answer"), screen.sender(inputs.ANSWER), QUIET)

    def _draw_reply(self, page: Page) -> None:
        screen, places = self.screen, places_of(page)
        cancel, answer = places.left_foot, places.right_foot
        if screen.seat.name != BEARER:
            # A second tap on Answer must not end the Ringwraiths' turn.
            answer = answer.split_right(_END_KEY_WIDTH)[0]
            label, look = _("Ring-bearer: your cards"), screen.frame.ask_curtain
            page.button("curtain", cancel, label, lambda: look(BEARER), PLAIN, icon="lock")
        else:
            if not page.is_upright:
                cancel, answer = FOOT.split_right(_ANSWER_WIDTH)
            if is_behind_a_curtain(screen):
                hide, cancel = cancel.split_left(_ICON_KEY_WIDTH, BUTTON_GAP)
                page.button("hide", hide, "", screen.frame.shut_curtain, PLAIN, icon="lock")
            draw_cancels(page, screen, cancel)
        page.next_button(answer, _("Answer"), screen.sender(inputs.ANSWER), eye=True)

    def _draw_tools(self, page: Page, hand: Hand | None) -> None:
        places, dice = places_of(page), self.screen.view.dice
        keys = places.left_foot if page.is_upright else FOOT
        if hand:
            key, keys = keys.split_left(HAND_KEY_WIDTH, BUTTON_GAP)
            hand.draw_key(page, key)
        if is_on_show(self.screen):
            keys, row = keys.split_right(len(dice) * keys.h)
            art.draw_dice(page, art.dice_cells(row, len(dice))[: len(dice)], dice, [1] * len(dice))
        else:
            zoom, keys = keys.split_left(_ICON_KEY_WIDTH, 10)
            self.window.draw_zoom_key(page, zoom)
