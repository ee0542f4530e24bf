"""The demos' counts, as a chart by day or by week."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from companion.common.words import _
from companion.engine.catalogue import TITLES
from companion.kiosk import counts
from companion.kiosk.counts import export_counts
from companion.ui.kiosk.forms import StaffScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.screens.emblems import emblem_of

PERIODS = 10
DAY = 1
WEEK = 7
_GAMES_WIDTH = 270
_FOOT_HEIGHT = 56
_SAVE_WIDTH = 270
_LABEL_HEIGHT = 22
_KEY_SIZE = 16


class Counts(StaffScreen):
    days_each = DAY
    game = ""

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.shell.host, _("Demo counts"), self.close)
        today = self.kiosk.computer.now().date()
        periods = counts.by_period(self.kiosk.store, today, self.days_each, PERIODS)
        body, foot = room.split_bottom(_FOOT_HEIGHT)
        chart, games = body.split_right(_GAMES_WIDTH)
        self._draw_chart(page, chart, periods)
        totals = sum(periods.values(), counts.Totals())
        for game, row in zip(TITLES, games.rows(len(TITLES)), strict=True):
            self._draw_game(page, row, game, totals)
        spans, save = foot.split_right(_SAVE_WIDTH)
        labels = {DAY: _("By day"), WEEK: _("By week")}
        choose = partial(setattr, self, "days_each")
        controls.chips(page, "span", spans, labels, self.days_each, choose)
        page.next_button(save, _("Save as CSV"), self._export)

    def _sum(self, totals: counts.Totals, stage: counts.Stage) -> int:
        return sum(totals[game, stage] for game in TITLES if self.game in ("", game))

    def _draw_chart(self, page: Page, box: Box, periods: Mapping[date, counts.Totals]) -> None:
        page.parchment(box)
        legend, plot = box.inset(12, 10).split_top(_LABEL_HEIGHT)
        title, keys = legend.columns(2)
        name = _(TITLES[self.game]) if self.game else _("All games")
        page.text(title, name, theme.BODY, theme.INK, font="bold", align="left")
        stages = ((_("Started"), theme.VELLUM), (_("Finished"), theme.FOREST))
        for (label, fill), cell in zip(stages, keys.columns(2), strict=True):
            key, words = cell.split_left(_KEY_SIZE)
            page.rect(key.middle(_KEY_SIZE), fill, theme.SEPIA, radius=2)
            page.text(words, label, theme.SMALL, theme.INK, align="left")
        most = max(1, *(self._sum(t, stage) for t in periods.values() for stage in counts.STAGES))
        for (day, totals), column in zip(periods.items(), plot.columns(PERIODS, 2), strict=True):
            room, foot = column.split_bottom(_LABEL_HEIGHT, 2)
            page.text(foot, f"{day.day}/{day.month}", theme.SMALL, theme.SEPIA)
            started, finished = (self._sum(totals, stage) for stage in counts.STAGES)
            for count, (_label, fill) in zip((started, finished), stages, strict=True):
                height = max(1, (room.h - _LABEL_HEIGHT) * count / most)
                page.rect(room.inset(6, 0).split_bottom(height)[1], fill, theme.SEPIA, radius=2)
            top = (
                room.bottom
                - (room.h - _LABEL_HEIGHT) * max(started, finished) / most
                - _LABEL_HEIGHT
            )
            page.text(
                room._replace(y=top, h=_LABEL_HEIGHT), started, theme.BODY, theme.INK, font="bold"
            )

    def _draw_game(self, page: Page, row: Box, game: str, totals: counts.Totals) -> None:
        choose = partial(setattr, self, "game", "" if self.game == game else game)
        page.button(f"count-{game}", row, "", choose, QUIET, chosen=self.game == game)
        emblem, words = row.inset(10, 8).split_left(32, 10)
        page.icon(emblem, *emblem_of(game))
        title, figures = words.rows(2, 0)
        page.text(title, _(TITLES[game]), theme.BODY, font="bold", align="left")
        started, finished = (totals[game, stage] for stage in counts.STAGES)
        share = min(100, round(100 * finished / max(1, started)))
        text = _("{count} started, {share}% finished", count=started, share=share)
        page.text(figures, text if started else _("None yet"), theme.SMALL, align="left")

    def _export(self) -> None:
        name = f"ringtable-counts-{self.kiosk.computer.now().date()}.csv"
        self.host.save_file(name, partial(export_counts, self.kiosk.store))
