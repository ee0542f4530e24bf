"""The screen under all the others in a kiosk. It notices when the visitor has gone."""

import math

from companion.common.words import _
from companion.ui.frame.frame import GameFrame
from companion.ui.kiosk.attract import Attract
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kit import theme
from companion.ui.kit.box import SCREEN
from companion.ui.kit.page import Page
from companion.ui.shell.shell import AppScreen, Shell

COUNTDOWN_SECONDS = 10
END_CARD_SECONDS = 20


class VisitorMode(AppScreen):
    draws_over = True

    def __init__(self, shell: Shell, kiosk: Kiosk) -> None:
        super().__init__(shell)
        self.kiosk = kiosk
        self.seconds_left = 0

    def on_contact(self) -> bool:
        was_counting, self.seconds_left = self.seconds_left > 0, 0
        return was_counting

    def on_tick(self) -> bool:
        shell, settings = self.shell, self.kiosk.settings
        if any(isinstance(screen, Attract) for screen in shell.stack):
            return False
        allowed = (
            settings.game_idle_minutes * 60 if self._has_full_game() else settings.idle_seconds
        )
        last_input_at = max(
            shell.input.last_input_at,
            shell.services.phones.last_input_at if shell.services.phones else 0,
        )
        overdue = shell.services.clock() - last_input_at - allowed
        if overdue < 0:
            return False
        if overdue >= COUNTDOWN_SECONDS or shell.stack.top is self:
            self._reset()
            return True
        shown, self.seconds_left = self.seconds_left, math.ceil(COUNTDOWN_SECONDS - overdue)
        return shown != self.seconds_left

    def draw_over(self, page: Page) -> None:
        if not self.seconds_left:
            return
        page.cover()
        card = SCREEN.middle(520, 320)
        page.rect(card, theme.PANEL, theme.OLD_GOLD, radius=12)
        title, rest = card.inset(20).split_top(48)
        number, words = rest.split_top(130)
        page.text(title, _("Still there?"), theme.TITLE, theme.GOLD, font="title")
        page.disc(number.middle(110), None, theme.EMBER, stroke=3)
        page.text(number, self.seconds_left, 56, theme.EMBER, font="bold")
        text = _("Touch the screen to go on.")
        if self._has_full_game():
            text += "\n" + _("Otherwise the game is saved, and staff can reopen it.")
        page.text(words, text, theme.LEAD)

    def _has_full_game(self) -> bool:
        games = (screen for screen in self.shell.stack if isinstance(screen, GameFrame))
        return any(game.public.seat.saved_as for game in games)

    def _reset(self) -> None:
        shell, was_in_a_demo = self.shell, bool(self.kiosk.end_card_due)
        shell.go_home()
        if was_in_a_demo:  # The visitor may only have stopped to think, so the end card comes.
            idle_seconds = self.kiosk.settings.idle_seconds
            shell.input.note_activity(seconds_ago=idle_seconds - END_CARD_SECONDS)
            return
        shell.change_settings(language=self.kiosk.settings.language)
        shell.stack.open(Attract(shell, self.kiosk))
