"""The first screen: resume, or choose a game."""

from contextlib import suppress
from functools import partial

from companion.core.archive import put_away_finished
from companion.core.errors import Problem
from companion.core.listing import SavedGame, describe
from companion.core.words import _
from companion.games import TITLES, find_game
from companion.ui.kit import bar, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, QUIET, Page, Tap
from companion.ui.packs import open_game
from companion.ui.screens.new_game import NewGame
from companion.ui.screens.saved_games import EMBLEMS, SavedGames
from companion.ui.screens.settings import SettingsScreen
from companion.ui.shell import Screen, Shell


class Home(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # If this fails it is tried again next time, and the next save names the fault.
        with suppress(Problem):
            put_away_finished(shell.store, find_game)

    def draw(self, page: Page) -> None:
        page.glow(Box(100, -60, 600, 260), theme.faded(theme.OLD_GOLD, 0.5))
        page.icon(Box(206, 26, 64, 64), "ring", theme.GOLD, angle=-18)
        page.text(Box(276, 20, 330, 72), "Ringtable", 54, theme.GOLD, font="title", align="left")
        page.rule(160, 102, 480)
        bar.language_key(page, self.shell, bar.slot(-1))
        bar.notice_key(page, self.shell, bar.slot(-2))
        games = Box(24, 120, 752, 284)
        if latest := self._latest():
            resume, games = games.split_top(84, 12)
            self._draw_resume(page, resume, latest)
        for game, box in zip(TITLES, games.lined_up(len(TITLES), 240, 12), strict=True):
            self._draw_game(page, box, game)
        saves, settings = Box(24, 416, 752, 52).lined_up(2, 260, 12)
        page.button("saves", saves, _("Saved games"), self._opener(SavedGames), QUIET, icon="book")
        page.button(
            "settings", settings, _("Settings"), self._opener(SettingsScreen), QUIET, icon="gear"
        )

    def _opener(self, screen: type[Screen]) -> Tap:
        return lambda: self.shell.open(screen(self.shell))

    def _latest(self) -> SavedGame | None:
        try:
            game_id = self.shell.store.newest_unfinished()
        except Problem:
            return None  # The list of saved games names the fault.
        return describe(self.shell.store, game_id, find_game) if game_id else None

    def _draw_resume(self, page: Page, box: Box, latest: SavedGame) -> None:
        page.button(
            "resume", box, "", partial(open_game, self.shell, latest.id), LIGHT, bound=["next"]
        )
        word, rest = box.inset(20, 8).split_left(210)
        page.text(word, _("Resume"), 30, theme.INK, font="title", align="left")
        about, arrow = rest.split_right(30)
        title, summary = about.rows(2, 0)
        page.text(title, _(TITLES.get(latest.game, "")), 20, theme.INK, font="bold", align="left")
        page.text(summary, latest.summary, 17, theme.INK, align="left", may_cut=True)
        page.icon(arrow, "right", theme.INK)

    def _draw_game(self, page: Page, box: Box, game: str) -> None:
        icon, colour = EMBLEMS[game]
        page.slab(box, theme.RAISED, theme.OLD_GOLD, radius=10, shaded=True)
        page.slab(box.inset(5), None, theme.EDGE, radius=6)
        picture, title = box.inset(10).split_bottom(76, 0)
        size = min(104, picture.h - 22)
        page.glow(picture.middle(min(size * 1.9, box.w)), theme.faded(colour, 0.4))
        page.icon(picture.middle(size), icon, colour)
        page.text(title, _(TITLES[game]), 18, theme.TEXT, font="title")
        page.touch(f"game-{game}", box, lambda: self.shell.open(NewGame(self.shell, game)))
