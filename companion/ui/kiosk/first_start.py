"""Where an installed Ringtable stands: asked at its first start, and changed later."""

from collections.abc import Callable
from functools import partial

from companion.common.words import _
from companion.ui.kiosk.forms import ClockSetting
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.staff_login import open_store
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item
from companion.ui.screens.emblems import draw_masthead
from companion.ui.shell.screen import Screen
from companion.ui.shell.shell import AppScreen, Shell

_QUESTION = Box(24, 116, 752, 48)
_ANSWERS = Box(40, 180, 720, 276)


def move_home(shell: Shell, kiosk: Kiosk) -> None:
    kiosk.settle_in("home")
    shell.go_home()
    shell.change_settings()  # Keeps the language that was chosen meanwhile.


def home_menu(shell: Shell, kiosk: Kiosk) -> Screen:
    items = [
        Item("clock", _("Clock"), partial(shell.stack.open, ClockSetting(shell, kiosk)), "sun"),
        Item(
            "store", _("Use it in a store"), partial(open_store, shell, kiosk, lambda: None), "lock"
        ),
    ]
    return Menu(shell.host, _("Settings"), items)


class VenueQuestion(AppScreen):
    def __init__(self, shell: Shell, kiosk: Kiosk, enter_as_staff: Callable[[], object]) -> None:
        super().__init__(shell)
        self.at_home = partial(move_home, shell, kiosk)
        self.in_a_store = partial(open_store, shell, kiosk, enter_as_staff)

    def draw(self, page: Page) -> None:
        draw_masthead(page)
        bar.language_key(page, self.host, bar.slot(-1))
        page.text(_QUESTION, _("At home, or in a store?"), 30, font="title")
        answers = {
            Item("at-home", _("At home"), self.at_home, "book"): _(
                "All four games, open to everyone at the table."
            ),
            Item("in-a-store", _("In a store"), self.in_a_store, "tower"): _(
                "Demos for visitors, and a PIN for the staff."
            ),
        }
        for (item, about), card in zip(answers.items(), _ANSWERS.columns(2, 24), strict=True):
            page.button(item.name, card, "", item.action)
            picture, words = card.inset(18).split_top(110)
            title, line = words.split_top(48)
            page.icon(picture.middle(90), item.icon, theme.GOLD)
            page.text(title, item.label, 28, theme.GOLD, font="title")
            page.text(line, about, theme.BODY, theme.MUTED)
