"""The hall of fame."""

from companion.common.words import _, ngettext
from companion.engine.game import Memory
from companion.engine.memory import memory_of
from companion.games.sauron.fame import Feat, games_played, hall_of_fame
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.shell.screen import Screen, ScreenHost

_HEAD, _ROW, _RANK, _SCORE, _EMBLEM, _DAY = 34, 50, 34, 58, 28, 104


def draw_hall(page: Page, box: Box, memory: Memory, scroller: Scroller) -> None:
    """The last game to be finished stands out."""
    feats = hall_of_fame(memory)
    page.parchment(box)
    head, body = box.inset(16, 10).split_top(_HEAD, 10)
    page.text(head, _("Hall of fame"), theme.HEADING, theme.INK, font="title")
    page.rule(head.x + 40, head.bottom + 2, head.w - 80, theme.SEPIA)
    if not feats:
        page.text(body, _("Nothing yet."), theme.BODY, theme.SEPIA, font="italic")
        return
    with scroller.area(page, body, len(feats) * _ROW) as room:
        for rank, (feat, row) in enumerate(zip(feats, room.rows(len(feats), 0), strict=True), 1):
            if feat.game == games_played(memory):
                page.rect(row.inset(1), theme.faded(theme.WHITE, 0.4), theme.SEPIA)
            _draw_feat(page, row.inset(6, 2), rank, feat)


def _players(feat: Feat) -> str:
    hobbits = feat.signature.fellowship or ngettext("{n} hobbit", "{n} hobbits", feat.hobbits)
    if not feat.variants.sauron_player:
        return _("{hobbits} against the die", hobbits=hobbits)
    sauron = feat.signature.sauron or _("Sauron")
    return _("{hobbits} against {sauron}", hobbits=hobbits, sauron=sauron)


def _draw_feat(page: Page, row: Box, rank: int, feat: Feat) -> None:
    place, rest = row.split_left(_RANK)
    score, rest = rest.split_left(_SCORE)
    emblem, rest = rest.split_left(_EMBLEM, 12)
    words, day = rest.split_right(_DAY)
    who, how = words.rows(2, 0)
    page.text(place, rank, theme.BODY, theme.SEPIA)
    page.text(score, feat.score, 28, theme.INK, font="bold")
    page.icon(emblem, "cup" if feat.won else "eye", theme.FOREST if feat.won else theme.BLOOD)
    page.text(who, _players(feat), theme.BODY, theme.INK, font="bold", align="left", may_cut=True)
    told = f"{_(names.PLACES[feat.scenario])}. {_(names.ENDINGS[feat.ending])}"
    page.text(how, told, theme.SMALL, theme.INK, font="italic", align="left")
    page.text(day, feat.signature.day, theme.SMALL, theme.INK, align="right")


class HallOfFame(Screen):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self.scroller = Scroller()

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.host, _("Sauron"), self.close, "sauron/places/mordor")
        draw_hall(page, room.inset(24, 4), memory_of(self.host.records, "sauron"), self.scroller)
