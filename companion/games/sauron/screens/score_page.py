"""Counting the score, as a sum, and signing it for the hall of fame."""

from datetime import date
from functools import partial

from companion.common.words import _
from companion.games.sauron.offers import keys
from companion.games.sauron.screens import common, layout, look
from companion.games.sauron.terms import POINT_CHANGES
from companion.games.sauron.views import TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.sheets import NumberPad

_SUM = Box(8, 296, 784, 68)
_UPRIGHT_SUM = Box(8, 512, 464, 84)
_NEWS = Box(8, 222, 784, 68)
_UPRIGHT_NEWS = Box(8, 412, 464, 92)
_TERM_WIDTH = 160
_SIGN_WIDTH = 24
_TERM_MARGINS = (4, 2)
_NUMBER_HEIGHT = 40
_EDGE_OPACITY = 0.6


def draw_score(page: Page, screen: common.Screen) -> None:
    view, at, foot = screen.view, layout.table(page), layout.foot(page)
    page.backdrop(look.ending(view).picture)
    common.draw_prompt(page, at, screen)
    screen.draw_news(page, _UPRIGHT_NEWS if page.is_upright else _NEWS)
    _draw_sum(page, _UPRIGHT_SUM if page.is_upright else _SUM, view)
    for by, cell in zip(POINT_CHANGES, at.keys.columns(len(POINT_CHANGES)), strict=True):
        tap = common.sender_if_offered(screen, keys.change_points(by))
        page.button(f"points-{by:+}", cell, f"{by:+}", tap, size=theme.HEADING, repeats=True)
    pad = partial(NumberPad, screen.host, _counted_label(view), partial(_enter, screen))
    page.button(
        "type-points",
        foot.lesser._replace(w=foot.next.w),
        _("Type the number"),
        lambda: screen.host.open(pad()),
        QUIET,
        icon="quill",
    )
    if record := screen.offer("score"):
        sauron, first, *companions = common.players(screen).values()
        sign = keys.sign(date.today(), first, sauron, *companions)
        page.next_button(foot.next, record.label, screen.sender(sign, record.action))


def _counted_label(view: TableView) -> str:
    return _("Shields") if view.won else _("Main marker")


def _enter(screen: common.Screen, digits: str) -> None:
    screen.send(keys.enter_points(screen.view, int(digits)))


def _draw_sum(page: Page, box: Box, view: TableView) -> None:
    terms = [(_("Victory"), view.win_points)] if view.won else []
    terms.append((_counted_label(view), view.points - view.win_points))
    if view.variants.bonus_cards:
        terms.append((_("Watchful Peace"), view.peace_bonus))
    *cells, total = box.lined_up(len(terms) + 1, _TERM_WIDTH, _SIGN_WIDTH)
    for (label, value), cell in zip(terms, cells, strict=True):
        _draw_term(page, cell, label, value, theme.TEXT)
        sign = cell._replace(x=cell.right, w=_SIGN_WIDTH)
        page.text(sign, "=" if cell == cells[-1] else "+", theme.TITLE, theme.GOLD)
    _draw_term(page, total, _("Score"), view.score, theme.BRIGHT_GOLD)


def _draw_term(page: Page, box: Box, label: str, value: int | None, ink: theme.Colour) -> None:
    page.panel(box, theme.faded(ink, _EDGE_OPACITY))
    number, caption = box.inset(*_TERM_MARGINS).split_top(_NUMBER_HEIGHT, gap=0)
    page.text(number, value, theme.TITLE, ink, font="bold")
    page.text(caption, label, theme.SMALL, theme.MUTED)
