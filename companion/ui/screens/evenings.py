"""Finished games, one by one, and taking them out as a file."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.common.times import day_in_words, length_in_words
from companion.common.words import _, listed, ngettext
from companion.engine.catalogue import MANIFESTS, TITLES, find_game
from companion.referee import result_files
from companion.referee.archive import all_plays
from companion.referee.results import Play
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item
from companion.ui.screens.emblems import draw_badge
from companion.ui.shell.shell import AppScreen, Shell

_BADGE_SIZE = 50
_LENGTH_WIDTH = 90
_PER_PAGE = 8
_PAGER_WIDTH = 220
_KEY_WIDTH = 260


def draw_evening(page: Page, box: Box, play: Play) -> None:
    badge, words = box.split_left(_BADGE_SIZE, 10)
    draw_badge(page, badge, play.game)
    top, middle, foot = words.middle(words.w, min(words.h, 66)).rows(3, 0)
    day, length = top.split_right(_LENGTH_WIDTH, 0)
    small = partial(page.text, size=theme.SMALL, colour=theme.MUTED)
    small(day, day_in_words(play.ended_at), align="left")
    small(length, length_in_words(play.seconds), align="right")
    page.text(middle, _outcome(play), theme.BODY, font="bold", align="left", may_cut=True)
    about = " · ".join(filter(None, (_(TITLES.get(play.game, "")), _winning_side(play))))
    small(foot, about, font="italic", align="left", may_cut=True)


def _winning_side(play: Play) -> str:
    sides = MANIFESTS[play.game].sides if play.game in MANIFESTS else {}
    return _(sides.get(play.winner or "", ""))


def _outcome(play: Play) -> str:
    winners = [player.name for player in play.players if player.won]
    others = [player.name for player in play.players if not player.won]
    if len(winners) == len(others) == 1:
        return _("{winner} beat {loser}.", winner=winners[0], loser=others[0])
    if winners:
        return ngettext("{players} won.", "{players} won.", len(winners), players=listed(winners))
    if not play.winner:
        return _("Nobody won.")
    if others:
        return ngettext("{players} lost.", "{players} lost.", len(others), players=listed(others))
    return _("Played with no names.")


def results_file_item(shell: Shell) -> Item:
    def save(suffix: str, write: Callable[[Sequence[Play]], str], encoding: str) -> None:
        def make() -> bytes:
            return write(all_plays(shell.services.store, find_game)).encode(encoding)

        shell.host.save_file(f"ringtable-results{suffix}", make)

    # Excel reads a table as UTF-8 only if it begins with the mark.
    as_csv = partial(save, ".csv", result_files.as_csv, "utf-8-sig")
    as_json = partial(save, ".json", result_files.as_json, "utf-8")
    items = [
        Item("csv", "CSV", as_csv, "book", about=_("For a spreadsheet.")),
        Item("json", "JSON", as_json, "gear", about=_("For another program.")),
    ]
    ask = partial(shell.stack.open, Menu(shell.host, _("Save the results"), items))
    return Item("save-results", _("Save the results"), ask, "cup", about=_("As CSV or JSON."))


class Evenings(AppScreen):
    def __init__(self, shell: Shell, plays: Sequence[Play]) -> None:
        super().__init__(shell)
        self.plays, self.pager = plays[::-1], controls.Pager()

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.host, _("All evenings"), self.close)
        body, foot = room.split_bottom(theme.TARGET)
        shown = self.pager.slice(page, foot.middle(_PAGER_WIDTH, foot.h), self.plays, _PER_PAGE)
        for play, cell in zip(shown, body.grid(2, _PER_PAGE // 2), strict=False):
            page.panel(cell)
            draw_evening(page, cell.inset(10, 4), play)
        item, key = results_file_item(self.shell), foot.split_left(_KEY_WIDTH)[0]
        page.button(item.name, key, item.label, item.action, QUIET, icon="stick")
