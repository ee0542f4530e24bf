"""What a visitor meets first: the choice of a demo."""

from functools import partial

from companion.common.words import _
from companion.ui.frame.guide import start_lesson
from companion.ui.game.lesson import find_lessons
from companion.ui.kiosk.kiosk import Kiosk
from companion.ui.kiosk.pitches import SERIES
from companion.ui.kiosk.visitor_mode import VisitorMode
from companion.ui.kiosk.wares import draw_logo, draw_price_tag
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.screens.emblems import TILE, draw_game_tile
from companion.ui.screens.loading_ahead import LoadingAhead
from companion.ui.shell.shell import Shell

_SERIES = Box(56, 6, 688, 64)
_GAMES = Box(12, 86, 776, 322)
_FOOT = Box(12, 414, 776, 60)
_PRICE_HEIGHT = 36


class Welcome(VisitorMode):
    def __init__(self, shell: Shell, kiosk: Kiosk) -> None:
        super().__init__(shell, kiosk)
        self._ahead = LoadingAhead(self)

    def on_tick(self) -> bool:
        self._ahead.take_a_step()
        return super().on_tick()

    def draw(self, page: Page) -> None:
        page.backdrop("scenes/dusk")
        page.text(_SERIES, _(SERIES), theme.HEADLINE, theme.GOLD, font="title", outlined=True)
        page.rule(_SERIES.x + _SERIES.w / 4, _SERIES.bottom + 2, _SERIES.w / 2, theme.GOLD)
        bar.language_key(page, self.shell.host, bar.slot(-1))
        page.icon(bar.slot(0).middle(20), "lock", theme.DIM)
        page.touch("staff", bar.slot(0), partial(self.shell.visit, "staff"))
        invitation = _("Choose a game, and learn it in three minutes.")
        games = self.kiosk.games
        for game, box in zip(games, _GAMES.lined_up(len(games), TILE[0], 8), strict=True):
            about = _(find_lessons(game).demo.about)
            draw_game_tile(page, box, game, partial(self._start, game), about)
            draw_price_tag(
                page, box.inset(12).split_top(_PRICE_HEIGHT)[0], self.kiosk, game, theme.HEADING
            )
        words, store = draw_logo(page, _FOOT, self.kiosk).rows(2, 0)
        page.text(words, invitation, theme.HEADING)
        page.text(store, self.kiosk.settings.store_name, theme.LEAD, theme.GOLD, may_cut=True)

    def _start(self, game: str) -> None:
        kiosk = self.kiosk
        start_lesson(self.shell, game, partial(kiosk.count, game, "finished"))
        kiosk.count(game, "started")
        kiosk.end_card_due = game
