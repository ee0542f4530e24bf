"""The hall of fame."""

from companion.common.words import _, listed, ngettext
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
_ROW_MARGINS = (6, 4)
_UPRIGHT_HEAD_HEIGHT = 42
_RANK_WIDTH = 34
_SCORE_WIDTH = 70
_EMBLEM_WIDTH = 28
_FIGURES_WIDTH = _RANK_WIDTH + _SCORE_WIDTH + _EMBLEM_WIDTH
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
    width = _words_box(page, Scroller.narrowed(body).inset(*_ROW_MARGINS)).w
    heights = [_height_of(page, feat, width) for feat in feats]
    with scroller.area(page, body, sum(heights)) as rest:
        for rank, (feat, height) in enumerate(zip(feats, heights, strict=True), 1):
            row, rest = rest.split_top(height, gap=0)
            if feat.game == games_played(memory):
                page.rect(row.inset(1), _LATEST_FILL, theme.SEPIA)
            _draw_feat(page, row.inset(*_ROW_MARGINS), rank, feat)


def _words_box(page: Page, row: Box) -> Box:
    """Beside the figures and the date, or on an upright page under them."""
    if page.is_upright:
        return row.split_top(_UPRIGHT_HEAD_HEIGHT, gap=0)[1]
    return row.split_left(_FIGURES_WIDTH, _EMBLEM_GAP)[1].split_right(_DAY_WIDTH)[0]


def _height_of(page: Page, feat: Feat, width: float) -> float:
    """Every name is shown, on as many lines as it takes."""
    who = page.ruler.height(_players(feat), theme.BODY, "bold", width)
    head = _UPRIGHT_HEAD_HEIGHT if page.is_upright else 0
    return head + who + _outcome_height(page, feat, width) + 2 * _ROW_MARGINS[1]


def _outcome(feat: Feat) -> str:
    return f"{_(names.PLACES[feat.scenario])}. {_(names.ENDINGS[feat.ending])}"


def _outcome_height(page: Page, feat: Feat, width: float) -> float:
    return page.ruler.height(_outcome(feat), theme.SMALL, "italic", width)


def _players(feat: Feat) -> str:
    hobbits = listed(feat.signature.hobbits) or ngettext("{n} hobbit", "{n} hobbits", feat.hobbits)
    if not feat.variants.sauron_player:
        return _("{hobbits} against the die", hobbits=hobbits)
    sauron = feat.signature.sauron or _("Sauron")
    return _("{hobbits} against {sauron}", hobbits=hobbits, sauron=sauron)


def _draw_feat(page: Page, row: Box, rank: int, feat: Feat) -> None:
    head = row._replace(h=_UPRIGHT_HEAD_HEIGHT) if page.is_upright else row
    place, rest = head.split_left(_RANK_WIDTH, gap=0)
    score, rest = rest.split_left(_SCORE_WIDTH, gap=0)
    emblem, day = rest.split_left(_EMBLEM_WIDTH)[0], rest.split_right(_DAY_WIDTH)[1]
    words = _words_box(page, row)
    who, how = words.split_bottom(_outcome_height(page, feat, words.w), gap=0)
    page.text(place, rank, theme.BODY, theme.SEPIA)
    page.text(score, feat.score, theme.TITLE, theme.INK, font="bold")
    page.icon(emblem, "cup" if feat.won else "eye", theme.FOREST if feat.won else theme.BLOOD)
    page.text(who, _players(feat), theme.BODY, theme.INK, font="bold", align="left", may_cut=True)
    page.text(how, _outcome(feat), theme.SMALL, theme.INK, font="italic", align="left")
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
