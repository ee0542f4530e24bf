"""Looking back: journals, questions and near misses, laid open for the whole table."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from companion.common.words import _
from companion.engine.seat import Seat
from companion.games.hunt.boards.shelf import board_of
from companion.games.hunt.deduction.history import Asked, questions_asked
from companion.games.hunt.screens.journal.journal_page import ACROSS, Spaces, draw_spaces, heading
from companion.games.hunt.screens.map import map_art
from companion.games.hunt.screens.map.map_view import FOOT, MapView
from companion.games.hunt.screens.photo_map.route_check import check_item
from companion.games.hunt.terms import LAST_STEP, CloseCall
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.shell.screen import Screen, ScreenHost

JOURNALS = Box(8, 56, 484, 362)
QUESTIONS = Box(498, 56, 294, 362)
_HEADING_HEIGHT = 24
_SPACES_ROW_HEIGHT = 46
_QUESTION_HEIGHT = 30
_STEP_WIDTH = 26
_REPLY_WIDTH = 44
_MARK_WIDTH = 17
_REPLY_COLOURS = {"no": theme.DIM, "yes": theme.GOLD, "here": theme.EMBER}
_SECTION_GAP = 4


def asked_line(asked: Asked) -> str:
    return _(
        "Step {track}. {answer}", track=asked.moment.track, answer=names.answer_text(asked.answer)
    )


def near_miss_lines(calls: Sequence[CloseCall]) -> list[str]:
    told = ((call.track, _(names.NEAR_MISSES[call.kind], place=call.place)) for call in calls)
    lines = [_("Step {track}. {answer}", track=track, answer=miss) for track, miss in told]
    return lines or [_("None among the questions that the app was told of.")]


def draw_parchment(
    page: Page, scroller: Scroller, sections: Sequence[tuple[str, Spaces | list[str]]]
) -> None:
    """Each title with its spaces or its sentences, whole. What does not fit scrolls."""
    page.parchment(JOURNALS)
    room = JOURNALS.inset(10, 8)
    width = Scroller.narrowed(room).w

    def height(body: Spaces | list[str]) -> float:
        if isinstance(body, Spaces):
            return _SPACES_ROW_HEIGHT * ceil(len(body.numbers) / ACROSS)
        return page.ruler.height("\n".join(body), theme.BODY, "body", width) + 4

    total = sum(_HEADING_HEIGHT + height(body) + _SECTION_GAP for _title, body in sections)
    with scroller.area(page, room, total) as rest:
        for title, body in sections:
            head, rest = rest.split_top(_HEADING_HEIGHT, 0)
            box, rest = rest.split_top(height(body), _SECTION_GAP)
            heading(page, head, title)
            if isinstance(body, Spaces):
                draw_spaces(page, box, body)
            else:
                page.text(box, "\n".join(body), theme.BODY, theme.INK, align="left", top=True)


def draw_questions(page: Page, scroller: Scroller, asked: Sequence[Asked]) -> None:
    page.panel(QUESTIONS)
    if not asked:
        page.text(QUESTIONS, _("No question was asked."), theme.BODY, theme.MUTED)
    with scroller.area(page, QUESTIONS.inset(6), len(asked) * _QUESTION_HEIGHT) as rest:
        for question in asked:
            row, rest = rest.split_top(_QUESTION_HEIGHT, 0)
            if scroller.shows(row):
                _draw_question(page, row, question)


def _draw_question(page: Page, row: Box, question: Asked) -> None:
    answer = question.answer
    step, rest = row.split_left(_STEP_WIDTH, 4)
    words, reply = rest.split_right(_REPLY_WIDTH, 0)
    page.disc(step, theme.BRONZE)
    page.text(step, question.moment.track, theme.SMALL)
    asked = names.question_text(answer.question, answer.target)
    page.text(words, asked, theme.SMALL, align="left")
    said = _("Here!") if answer.reply == "here" else _(names.REPLIES[answer.reply])
    page.text(reply, said, theme.SMALL, _REPLY_COLOURS[answer.reply], font="bold", align="right")
    marks = {
        "hunt/information": answer.information,
        "hat": answer.gandalf or answer.sensed in ("gandalf", "both"),
        "quill": question.amended,
    }
    for icon in filter(marks.__getitem__, marks):
        words, mark = words.split_right(_MARK_WIDTH, 0)
        page.icon(mark.moved(_MARK_WIDTH / 2, 0), icon, theme.GOLD)


class BreeRecap(Screen):
    def __init__(self, host: ScreenHost, seat: Seat[TableView]) -> None:
        super().__init__(host)
        assert seat.view.recap
        self.recap, self.asked = seat.view.recap, questions_asked(seat.events())
        board = board_of(seat.options)
        self.chart = board.map(1) if board and board.map(1).locations else None
        self.check = check_item(host, seat, 1, self.recap.journal)
        self.shows_map, self.map_view = False, MapView(host.records)
        self.scrollers = Scroller(name="journals"), Scroller(name="questions")

    def scene(self) -> str:
        return "bree-recap"

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("The road to Bree"), self.close, "hunt/night")
        other, middle, done = FOOT.columns(3)
        page.next_button(done, _("OK"), self.close)
        if check := self.check:
            page.button(check.name, middle, check.label, check.action, QUIET, icon=check.icon)
        if self.chart:
            toggle, is_on = partial(setattr, self, "shows_map", not self.shows_map), self.shows_map
            page.button("map", other, _("Map"), toggle, QUIET, icon="map", chosen=is_on)
        if self.chart and self.shows_map:
            with self.map_view.area(page, self.chart) as painter:
                painter.frodo(page, self.recap.journal)
                for call in self.recap.close_calls:
                    painter.badge(page, call.place, map_art.LOWER_LEFT, "warning", theme.BLOOD)
            return
        journal = Spaces("journal", self.recap.journal, range(LAST_STEP + 1))
        misses = near_miss_lines(self.recap.close_calls)
        draw_parchment(
            page, self.scrollers[0], [(_("Frodo’s journal"), journal), (_("Near misses"), misses)]
        )
        draw_questions(page, self.scrollers[1], self.asked)
