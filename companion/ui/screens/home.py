"""The first screen: resume, or choose a game."""

from contextlib import suppress
from functools import partial

from companion.common.errors import Problem
from companion.common.words import _
from companion.engine.catalogue import MANIFESTS, TITLES, find_game, load_part
from companion.engine.manifest import HomeTool
from companion.referee.archive import put_away_finished
from companion.referee.listing import SavedGame, describe
from companion.ui.frame.frame import open_game
from companion.ui.frame.guide import start_lesson
from companion.ui.frame.rules import Rules
from companion.ui.game.lesson import find_lessons
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import LIGHT, QUIET, Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu, in_group
from companion.ui.parts.sheets import Item
from companion.ui.screens.emblems import TILE, draw_game_tile, draw_masthead, emblem_of
from companion.ui.screens.loading_ahead import LoadingAhead
from companion.ui.screens.results import Results
from companion.ui.screens.saved_games import SavedGames
from companion.ui.screens.set_up.new_game import NewGame
from companion.ui.screens.settings import SettingsScreen
from companion.ui.screens.tag_jobs import do_its_job
from companion.ui.screens.upkeep import power_item
from companion.ui.shell.shell import AppScreen, Shell
from hardware.ports import ReaderEvent

_GAMES = Box(12, 86, 776, 322)
_FOOT = Box(14, 416, 772, 56)
_RESUME_WIDTH = 330
_FIRST_TOOL = 2
"""Its slot in the bar."""


class Home(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # If this fails it is tried again next time, and the next save names the fault.
        with suppress(Problem):
            put_away_finished(shell.services.store, find_game)
        self._ahead = LoadingAhead(self)

    def draw(self, page: Page) -> None:
        draw_masthead(page)
        if self.shell.stack.bottom is not self:
            bar.key(page, "back", bar.slot(0), "left", self.close, bound="back")
        else:
            power = power_item(self.shell)
            bar.key(page, power.name, bar.slot(0), power.icon, power.action)
        bar.key(page, "results", bar.slot(1), "cup", self._opener(Results))
        bar.language_key(page, self.host, bar.slot(-1))
        bar.key(page, "rules", bar.slot(-2), "book", self._offer_rules)
        page.name("rules", _("Rules"))
        bar.notice_key(page, self.host, bar.slot(-3))
        tools = [(game, m.home_tool) for game, m in MANIFESTS.items() if m.home_tool]
        for slot, (game, tool) in enumerate(tools, _FIRST_TOOL):
            bar.key(page, tool.name, bar.slot(slot), tool.icon, partial(self._use, game, tool))
        for game, box in zip(TITLES, _GAMES.lined_up(len(TITLES), TILE[0], 8), strict=True):
            draw_game_tile(page, box, game, partial(self._set_up, game))
        others = [
            Item("learn", _("Learn to play"), self._offer_lessons, "hat"),
            Item("saves", _("Saved games"), self._opener(SavedGames), "folder"),
            Item("settings", _("Settings"), self._opener(SettingsScreen), "gear"),
        ]
        foot = _FOOT
        if latest := self._latest():
            foot, resume = foot.split_right(_RESUME_WIDTH, 8)
            self._draw_resume(page, resume, latest)
        for item, box in zip(others, foot.columns(len(others), 8), strict=True):
            page.button(item.name, box, item.label, item.action, QUIET, icon=item.icon)

    def on_tick(self) -> bool:
        self._ahead.take_a_step()
        return False

    def on_tag(self, arrival: ReaderEvent) -> None:
        do_its_job(self.shell, arrival)

    def _set_up(self, game: str) -> None:
        self.shell.stack.open(NewGame(self.shell, game))

    def _use(self, game: str, tool: HomeTool) -> None:
        self.host.open(load_part(game, tool.screen)(self.shell.host_for(game)))

    def _offer_rules(self) -> None:
        def read(game: str) -> None:
            self.host.open(Rules(self.host, game, {}))

        items = [
            Item(f"rules-{game}", _(title), partial(read, game), emblem_of(game)[0])
            for game, title in TITLES.items()
        ]
        self.host.open(Menu(self.host, _("Rules"), items))

    def _offer_lessons(self) -> None:
        demos = [
            Item(
                f"learn-{game}",
                _(title),
                partial(start_lesson, self.shell, game),
                emblem_of(game)[0],
                about=_("A guided demo of about three minutes."),
            )
            for game, title in TITLES.items()
        ]
        evenings = [
            Item(
                f"learn-{game}-{number}",
                _(lesson.title),
                partial(start_lesson, self.shell, game, lesson=lesson),
                emblem_of(game)[0],
                about=_(lesson.about),
            )
            for game in TITLES
            for number, lesson in enumerate(find_lessons(game).first_evening, 1)
        ]
        items = [
            *in_group(_("Discover a game"), demos),
            *in_group(_("Your first evening with the box"), evenings),
        ]
        self.shell.stack.open(Menu(self.host, _("Learn to play"), items))

    def _opener(self, screen: type[AppScreen]) -> Tap:
        return lambda: self.shell.stack.open(screen(self.shell))

    def _latest(self) -> SavedGame | None:
        try:
            game_id = self.shell.services.store.newest_unfinished()
        except Problem:
            return None  # The list of saved games names the fault.
        return describe(self.shell.services.store, game_id, find_game) if game_id else None

    def _draw_resume(self, page: Page, box: Box, latest: SavedGame) -> None:
        page.button(
            "resume", box, "", partial(open_game, self.shell, latest.id), LIGHT, bound=["next"]
        )
        words, arrow = box.inset(14, 4).split_right(18)
        title, summary = words.split_top(26, 0)
        resume = _("Resume: {game}", game=_(TITLES.get(latest.game, "Ringtable")))
        page.text(title, resume, theme.LARGE, theme.INK, font="bold", align="left")
        page.text(summary, latest.summary, theme.SMALL, theme.INK, align="left", may_cut=True)
        page.icon(arrow, "right", theme.INK)
