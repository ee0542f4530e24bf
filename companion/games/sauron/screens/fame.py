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

_PAGE_MARGINS = (24, 4)
_PARCHMENT_MARGINS = (16, 10)
_HEAD_HEIGHT = 34
_HEAD_GAP = 10
_RULE_MARGIN = 40
_RULE_DROP = 2
_ROW_HEIGHT = 50
_UPRIGHT_ROW_HEIGHT = 112
_LINE_HEIGHT = 23
_ROW_MARGINS = (6, 2)
_RANK_WIDTH = 34
_SCORE_WIDTH = 58
_EMBLEM_WIDTH = 28
_EMBLEM_GAP = 12
_DAY_WIDTH = 104
_LATEST_FILL = theme.faded(theme.WHITE, 0.4)


def draw_hall(page: Page, box: Box, memory: Memory, scroller: Scroller) -> None:
    """The last game to be finished stands out."""
    feats = hall_of_fame(memory)
    page.parchment(box)
    head, body = box.inset(*_PARCHMENT_MARGINS).split_top(_HEAD_HEIGHT, _HEAD_GAP)
    page.text(head, _("Hall of fame"), theme.HEADING, theme.INK, font="title")
    rule = head.inset(_RULE_MARGIN, 0)
    page.rule(rule.x, rule.bottom + _RULE_DROP, rule.w, theme.SEPIA)
    if not feats:
        page.text(body, _("Nothing yet."), theme.BODY, theme.SEPIA, font="italic")
        return
    row_height = _UPRIGHT_ROW_HEIGHT if page.is_upright else _ROW_HEIGHT
    with scroller.area(page, body, len(feats) * row_height) as room:
        for rank, (feat, row) in enumerate(zip(feats, room.rows(len(feats), 0), strict=True), 1):
            if feat.game == games_played(memory):
                page.rect(row.inset(1), _LATEST_FILL, theme.SEPIA)
            _draw_feat(page, row.inset(*_ROW_MARGINS), rank, feat)


def _players(feat: Feat) -> str:
    hobbits = feat.signature.fellowship or ngettext("{n} hobbit", "{n} hobbits", feat.hobbits)
    if not feat.variants.sauron_player:
        return _("{hobbits} against the die", hobbits=hobbits)
    sauron = feat.signature.sauron or _("Sauron")
    return _("{hobbits} against {sauron}", hobbits=hobbits, sauron=sauron)


def _draw_feat(page: Page, row: Box, rank: int, feat: Feat) -> None:
    place, rest = row.split_left(_RANK_WIDTH)
    score, rest = rest.split_left(_SCORE_WIDTH)
    emblem, rest = rest.split_left(_EMBLEM_WIDTH, _EMBLEM_GAP)
    if page.is_upright:
        words, day = rest.split_bottom(_LINE_HEIGHT, gap=0)
    else:
        words, day = rest.split_right(_DAY_WIDTH)
    who, how = words.split_top(_LINE_HEIGHT, gap=0)
    page.text(place, rank, theme.BODY, theme.SEPIA)
    page.text(score, feat.score, theme.TITLE, theme.INK, font="bold")
    page.icon(emblem, "cup" if feat.won else "eye", theme.FOREST if feat.won else theme.BLOOD)
    page.text(who, _players(feat), theme.BODY, theme.INK, font="bold", align="left", may_cut=True)
    told = f"{_(names.PLACES[feat.scenario])}. {_(names.ENDINGS[feat.ending])}"
    page.text(how, told, theme.SMALL, theme.INK, font="italic", align="left")
    page.text(day, feat.signature.day, theme.SMALL, theme.INK, align="right")


class HallOfFame(Screen):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self.scroller = Scroller()

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.host, _("Sauron"), self.close, "sauron/places/mordor")
        draw_hall(
            page, room.inset(*_PAGE_MARGINS), memory_of(self.host.records, "sauron"), self.scroller
        )
