"""What the demo's pictures are made of: large practice cards, the race and the pool's account."""

from collections.abc import Iterator

from companion.common.words import _
from companion.engine.seat import Seat
from companion.games.tcg.cards.card import SHADOW
from companion.games.tcg.lessons.story import RIVAL, YOU
from companion.games.tcg.screens import faces, tokens
from companion.games.tcg.screens.practice import ROLES, draw_portrait
from companion.games.tcg.terms import LAST_SITE
from companion.games.tcg.views import CardView, TableView
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

CARD = Box(0, 0, 146, 246)
_NAME, _LABEL, _COST = 34, 22, 34
_ROAD, _STONE, _TAG = Box(16, 56, 768, 32), 30, Box(0, 0, 50, 22)
_LINE = 22


def draw_card(page: Page, box: Box, held: CardView, *, is_dim: bool = False) -> None:
    card = held.card
    is_minion = card.side == SHADOW
    fill, ink = (theme.COAL, theme.TEXT) if is_minion else (theme.PARCHMENT, theme.INK)
    page.rect(box.inset(-2).moved(1, 3), theme.faded(theme.GROUND, 0.6), radius=10)
    page.rect(box, fill, radius=8, shaded=True)
    name, rest = box.inset(4, 2).split_top(_NAME, 0)
    art, rest = rest.split_top(rest.w, 0)
    numbers, label = rest.split_bottom(_LABEL, 0)
    draw_portrait(page, art, card)
    page.rect(art, None, theme.BLOOD if is_minion else theme.SEPIA, radius=2)
    faces.draw_wounds(page, art, held.wounds, 1.4)
    if card.twilight:
        cost, name = name.split_left(_COST, 0)
        tokens.draw_twilight(page, cost.middle(_COST).moved(-1, 1), card.twilight)
    page.text(name, _(ROLES[card.title]), theme.LEAD, ink, font="bold")
    faces.draw_numbers(page, numbers.inset(6, 0).moved(0, 1), held, 1.45)
    page.text(label.inset(-3, 0), _("Practice card"), theme.SMALL, ink, font="italic")
    page.rect(box, None, theme.EMBER if is_minion else theme.GOLD, radius=8, stroke=2)
    if is_dim:
        page.rect(box.inset(-1), theme.faded(theme.GROUND, 0.55), radius=8)


def draw_back(page: Page, box: Box) -> None:
    page.rect(box, theme.COAL, theme.BLOOD, radius=8, stroke=2, shaded=True)
    page.rect(box.inset(9), None, theme.BLOOD, radius=5, cut=True)
    page.glow(box.middle(box.w), theme.BLOOD)
    page.text(box, "?", theme.HEADLINE, theme.EMBER, font="bold")


def draw_race(page: Page, view: TableView) -> None:
    """The nine sites, with each player's name under theirs."""
    stops = [cell.centre for cell in _ROAD.columns(LAST_SITE, 0)]
    page.line((*stops[0], *stops[-1]), theme.OLD_GOLD, 3)
    for number, stop in enumerate(stops, 1):
        stone, is_last = around(*stop, _STONE), number == LAST_SITE
        if is_last:
            page.glow(stone.middle(_STONE * 2.6), theme.GOLD)
            page.icon(stone.moved(_STONE + 2, 0), "flag", theme.BRIGHT_GOLD)
        page.disc(stone, theme.BRIGHT_GOLD if is_last else theme.PANEL, theme.GOLD, stroke=1.5)
        page.text(stone, number, theme.LEAD, theme.INK if is_last else theme.TEXT, font="bold")
    are_level = view.player(YOU).site == view.player(RIVAL).site
    for player, name, colour, side in (
        (RIVAL, _("Rival"), theme.RIVER, -1),
        (YOU, _("You"), theme.BRIGHT_GOLD, 1),
    ):
        x = stops[view.player(player).site - 1][0] + (side * (_TAG.w / 2 + 1) if are_level else 0)
        with page.group(("racer", player), Pose(x - _TAG.w / 2, _ROAD.bottom + 1), seconds=0.8):
            page.rect(_TAG, colour, radius=_TAG.h / 2)
            page.text(_TAG, name, theme.SMALL, theme.INK, font="bold")


def draw_account(page: Page, box: Box, seat: Seat[TableView]) -> None:
    """Where this turn's tokens came from, and what they bought."""
    entries = list(_entries(seat))
    if not entries:
        return
    panel = box._replace(h=len(entries) * _LINE + 8)
    page.panel(panel)
    for (change, cause), row in zip(entries, panel.inset(4).rows(len(entries), 0), strict=True):
        figure, words = row.split_left(26)
        colour = theme.BRIGHT_GOLD if change > 0 else theme.EMBER
        signed = f"{change:+}".replace("-", "\N{MINUS SIGN}")
        page.text(figure, signed, theme.BODY, colour, font="bold", align="right")
        page.text(words, cause, theme.BODY, align="left")


def _entries(seat: Seat[TableView]) -> Iterator[tuple[int, str]]:
    events = seat.events()
    began = max(index for index, event in enumerate(events) if event.kind == "turn")
    for event in events[began:]:
        facts = event.facts
        if event.kind == "played-free":
            yield facts["cost"], _(ROLES[facts["card"]])
        elif event.kind == "played-shadow":
            yield -facts["cost"], _(ROLES[facts["card"]])
        elif event.kind == "moved":
            yield facts["shadow"], _("Site {site}", site=facts["site"])
            yield facts["companions"], _("Heroes (1 each)")
