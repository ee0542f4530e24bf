"""The group's record: by game, side and person, with the last evenings."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import _, ngettext
from companion.engine.catalogue import MANIFESTS, TITLES, find_game
from companion.referee.archive import all_plays
from companion.referee.people import everyone
from companion.referee.results import Play, Score, ranking, score_of
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import QUIET, Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.screens.emblems import draw_badge, draw_nothing_yet
from companion.ui.screens.evenings import Evenings, draw_evening
from companion.ui.screens.roster import Roster
from companion.ui.shell.shell import AppScreen, Shell

_TABS_HEIGHT = 92
_TAB_TITLE_HEIGHT = 28
_BADGE_SIZE = 48
_COUNT_WIDTH = 30
_EVENINGS_WIDTH = 340
_HEAD_HEIGHT = 36
_ROW_HEIGHT = 62
_NAME_WIDTH = 140
_PIP_PITCH = 17
_LAST_EVENINGS = 3
_SIDES = (("leaf", theme.MOSS), ("shadow", theme.EMBER))


class Results(AppScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.roster = Roster(shell, self._read)
        self._read()
        self._show(self.plays[-1].game if self.plays else "")

    def draw(self, page: Page) -> None:
        body = bar.title_bar(page, self.host, _("Results"), self.close)
        if self.has_people:
            bar.key(page, "people", bar.slot(1), "people", self.roster.open)
            page.name("people", _("People"))
        if not self.plays:
            text = _("Give your names when you set up a game, and its result is kept here.")
            draw_nothing_yet(page, body, "cup", text)
            return
        tabs, rest = body.split_top(_TABS_HEIGHT, 8)
        for game, tab in zip(TITLES, tabs.columns(len(TITLES), 8), strict=True):
            self._draw_tab(page, tab, game)
        people, evenings = rest.split_right(_EVENINGS_WIDTH, 8)
        self._draw_people(page, people)
        self._draw_evenings(page, evenings)

    def _read(self) -> None:
        store = self.shell.services.store
        self.plays = [play for play in all_plays(store, find_game) if play.game in TITLES]
        self.by_game = {game: [p for p in self.plays if p.game == game] for game in TITLES}
        self.rankings = {game: ranking(plays) for game, plays in self.by_game.items()}
        self.has_people = bool(everyone(store))

    def _show(self, game: str) -> None:
        self.game, self.scroller = game, Scroller()

    def _draw_tab(self, page: Page, box: Box, game: str) -> None:
        manifest, plays = MANIFESTS[game], self.by_game[game]
        page.button(
            f"of-{game}", box, "", partial(self._show, game), QUIET, chosen=game == self.game
        )
        title, rest = box.inset(8, 4).split_top(_TAB_TITLE_HEIGHT, 2)
        name = _(manifest.title)
        if page.ruler.width(name, theme.SMALL, "bold") > title.w:
            name = _(manifest.short_title) or name
        page.text(title, name, theme.LEAD, font="bold", align="left", may_cut=True)
        badge, words = rest.split_left(_BADGE_SIZE)
        draw_badge(page, badge, game)
        if not plays or not manifest.sides:
            count = ngettext("{n} game", "{n} games", len(plays)) if plays else _("Not played yet")
            page.text(words, count, theme.BODY, theme.MUTED, font="italic", align="left")
            return
        rows = words.rows(len(manifest.sides), 0)
        for (seat, label), row, (_icon, ink) in zip(
            manifest.sides.items(), rows, _SIDES, strict=False
        ):
            side, wins = row.split_right(_COUNT_WIDTH, 0)
            page.text(side, _(label), theme.SMALL, ink, align="left", may_cut=True)
            won = sum(play.winner == seat for play in plays)
            page.text(wins, won, theme.LARGE, ink, font="bold", align="right", may_cut=True)

    def _draw_people(self, page: Page, box: Box) -> None:
        page.panel(box)
        people, sides = self.rankings[self.game], MANIFESTS[self.game].sides
        head, body = box.inset(12, 6).split_top(_HEAD_HEIGHT, 0)
        height = len(people) * _ROW_HEIGHT
        title, columns = (Scroller.narrowed(head) if height > body.h else head).split_left(
            _NAME_WIDTH
        )
        page.text(title, _("Who won"), theme.LEAD, theme.BRIGHT_GOLD, font="bold", align="left")
        cells = columns.columns(len(sides))
        for label, cell, (_icon, ink) in zip(sides.values(), cells, _SIDES, strict=False):
            page.text(cell, _(label), theme.SMALL, ink, align="left")
        if not people:
            page.text(body, _("Nobody has given a name yet."), colour=theme.MUTED, font="italic")
        with self.scroller.area(page, body, height) as rest:
            for place, (name, plays) in enumerate(people.items()):
                row, rest = rest.split_top(_ROW_HEIGHT, 0)
                if self.scroller.shows(row):
                    self._draw_person(page, row, name, plays, leads=not place)

    def _draw_person(
        self, page: Page, row: Box, name: str, plays: Sequence[Play], *, leads: bool
    ) -> None:
        page.rect(row._replace(h=1), theme.EDGE, radius=0)
        who, columns = row.inset(0, 5).split_left(_NAME_WIDTH)
        top, below = who.split_top(who.h * 0.58, 0)
        score = score_of(plays, name)
        if leads and score.won:
            top = top._replace(w=min(top.w - 26, page.ruler.width(name, theme.LARGE, "bold") + 4))
            page.icon(around(top.right + 13, top.centre[1], 20), "crown", theme.BRIGHT_GOLD)
        page.text(top, name, theme.LARGE, font="bold", align="left", may_cut=True)
        wins = ngettext(
            "{n} win in {played}", "{n} wins in {played}", score.won, played=score.played
        )
        page.text(below, wins, theme.SMALL, theme.MUTED, align="left", may_cut=True)
        seats: list[str | None] = [*MANIFESTS[self.game].sides] or [None]
        for seat, cell, look in zip(seats, columns.columns(len(seats)), _SIDES, strict=False):
            _draw_score(page, cell, score_of(plays, name, seat), *look)
        page.touch(f"person-{name}", row, partial(self.roster.open_person, name))

    def _draw_evenings(self, page: Page, box: Box) -> None:
        page.panel(box)
        head, rest = box.inset(12, 6).split_top(_HEAD_HEIGHT, 0)
        page.text(
            head, _("Last evenings"), theme.LEAD, theme.BRIGHT_GOLD, font="bold", align="left"
        )
        body, foot = rest.split_bottom(theme.TARGET, 0)
        for play, row in zip(self.plays[::-1], body.rows(_LAST_EVENINGS, 0), strict=False):
            page.rect(row._replace(h=1), theme.EDGE, radius=0)
            draw_evening(page, row, play)
        page.rect(foot._replace(h=1), theme.EDGE, radius=0)
        words, arrow = foot.split_right(18)
        page.text(words, _("All evenings"), theme.LEAD, align="left")
        page.icon(arrow, "right", theme.GOLD)
        page.touch("evenings", foot, lambda: self.host.open(Evenings(self.shell, self.plays)))


def _draw_score(page: Page, cell: Box, score: Score, icon: str, ink: theme.Colour) -> None:
    words, pips = cell.split_top(cell.h * 0.58, 0)
    if not score.played:
        page.text(words, "–", theme.LEAD, theme.DIM, align="left")
        return
    text = _("{won} of {played}", won=score.won, played=score.played)
    page.text(words, text, theme.LEAD, ink if score.won else theme.MUTED, font="bold", align="left")
    for count in range(score.played if score.played * _PIP_PITCH <= pips.w else 0):
        pip = pips._replace(x=pips.x + count * _PIP_PITCH, w=_PIP_PITCH - 1)
        if count < score.won:
            page.icon(pip, icon, ink)
        else:
            page.disc(pip.middle(9), None, theme.DIM)
