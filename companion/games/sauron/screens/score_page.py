"""Counting the score, as a sum, and signing it for the hall of fame."""

from datetime import date
from functools import partial

from companion.common.words import _
from companion.engine.action import act
from companion.games.sauron.screens import common, look
from companion.games.sauron.terms import FELLOWSHIP, SAURON
from companion.games.sauron.views import TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.sheets import NumberPad

_PROMPT, _SUM = Box(8, 262, 784, 32), Box(8, 296, 784, 68)
_CHANGES = ("-10", "-1", "+1", "+10")
_TERM, _SIGN = 160, 32


def draw_score(page: Page, screen: common.Screen) -> None:
    view = screen.view
    page.backdrop(look.ending(view).picture)
    page.text(_PROMPT, screen.seat.prompt(), theme.LEAD, font="bold", outlined=True)
    _draw_sum(page, view)
    offered = {offer.action for offer in screen.seat.offers()}
    for change, cell in zip(_CHANGES, common.CHOICES, strict=True):
        tap = screen.sender(act("points", change)) if act("points", change) in offered else None
        page.button(f"points-{change}", cell, change, tap, size=theme.HEADING, repeats=True)
    pad = partial(NumberPad, screen.host, _asked(view), partial(_enter, screen))
    box = common.FOOT.split_left(common.NEXT.w)[0]
    page.button(
        "type-points",
        box,
        _("Type the number"),
        lambda: screen.host.open(pad()),
        QUIET,
        icon="quill",
    )
    if record := screen.offer("score"):
        players = (screen.seat.choices.get(f"name-{seat}", "") for seat in (FELLOWSHIP, SAURON))
        sign = act("sign", date.today().isoformat(), *players)
        page.next_button(common.NEXT, record.label, screen.sender(sign, record.action))


def _asked(view: TableView) -> str:
    return _("Shields") if view.won else _("Main marker")


def _enter(screen: common.Screen, digits: str) -> None:
    screen.send(act("points", screen.view.win_points + int(digits)))


def _draw_sum(page: Page, view: TableView) -> None:
    terms = [(_("Victory"), view.win_points)] if view.won else []
    terms.append((_asked(view), view.points - view.win_points))
    if view.variants.bonus_cards:
        terms.append((_("Watchful Peace"), view.peace_bonus))
    *cells, total = _SUM.lined_up(len(terms) + 1, _TERM, _SIGN)
    for (label, value), cell in zip(terms, cells, strict=True):
        _draw_term(page, cell, label, value, theme.TEXT)
        sign = cell._replace(x=cell.right, w=_SIGN)
        page.text(sign, "=" if cell == cells[-1] else "+", theme.TITLE, theme.GOLD)
    _draw_term(page, total, _("Score"), view.score, theme.BRIGHT_GOLD)


def _draw_term(page: Page, box: Box, label: str, value: int | None, ink: theme.Colour) -> None:
    page.panel(box, theme.faded(ink, 0.6))
    number, caption = box.inset(4, 2).split_bottom(22, 0)
    page.text(number, value, theme.TITLE, ink, font="bold")
    page.text(caption, label, theme.SMALL, theme.MUTED)
