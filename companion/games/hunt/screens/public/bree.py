"""Between the Parts: the arrival at Bree, a look back, and packing Gandalf's Letter."""

from functools import partial

from companion.common.words import N_, _
from companion.games.hunt.offers import inputs
from companion.games.hunt.screens import layout
from companion.games.hunt.screens.public import checklists
from companion.games.hunt.screens.recap import BreeRecap
from companion.games.hunt.screens.seating import is_on_a_phone, is_on_show
from companion.games.hunt.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.checklist import Checklist
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.sheets import Confirm

ENDS_AT_BREE = {"until": "bree"}
"""Among a game's choices: it is a demo, which stops there."""
_HEADLINE_HEIGHT = 58
_SENTENCE_HEIGHT = 56
_PROMPT_HEIGHT = 72


def _news_over_the_scene(page: Page) -> Box:
    return bar.below(page).split_top(_SENTENCE_HEIGHT)[0].middle(layout.PAGE.w, _SENTENCE_HEIGHT)


class Bree:
    def __init__(self, screen: GameScreen[TableView]) -> None:
        self.screen, self.checklist = screen, Checklist()
        self.is_packing = False

    def draw(self, page: Page) -> None:
        screen, places = self.screen, layout.of(page)
        with page.group("bree", enters_from=Pose(opacity=0), seconds=0.8):
            page.backdrop("hunt/bree")
        screen.draw_news(page, places.news if self.is_packing else _news_over_the_scene(page))
        if is_on_show(screen):
            self._draw_arrival(page)
            return
        look, pack, finish = places.foot.columns(3, layout.BUTTON_GAP)
        # On a phone, one player could agree for both.
        look_back = self._look_back if screen.view.recap or not is_on_a_phone(screen) else None
        page.button("recap", look, _("Look back at Part 1"), look_back, QUIET, size=theme.BODY)
        if self.is_the_end:
            page.next_button(places.next, _("Done"), screen.host.go_home)
            self._draw_arrival(page)
            return
        label, toggle = _("Seal the Letter for another evening"), self._toggle_packing
        page.button("letter", pack, label, toggle, QUIET, size=theme.SMALL, chosen=self.is_packing)
        stop = None if is_on_a_phone(screen) else self._finish
        page.button("finish", finish, _("Finish here"), stop, QUIET, size=theme.BODY)
        opening = screen.offer("open")
        go_on = screen.sender(opening.action) if opening else None
        page.next_button(places.next, _("Play Part 2"), go_on)
        if self.is_packing:
            self._draw_letter(page)
        else:
            self._draw_arrival(page)

    @property
    def is_the_end(self) -> bool:
        return ENDS_AT_BREE.items() <= self.screen.seat.choices.items()

    def _draw_arrival(self, page: Page) -> None:
        table, room = self.screen.view, bar.below(page)
        rest, sentence = room._replace(h=layout.of(page).next.y - room.y).split_bottom(
            _SENTENCE_HEIGHT
        )
        headline = rest.split_bottom(_HEADLINE_HEIGHT)[1]
        carried = _("He carries {corruption} Corruption into Part 2.", corruption=table.corruption)
        if self.is_the_end:
            carried = _(
                "You have won Part 1, with {corruption} Corruption. "
                "In the whole game, Gandalf now covers the flight to Rivendell.",
                corruption=table.corruption,
            )
        with page.group("arrival", enters_from=Pose(y=20, opacity=0), seconds=0.8, delay=0.2):
            words, gold = _("The lights of Bree"), theme.BRIGHT_GOLD
            page.text(headline, words, theme.HEADLINE, gold, font="title", outlined=True)
            page.text(sentence, carried, theme.LEAD, outlined=True)

    def _draw_letter(self, page: Page) -> None:
        screen, later = self.screen, layout.keys(page, 1)
        sheet = layout.PAGE._replace(h=layout.DICE.bottom - layout.PAGE.y)
        self.checklist.draw(page, sheet, _("Gandalf’s Letter"), checklists.letter_list(screen.view))
        page.text(layout.over(later, _PROMPT_HEIGHT), screen.seat.prompt(), outlined=True)
        if not screen.frame.is_own_device:
            page.button("later", later, screen.frame.leave_label, screen.host.go_home, QUIET)

    def _toggle_packing(self) -> None:
        self.is_packing = not self.is_packing

    def _finish(self) -> None:
        screen, host = self.screen, self.screen.host
        steps = [inputs.FINISH] if screen.view.recap else [inputs.LAY_PART_ONE_OPEN, inputs.FINISH]
        finish = partial(screen.send, *steps, then=lambda: host.open(BreeRecap(host, screen.seat)))
        text = N_("The game ends with no winner, and everyone sees Frodo’s route.")
        if screen.seat.bot:
            host.open(Confirm(host, _("Finish here"), _(text), _("Finish here"), finish))
        else:
            screen.frame.ask_consent(N_("Finish here"), text, finish)

    def _look_back(self) -> None:
        screen, host = self.screen, self.screen.host

        def show() -> None:
            host.open(BreeRecap(host, screen.seat))

        lay_open = partial(screen.send, inputs.LAY_PART_ONE_OPEN, then=show)
        if screen.view.recap:
            show()
        elif screen.seat.bot:
            lay_open()
        else:
            text = N_("Everyone will see Frodo’s route to Bree, and how close the Nazgûl came.")
            screen.frame.ask_consent(N_("Look back at Part 1"), text, lay_open)
