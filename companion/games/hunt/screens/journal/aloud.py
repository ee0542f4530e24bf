"""Answering aloud: all that an answer needs at a glance, and a tap for what is not a plain no."""

from functools import partial

from companion.common.words import _
from companion.games.hunt.offers import inputs, payment
from companion.games.hunt.offers.aloud import AnswerFacts, answer_facts, answers_about
from companion.games.hunt.screens import layout
from companion.games.hunt.screens.journal.journal_page import ACROSS, draw_token, heading
from companion.games.hunt.screens.layout import BUTTON_GAP, KEY_GAP
from companion.games.hunt.terms import Answer
from companion.games.hunt.views import BearerView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PAPER, Page, Tap
from companion.ui.kit.theme import Colour

_WHEREABOUTS = Box(14, 104, 452, 60)
_TITLE = Box(16, 164, 448, 20)
_VISITED = Box(14, 184, 452, 118)
_LAST_ROW = Box(16, 306, 450, 54)
_NUMBER_WIDTH = 58
_EMBLEM_WIDTH = 30
_TOKENS_TITLE_WIDTH = 142
_MOST_TOKENS = 5
_USUAL_ACROSS = 7
_GANDALF_BLUE = theme.blend(theme.RIVER, theme.INK, 0.6)
_QUESTION_HEIGHT = 24
_TRACK_TOKEN_WIDTH = 17
_TRACK_TOKEN_HEIGHT = 15


class Aloud:
    def __init__(self, screen: GameScreen[BearerView]) -> None:
        self.screen = screen
        self.place = ""

    def draw_page(self, page: Page) -> None:
        view, facts = self.screen.view, answer_facts(self.screen.view)
        cards = _WHEREABOUTS.columns(2 if facts.gandalf else 1, BUTTON_GAP)
        self._draw_whereabouts(page, cards[0], "frodo", facts.frodo, theme.FOREST)
        if facts.gandalf:
            self._draw_whereabouts(page, cards[1], "gandalf", facts.gandalf, _GANDALF_BLUE)
        heading(page, _TITLE, _("Frodo has passed through"))
        across = _USUAL_ACROSS if len(facts.visited) <= 2 * _USUAL_ACROSS else ACROSS
        for place, cell in zip(facts.visited, _VISITED.grid(across, 2, 2), strict=False):
            self._draw_visit(page, cell, place, facts)
        if view.part == 1:
            title, row = _LAST_ROW.split_left(_TOKENS_TITLE_WIDTH)
            heading(page, title, _("Information tokens"))
            for token, cell in zip(facts.tokens, row.columns(_MOST_TOKENS, 2), strict=False):
                draw_token(page, cell, token, is_chosen=token == self.place)
                page.touch(f"aloud-{token}", cell, partial(self._choose, token))
        elif facts.is_sheltered:
            note = _("Frodo is in a Haven: a Search there finds nothing.")
            page.text(_LAST_ROW, note, theme.BODY, theme.BLOOD, font="bold")

    def draw_pad(self, page: Page) -> None:
        screen, keys = self.screen, layout.keys(page, 3)
        answers = answers_about(screen.view, self.place) if self.place else []
        if not answers:
            hint = _(
                "Answer aloud. Tap the location for a yes, and for a no at a token or at Gandalf."
            )
            if screen.view.lord:
                hint += " " + _("For the Lord’s Hunt or Morgul Ring, let the app answer.")
            else:
                hint += " " + _("Tap a die to spend it, or to take it back.")
            page.panel(layout.keys(page))
            page.text(layout.keys(page).inset(10, 4), hint, theme.BODY)
        cells = keys.grid(2, 2, KEY_GAP)
        places = {"search": iter(cells[:1]), "hunt": iter(cells[1:2]), "perceive": iter(cells[2:])}
        for answer in answers:
            send = self._sender(answer)
            name, cell = f"say-{answer.question}-{answer.target}", next(places[answer.question])
            page.button(name, cell, "", send, PAPER)
            question, reply = cell.inset(4).split_top(_QUESTION_HEIGHT, 0)
            asked = names.question_text(answer.question, answer.target)
            page.text(question, asked, theme.SMALL, theme.INK)
            page.text(reply, _reply(answer), theme.HEADING, theme.BLOOD, font="bold")

    def _sender(self, answer: Answer) -> Tap | None:
        """A die that he has just tapped pays for the question, so it is not spent twice."""
        screen, view, kind = self.screen, self.screen.view, answer.question
        paid, before = payment.usual_payment(view, kind), []
        is_free = payment.is_free(view, kind)
        tapped = [event.facts["face"] for event in screen.seat.latest if event.kind == "die-spent"]
        spent = [index for index, die in enumerate(view.dice) if die.spent and [die.face] == tapped]
        if spent and payment.can_pay(kind, tapped) and not is_free:
            paid, before = tapped, [inputs.put_back(view, spent[-1])]
        if not (paid or is_free) or not payment.has_an_action_left(view):
            return None
        return screen.sender(*before, inputs.ask(kind, answer.target, paid), inputs.ANSWER)

    def _choose(self, place: str) -> None:
        self.place = "" if place == self.place else place

    def _draw_whereabouts(self, page: Page, box: Box, who: str, place: str, fill: Colour) -> None:
        edge = theme.BRIGHT_GOLD if place == self.place else theme.INK
        page.rect(box, fill, edge, radius=7, stroke=2, shaded=True, cut=True)
        emblem, rest = box.inset(8, 2).split_left(_EMBLEM_WIDTH, 0)
        number, words = rest.split_left(_NUMBER_WIDTH, 4)
        page.icon(emblem, "walker" if who == "frodo" else "hat", theme.PARCHMENT)
        page.text(number, place, theme.HEADLINE, theme.WHITE, font="bold")
        area = self.screen.view.areas.get(place, "?")
        region = _("Area {area}\nSection {section}", area=area, section=area.partition("-")[0])
        page.text(words, region, theme.LARGE, theme.WHITE, font="bold", align="left")
        page.touch(f"aloud-{who}", box, partial(self._choose, place))

    def _draw_visit(self, page: Page, cell: Box, place: str, facts: AnswerFacts) -> None:
        is_last, is_chosen = place == facts.frodo, place == self.place
        fill = theme.FOREST if is_last else theme.faded(theme.WHITE, 0.6)
        edge = theme.BLOOD if is_chosen else theme.SEPIA
        page.rect(cell, fill, edge, radius=5, stroke=3 if is_chosen else 1)
        page.text(cell, place, theme.TITLE, theme.WHITE if is_last else theme.INK, font="bold")
        if side := self.screen.view.track_tokens.get(place):
            top, _below = cell.split_top(_TRACK_TOKEN_HEIGHT)
            _beside, corner = top.split_right(_TRACK_TOKEN_WIDTH)
            page.icon(corner, side, theme.BRIGHT_GOLD if is_last else theme.BLOOD)
        page.touch(f"aloud-{place}", cell, partial(self._choose, place))


def _reply(answer: Answer) -> str:
    words = [_(names.REPLIES[answer.reply])]
    if answer.information:
        words.append(_("a token"))
    if answer.gandalf:
        words.append("Gandalf")
    return " + ".join(words)
