"""The end of the game: both journals lie open beside every question and answer."""

from companion.common.words import _
from companion.engine.seat import Seat
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.deduction.history import close_calls, questions_asked
from companion.games.hunt.deduction.replay import close_calls_on
from companion.games.hunt.screens import recap
from companion.games.hunt.screens.journal.journal_page import Spaces, journey_title
from companion.games.hunt.screens.map.map_view import FOOT
from companion.games.hunt.screens.map.replay import Replay
from companion.games.hunt.screens.photo_map.route_check import check_item
from companion.games.hunt.screens.public.endings import ending_of
from companion.games.hunt.terms import JOURNEY_STEPS, LAST_STEP, CloseCall
from companion.games.hunt.views import BearerView
from companion.ui.game.screen import Frame, GameScreen
from companion.ui.kit import controls
from companion.ui.kit.page import LIGHT, QUIET, Page
from companion.ui.kit.scrolling import Scroller

_MOST_ROUTES = 9
_MOST_NAMED_ROUTES = 5
_CHECK_WIDTH = 140
_MOST_ROUTES_BESIDE_THE_CHECK = 6


class LaidOpen(GameScreen[BearerView]):
    def __init__(self, frame: Frame, seat: Seat[BearerView]) -> None:
        super().__init__(frame, seat)
        self.board = board_of(seat.options)
        self.asked = questions_asked(seat.events())
        self.close_calls = self._close_calls()
        self._show(0)

    def scene(self) -> str:
        return "laid-open"

    def draw(self, page: Page) -> None:
        page.backdrop(ending_of(self.view).picture)
        recap.draw_parchment(page, self.scrollers[0], self._sections())
        asked = [question for question in self.asked if question.moment.route == self.route]
        recap.draw_questions(page, self.scrollers[1], asked)
        routes, keys = FOOT.split_right(recap.QUESTIONS.w + 4)
        if self.check:
            routes, check = routes.split_right(_CHECK_WIDTH)
            self.draw_items(page, [check], [self.check._replace(icon="")])
        controls.chips(page, "route", routes, self._routes(), self.route, self._show)
        replay, done = keys.columns(2)
        if board := self.board:
            page.button(
                "replay",
                replay,
                _("Replay"),
                lambda: self.host.open(Replay(self.host, self.seat, board)),
                QUIET,
                icon="map",
            )
        page.button("done", done, _("Done"), self.host.go_home, LIGHT)

    def _show(self, route: int) -> None:
        """0 is Part 1, and then comes each Journey card in turn."""
        self.route, view = route, self.view
        part, journal = (2, view.journal) if route else (1, view.first_journal)
        self.check = check_item(self.host, self.seat, part, journal)
        self.scrollers = Scroller(name="journals"), Scroller(name="questions")

    def _routes(self) -> dict[int, str]:
        most = _MOST_ROUTES_BESIDE_THE_CHECK if self.check else _MOST_ROUTES
        count = min(len(self.view.journeys) + 1, most)
        if count > _MOST_NAMED_ROUTES - bool(self.check):
            return {route: str(route) for route in range(count)}
        return {0: _("Part 1")} | {n: _("Route {number}", number=n) for n in range(1, count)}

    def _sections(self) -> list[tuple[str, Spaces | list[str]]]:
        view = self.view
        sections: list[tuple[str, Spaces | list[str]]] = []
        if self.route:
            card = view.journeys[self.route - 1]
            reached = view.track if card.left_at is None else card.left_at
            numbers = range(JOURNEY_STEPS[card.length] + 1)
            rows = Spaces("row", card.rows, numbers, reached, card.havens)
            sections.append((journey_title(card), rows))
        else:
            journal = Spaces("journal", view.first_journal, range(LAST_STEP + 1))
            sections.append((_("Frodo’s journal"), journal))
        if view.part == 2:
            rides = Spaces("journal", view.journal, range(len(view.journal)))
            sections.append((_("Gandalf’s journal"), rides))
        if not self.route:
            sections.append((_("Near misses"), recap.near_miss_lines(self.close_calls)))
        return [*sections, (_("The outcome"), self._outcome())]

    def _close_calls(self) -> tuple[CloseCall, ...]:
        calls = tuple(dict.fromkeys(close_calls(self.view.first_journal, self.asked)))
        return close_calls_on(self.board, self.seat.events(), calls) if self.board else calls

    def _outcome(self) -> list[str]:
        tokens = self.view.war_tokens
        if not tokens:
            return [self.seat.prompt()]
        earned = _(
            "Corruption {corruption}. "
            "War of the Ring tokens: Free Peoples {free}, Shadow {shadow}.",
            corruption=self.view.corruption,
            free=tokens.free_peoples,
            shadow=tokens.shadow,
        )
        return [self.seat.prompt(), earned]
