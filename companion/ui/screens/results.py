"""The record of results, by player."""

from collections import Counter
from functools import partial

from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.referee.results import Outcome, forget_player, records, tallies
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.parts.sheets import Confirm
from companion.ui.screens.emblems import draw_nothing_yet, emblem_of
from companion.ui.shell.shell import AppScreen, Shell

_HEAD_HEIGHT = 62
_ROW_HEIGHT = 60
_NAME_WIDTH = 190


class Results(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.players, self.scroller = tallies(records(shell.services.store)), Scroller()

    def draw(self, page: Page) -> None:
        body = bar.title_bar(page, self.host, _("Results"), self.close)
        if not self.players:
            text = _("Give your names when you set up a game, and its result is kept here.")
            draw_nothing_yet(page, body, "cup", text)
            return
        head, rows = body.split_top(_HEAD_HEIGHT)
        height = len(self.players) * _ROW_HEIGHT
        name, cells, _bin = _columns(Scroller.narrowed(head) if height > rows.h else head)
        page.text(
            name, _("Games won, of those played"), colour=theme.MUTED, font="italic", align="left"
        )
        for game, cell in zip(TITLES, cells, strict=True):
            emblem, words = cell.split_top(22, 0)
            page.icon(emblem, *emblem_of(game))
            page.text(words, _(TITLES[game]), theme.SMALL, theme.MUTED)
        with self.scroller.area(page, rows, height) as rest:
            for place, (player, tally) in enumerate(self.players.items()):
                row, rest = rest.split_top(_ROW_HEIGHT - 6)
                self._draw_player(page, row, place, player, tally)

    def _draw_player(
        self, page: Page, row: Box, place: int, player: str, tally: Counter[tuple[str, Outcome]]
    ) -> None:
        page.panel(row, theme.EDGE if place else theme.GOLD)
        name, cells, remove = _columns(row)
        page.text(name, player, theme.HEADING, font="bold", align="left", may_cut=True)
        for game, cell in zip(TITLES, cells, strict=True):
            played = sum(count for (of, _outcome), count in tally.items() if of == game)
            won = tally[game, "won"]
            score = _("{won} of {played}", won=won, played=played) if played else "–"
            page.text(cell, score, theme.LARGE, theme.GOLD if won else theme.MUTED, font="bold")
        bar.key(page, f"forget-{place}", remove, "bin", partial(self._ask_forget, player))
        page.name(f"forget-{place}", _("Delete the results of {player}", player=player))

    def _ask_forget(self, player: str) -> None:
        def forget() -> None:
            forget_player(self.shell.services.store, player)
            self.players = tallies(records(self.shell.services.store))

        text = _("Delete the results of {player} for good?", player=player)
        self.shell.stack.open(Confirm(self.host, _("Results"), text, _("Delete"), forget))


def _columns(row: Box) -> tuple[Box, list[Box], Box]:
    name, rest = row.split_left(_NAME_WIDTH)
    games, remove = rest.split_right(theme.TARGET + 4)
    return name.inset(14, 0), games.columns(len(TITLES)), remove
