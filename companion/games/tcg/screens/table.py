"""What the table sees besides cards: the phases, the fellowships, and the site that is due."""

from collections.abc import Callable

from companion.common.words import _
from companion.games.tcg.cards.card import Card
from companion.games.tcg.screens import faces
from companion.games.tcg.screens.card_sheets import draw_text
from companion.games.tcg.screens.tokens import burden_ink, draw_pawn, on_a_circle
from companion.games.tcg.views import PlayerView, TableView
from companion.games.tcg.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page
from companion.ui.kit.scrolling import Scroller

_PHASE_ICONS = ("leaf", "shadow", "sweep", "tcg/bow", "flag", "swords", "refresh")
_TALLEST_ROW, _PAWN, _BURDENS, _NAME, _WALKER, _MOST_WALKERS = 82, 28, 84, 24, 44, 9
_SITE_FACE = 176


def side_colour(view: TableView) -> theme.Colour:
    return theme.GOLD if view.actor == view.active else theme.EMBER


def phase_title(view: TableView) -> str:
    if view.winner:
        return _("Victory")
    if view.fierce:
        return _("Fierce")
    return names.phase_name(view.phase) if view.phase else _("Set-up")


def draw_phase_ring(page: Page, box: Box, view: TableView) -> None:
    size = min(box.w, box.h)
    node, colour = size * 0.2, side_colour(view)
    radius = (size - node) / 2
    page.disc(box.middle(2 * radius + 2), theme.faded(theme.PANEL, 0.6), theme.OLD_GOLD, stroke=2)
    for index, (phase, icon) in enumerate(zip(names.PHASES, _PHASE_ICONS, strict=True)):
        spot, is_now = (
            on_a_circle(box, radius, index / len(names.PHASES), node),
            phase == view.phase,
        )
        if is_now:
            page.glow(spot.middle(node * 2.6), colour)
        edge = theme.PARCHMENT if is_now else theme.OLD_GOLD
        page.disc(spot, colour if is_now else theme.PANEL, edge)
        page.icon(spot.middle(node * 0.6), icon, theme.INK if is_now else theme.OLD_GOLD)
    if view.step != "first":
        draw_pawn(page, box.middle(size * 0.26), view.winner or view.actor, is_active=True)


def draw_fellowships(page: Page, box: Box, view: TableView, name: Callable[[int], str]) -> None:
    """A walker for each companion, and the Ring-bearer's burdens."""
    count = len(view.players)
    rows = box.middle(box.w, min(box.h, count * _TALLEST_ROW)).rows(count, 4)
    for player, row in zip(view.players, rows, strict=True):
        is_active = player.number == view.active
        page.panel(row, theme.GOLD if is_active else theme.EDGE)
        inside = row.inset(8, 2)
        pawn, rest = inside.split_left(_PAWN)
        draw_pawn(page, pawn.middle(_PAWN), player.number, is_active=is_active)
        if player.out:
            page.text(rest, _("Out"), theme.BODY, theme.DIM)
            continue
        company, burdens = rest.split_right(_BURDENS)
        if company.h > 2 * _NAME:
            title, company = company.split_top(_NAME, 0)
            page.text(title, name(player.number), font="bold", align="left", may_cut=True)
        _draw_walkers(page, company, player, theme.PARCHMENT if is_active else theme.DIM)
        ring, figures = burdens.split_left(22, 2)
        page.icon(ring, "ring", theme.GOLD)
        tally = f"{player.burdens} / {player.resistance}"
        page.text(figures, tally, theme.LEAD, burden_ink(player), font="bold")


def _draw_walkers(page: Page, box: Box, player: PlayerView, colour: theme.Colour) -> None:
    figure, road = box.split_left(24, 0)
    page.text(figure, player.companions, theme.LEAD, font="bold", align="left")
    count, tall = min(player.companions, _MOST_WALKERS), min(road.h - 4, _WALKER)
    stride = min(tall * 0.66, (road.w - tall * 0.4) / max(1, count))
    for index in range(count):
        size = tall * (0.76 if index % 2 == 0 else 1)
        x = road.x + (index + 0.5) * stride - size / 2
        page.icon(Box(x, road.centre[1] + tall / 2 - size, size, size), "walker", colour)


def draw_due_site(page: Page, box: Box, card: Card, scroller: Scroller) -> None:
    face, text = box.split_left(_SITE_FACE, 12)
    with page.group(("site", card.key), enters_from=Pose(y=-16, opacity=0)):
        faces.draw_card(page, face, faces.as_printed(card))
        draw_text(page, text.inset(0, 36), faces.as_printed(card), scroller)


def draw_sum(page: Page, box: Box, sum_text: str, reason: str) -> None:
    page.parchment(box)
    head, words = box.inset(12, 8).split_top(box.h * 0.4, 0)
    page.text(head, sum_text, 30, theme.INK, font="bold", may_cut=True)
    page.text(words, reason, theme.BODY, theme.INK)
