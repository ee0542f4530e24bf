"""What an installed Ringtable asks at its first start, one question to a page."""

from collections.abc import Callable
from functools import partial

from companion.common.words import _
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.region import ANSWERS, FORWARD, RegionChoice
from companion.ui.kiosk.staff_login import open_store
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.sheets import Item
from companion.ui.screens.emblems import draw_masthead
from companion.ui.screens.settings import LANGUAGE_NAMES
from companion.ui.screens.strip import StripScreen
from companion.ui.screens.wiring import draw_wired_tick, offer_ports
from companion.ui.shell.shell import AppScreen, Shell

_QUESTION = Box(24, 108, 752, 48)
_CARDS = Box(40, 172, 720, 284)


def move_home(shell: Shell, kiosk: Kiosk) -> None:
    kiosk.settle_in("home")
    shell.go_home()
    shell.change_settings()  # Keeps the language that was chosen meanwhile.


class FirstStart(AppScreen):
    def __init__(self, shell: Shell, kiosk: Kiosk, enter_as_staff: Callable[[], object]) -> None:
        super().__init__(shell)
        self.at_home = partial(move_home, shell, kiosk)
        self.in_a_store = partial(open_store, shell, kiosk, enter_as_staff)
        self.region = RegionChoice(shell)
        self.questions = [self._ask_language, self._ask_wiring, self._ask_venue]
        if kiosk.computer.is_a_service:
            self.questions.insert(1, self._ask_region)
        self.number = 0

    def scene(self) -> str:
        return f"first-start-{self.number + 1}"

    def draw(self, page: Page) -> None:
        draw_masthead(page)
        if self.number:
            bar.key(page, "back", bar.slot(0), "left", partial(self._turn, -1), bound="back")
        page.text(_QUESTION, self.questions[self.number](page), 30, font="title")

    def _turn(self, by: int = 1) -> None:
        self.number += by

    def _speak(self, language: str) -> None:
        self.shell.change_settings(language=language)
        self._turn()

    def _ask_language(self, page: Page) -> str:
        answers = [
            Item(f"speak-{code}", name, partial(self._speak, code), "globe")
            for code, name in LANGUAGE_NAMES.items()
        ]
        _draw_cards(page, answers)
        return "Welcome · Bienvenue"

    def _ask_region(self, page: Page) -> str:
        self.region.draw(page, ANSWERS, _("Next"), self._turn)
        return _("Where is this table?")

    def _ask_wiring(self, page: Page) -> str:
        shell, config = self.shell, self.shell.services.rig.config
        parts, hint = ANSWERS.inset(60, 0).split_bottom(60)
        lights, buttons, strip, reader = parts.grid(2, 2, 12)
        draw_wired_tick(page, lights, shell, "lights")
        draw_wired_tick(page, buttons, shell, "buttons")
        set_up = partial(shell.stack.open, StripScreen(shell))
        has_strip, has_reader = bool(config.strip), bool(config.readers)
        page.button("strip", strip, _("Light strip"), set_up, QUIET, icon="sun", chosen=has_strip)
        add = partial(offer_ports, shell)
        page.button("reader", reader, _("Add a reader"), add, QUIET, icon="tag", chosen=has_reader)
        text = _("None is needed. They can be added later, under Hardware.")
        page.text(hint, text, theme.BODY, theme.MUTED)
        page.next_button(FORWARD, _("Next"), self._turn)
        return _("Is anything wired to it?")

    def _ask_venue(self, page: Page) -> str:
        at_home = _("All four games, open to everyone at the table.")
        in_a_store = _("Demos for visitors, and a PIN for the staff.")
        answers = [
            Item("at-home", _("At home"), self.at_home, "book", about=at_home),
            Item("in-a-store", _("In a store"), self.in_a_store, "tower", about=in_a_store),
        ]
        _draw_cards(page, answers)
        return _("At home, or in a store?")


def _draw_cards(page: Page, answers: list[Item]) -> None:
    for item, card in zip(answers, _CARDS.columns(len(answers), 24), strict=True):
        page.button(item.name, card, "", item.action)
        picture, words = card.inset(18, 18 if item.about else 54).split_top(110)
        title, line = words.split_top(48)
        page.icon(picture.middle(90), item.icon, theme.GOLD)
        page.text(title, item.label, 28, theme.GOLD, font="title")
        page.text(line, item.about, theme.BODY, theme.MUTED)
