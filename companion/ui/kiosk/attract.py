"""What the kiosk shows to nobody in particular: each game's poster and best moment, or the dark."""

import gc
from collections.abc import Iterator
from random import Random
from typing import Any

from companion.common.words import _
from companion.engine.action import parse_action
from companion.engine.catalogue import MANIFESTS, TITLES, find_game
from companion.engine.chance import new_seed
from companion.engine.game import Lights
from companion.engine.seat import Seat
from companion.engine.signals import Look
from companion.referee.match import Match
from companion.referee.referee import Referee
from companion.saves.store import scratch_store
from companion.ui.frame.frame import GameFrame
from companion.ui.frame.lamps import PHASES
from companion.ui.frame.script import confirming, find_demos
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.offer import FORWARD, draw_offer, has_an_offer
from companion.ui.kiosk.poster import FROM_AFAR, draw_poster, invitations
from companion.ui.kit import theme
from companion.ui.kit.box import EVERYWHERE, Box
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.shell.shell import AppScreen, Shell

_BAR = Box(0, 0, theme.WIDTH, bar.HEIGHT)
_CAPTION = Box(0, 368, theme.WIDTH, 112)
_INVITATION_WIDTH = 270
_BLACK = (0.0, 0.0, 0.0, 1.0)
SECONDS_PER_TAP = 1.0
CAPTION_SECONDS = 2.5
LAST_LOOK_SECONDS = 4.0
OFFER_SECONDS = 8.0
DARK_SECONDS = 3.0


class Attract(AppScreen):
    """It lies under the game's screen. Its games live in memory, and make no sound."""

    draws_over = True
    is_a_film = True

    def __init__(self, shell: Shell, kiosk: Kiosk) -> None:
        super().__init__(shell)
        self.kiosk = kiosk
        self.games_shown = 0
        self.game = ""
        """Empty in the dark."""
        self._match: Match[object] | None = None
        self._shows_the_offer, self._lamp = False, 0
        self._show, self._due_at = self._programme(), shell.services.clock()

    def scene(self) -> str:
        return "poster" if self.game else "dark"

    def lights(self) -> Lights:
        return Lights(self._lamp)

    def strip_look(self) -> Look:
        if not self.game:
            return Look()
        colour = MANIFESTS[self.game].emblem.colour
        return Look(colour, bar=self._lamp / PHASES, bar_colour=colour)

    def draw(self, page: Page) -> None:
        language = self.shell.settings.language
        if not self.game:
            page.rect(EVERYWHERE, _BLACK, radius=0)
        elif self._shows_the_offer:
            draw_offer(page, self.kiosk, self.game, _("In this store"))
            _draw_invitation(page, FORWARD, language)
        else:
            draw_poster(page, self.kiosk, self.game, language)

    def draw_over(self, page: Page) -> None:
        frame = self.shell.stack.find(GameFrame)
        if not frame:
            return
        page.rect(_BAR, theme.GROUND, radius=0)
        title, invitation = _BAR.split_right(_INVITATION_WIDTH, 0)
        page.text(title.inset(8, 0), _(TITLES[self.game]), theme.TITLE, theme.GOLD, font="title")
        _draw_invitation(page, invitation, self.shell.settings.language)
        if not frame.is_at_the_end:
            table = frame.public.seat
            page.rect(_CAPTION, theme.GROUND, radius=0)
            page.rect(_CAPTION._replace(h=2), theme.GOLD, radius=0)
            caption = _caption(table)
            page.text(_CAPTION.inset(16, 4), caption, FROM_AFAR, font="bold", may_cut=True)

    def on_contact(self) -> bool:
        self.shell.go_home()
        return True

    def on_close(self) -> None:
        self._put_away()
        self.kiosk.computer.light_the_display(is_on=True)

    def on_tick(self) -> bool:
        if self.shell.services.clock() < self._due_at:
            return False
        was_dark = not self.game and self.games_shown > 0
        self.shell.input.note_activity()  # Or the curtain would fall.
        self._due_at = self.shell.services.clock() + next(self._show)
        return bool(self.game) or not was_dark

    def _programme(self) -> Iterator[float]:
        """Each thing that happens, and then the seconds for which it stays."""
        while True:
            if self.kiosk.is_quiet:
                yield from self._darkness()
            games = self.kiosk.games
            self.game = games[self.games_shown % len(games)]
            self.games_shown += 1
            for lamp in range(1, PHASES + 1):
                self._lamp = lamp
                yield SECONDS_PER_TAP
            self._lamp = 0
            yield from self._best_moment()
            if has_an_offer(self.kiosk, self.game):
                self._shows_the_offer = True
                yield OFFER_SECONDS
                self._shows_the_offer = False
            gc.collect()  # Nobody is waiting. Left to itself, Python lets 18 MB of games pile up.

    def _darkness(self) -> Iterator[float]:
        self.game = ""
        self.kiosk.computer.light_the_display(is_on=False)
        while self.kiosk.is_quiet:
            yield DARK_SECONDS
        self.kiosk.computer.light_the_display(is_on=True)

    def _best_moment(self) -> Iterator[float]:
        shell, show = self.shell, find_demos(self.game).showcase
        seed = new_seed() if show.seed is None else show.seed
        self._match = match = Match.start(
            find_game(self.game), scratch_store(), show.options, seed=seed, choices=show.choices
        )
        for line in show.opening:
            match.play(parse_action(line))
        screen = GameFrame(shell, Referee(match, shell.services.tags, shell.services.clock))
        screen.is_silent = True
        shell.stack.open(screen)
        yield SECONDS_PER_TAP
        for name in confirming(shell, show.taps(shell, Random(seed))):
            step = match.step
            if tap := shell.keys[name].on_tap:
                tap()
            yield CAPTION_SECONDS if match.step != step else SECONDS_PER_TAP / 2
        yield LAST_LOOK_SECONDS
        shell.stack.close_above(self)
        self._put_away()

    def _put_away(self) -> None:
        if self._match:
            self._match.store.close()
        self._match = None


def _caption(table: Seat[Any]) -> str:
    """What the last step revealed, or else how it ended."""
    events = sorted(table.latest, key=lambda event: event.reveals)
    return next(filter(None, map(table.narrate, reversed(events))), "") or table.prompt()


def _draw_invitation(page: Page, box: Box, language: str) -> None:
    page.rect(box, theme.GOLD, radius=0)
    page.text(box.inset(4, 0), invitations(language)[0], theme.TITLE, theme.INK, font="bold")
