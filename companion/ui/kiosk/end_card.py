"""What a visitor sees after a demo."""

from companion.common.words import _
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.offer import FORWARD, draw_offer
from companion.ui.kiosk.visitor_mode import VisitorMode
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.shell.shell import AppScreen, Shell


class EndCard(VisitorMode):
    def __init__(self, shell: Shell, kiosk: Kiosk, game: str) -> None:
        super().__init__(shell, kiosk)
        self.game = game

    def draw(self, page: Page) -> None:
        _draw_end_card(page, self.shell, self.kiosk, self.game)
        page.next_button(FORWARD, _("Try another game"), self.shell.go_home)


class EndCardPreview(AppScreen):
    def __init__(self, shell: Shell, kiosk: Kiosk, game: str) -> None:
        super().__init__(shell)
        self.kiosk, self.game = kiosk, game

    def draw(self, page: Page) -> None:
        _draw_end_card(page, self.shell, self.kiosk, self.game)
        page.next_button(FORWARD, _("Go back"), self.close)


def _draw_end_card(page: Page, shell: Shell, kiosk: Kiosk, game: str) -> None:
    draw_offer(page, kiosk, game, _("Thank you for playing"))
    bar.language_key(page, shell.host, bar.slot(-1))
