"""Answering aloud: all that an answer needs at a glance, and a tap for what is not a plain no."""

from functools import partial

from companion.common.words import _
from companion.games.hunt.offers import inputs
from companion.games.hunt.offers.aloud import Crib, answers_about, crib
from companion.games.hunt.offers.payment import usual_payment
from companion.games.hunt.screens import layout
from companion.games.hunt.screens.journal.journal_page import ACROSS, draw_token, heading
from companion.games.hunt.terms import Answer
from companion.games.hunt.views import BearerView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PAPER, Page
from companion.ui.kit.theme import Colour

_WHO, _TITLE = Box(14, 104, 452, 60), Box(16, 164, 448, 20)
_VISITED, _LAST_ROW = Box(14, 184, 452, 118), Box(16, 306, 450, 54)
_NUMBER, _EMBLEM, _TOKENS_TITLE, _MOST_TOKENS, _ROOMY = 58, 30, 142, 5, 7
_GANDALF = theme.blend(theme.RIVER, theme.INK, 0.6)


class Aloud:
    def __init__(self, screen: GameScreen[BearerView]) -> None:
        self.screen = screen
        self.place = ""

    def draw_page(self, page: Page) -> None:
        view, facts = self.screen.view, crib(self.screen.view)
        cards = _WHO.columns(2 if facts.gandalf else 1, 4)
        self._draw_whereabouts(page, cards[0], "frodo", facts.frodo, theme.FOREST)
        if facts.gandalf:
            self._draw_whereabouts(page, cards[1], "gandalf", facts.gandalf, _GANDALF)
        heading(page, _TITLE, _("Frodo has passed through"))
        across = _ROOMY if len(facts.visited) <= 2 * _ROOMY else ACROSS
        for place, cell in zip(facts.visited, _VISITED.grid(across, 2, 2), strict=False):
            self._draw_visit(page, cell, place, facts)
        if view.part == 1:
            title, row = _LAST_ROW.split_left(_TOKENS_TITLE)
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
                hint += " " + _("Tap a die to spend it.")
            page.panel(layout.keys(page))
            page.text(layout.keys(page).inset(10, 4), hint, theme.BODY)
        cells = keys.grid(2, 2, 3)
        places = {"search": iter(cells[:1]), "hunt": iter(cells[1:2]), "perceive": iter(cells[2:])}
        for answer in answers:
            paid = usual_payment(screen.view, answer.question)
            send = screen.sender(inputs.ask(answer.question, answer.target, paid), inputs.ANSWER)
            name, cell = f"say-{answer.question}-{answer.target}", next(places[answer.question])
            page.button(name, cell, "", send, PAPER)
            question, reply = cell.inset(4).split_top(24, 0)
            asked = names.question_text(answer.question, answer.target)
            page.text(question, asked, theme.SMALL, theme.INK)
            page.text(reply, _reply(answer), theme.HEADING, theme.BLOOD, font="bold")

    def _choose(self, place: str) -> None:
        self.place = "" if place == self.place else place

    def _draw_whereabouts(self, page: Page, box: Box, who: str, place: str, fill: Colour) -> None:
        edge = theme.BRIGHT_GOLD if place == self.place else theme.INK
        page.rect(box, fill, edge, radius=7, stroke=2, shaded=True, cut=True)
        emblem, rest = box.inset(8, 2).split_left(_EMBLEM, 0)
        number, words = rest.split_left(_NUMBER, 4)
        page.icon(emblem, "walker" if who == "frodo" else "hat", theme.PARCHMENT)
        page.text(number, place, 44, theme.WHITE, font="bold")
        area = self.screen.view.areas.get(place, "?")
        region = _("Area {area}\nSection {section}", area=area, section=area.partition("-")[0])
        page.text(words, region, 22, theme.WHITE, font="bold", align="left")
        page.touch(f"aloud-{who}", box, partial(self._choose, place))

    def _draw_visit(self, page: Page, cell: Box, place: str, facts: Crib) -> None:
        is_last, is_chosen = place == facts.frodo, place == self.place
        fill = theme.FOREST if is_last else theme.faded(theme.WHITE, 0.6)
        edge = theme.BLOOD if is_chosen else theme.SEPIA
        page.rect(cell, fill, edge, radius=5, stroke=3 if is_chosen else 1)
        page.text(cell, place, 28, theme.WHITE if is_last else theme.INK, font="bold")
        if side := self.screen.view.track_tokens.get(place):
            corner = cell.split_top(15)[0].split_right(17)[1]
            page.icon(corner, side, theme.BRIGHT_GOLD if is_last else theme.BLOOD)
        page.touch(f"aloud-{place}", cell, partial(self._choose, place))


def _reply(answer: Answer) -> str:
    words = [_(names.REPLIES[answer.reply])]
    if answer.information:
        words.append(_("a token"))
    if answer.gandalf:
        words.append("Gandalf")
    return " + ".join(words)
