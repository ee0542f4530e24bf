"""What the table sees besides cards: the phases, the fellowships, and the site that is due."""

from collections.abc import Callable

from companion.common.words import _
from companion.games.tcg.cards.card import Card
from companion.games.tcg.screens import faces
from companion.games.tcg.screens.card_sheets import draw_text
from companion.games.tcg.screens.tokens import burden_ink, draw_pawn, on_a_circle
from companion.games.tcg.views import PlayerView, TableView
from companion.games.tcg.words import names
from companion.games.tcg.words.prompts import Address
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page
from companion.ui.kit.scrolling import Scroller

_PHASE_ICONS = ("leaf", "shadow", "sweep", "tcg/bow", "flag", "swords", "refresh")
_CALL_SIZE = 30
_CALL_HEIGHTS = (30, 42)
_TALLEST_ROW = 82
_PAWN_SIZE = 28
_BURDENS_WIDTH = 84
_NAME_HEIGHT = 24
_TALLEST_WALKER = 44
_MOST_WALKERS = 9
_SITE_FACE_WIDTH = 176
_SITE_FACE_GAP = 12
_SITE_TEXT_MARGIN = 36
_ROW_GAP = 4
_ROW_MARGINS = (8, 1)
_RING_ICON_WIDTH = 22
_COUNT_WIDTH = 24
# Shares of the phase ring's size.
_PHASE_SHARE = 0.2
_ACTOR_SHARE = 0.26
# Shares of a phase's disc.
_PHASE_GLOW_SHARE = 2.6
_PHASE_ICON_SHARE = 0.6
# Shares of a tall walker's height.
_STRIDE_SHARE = 0.66
_OVERHANG_SHARE = 0.4
_SHORT_WALKER_SHARE = 0.76


def phase_title(view: TableView) -> str:
    if view.fierce:
        return _("Fierce")
    return names.phase_name(view.phase) if view.phase else _("Set-up")


def phase_icon(view: TableView) -> str:
    return dict(zip(names.PHASES, _PHASE_ICONS, strict=True)).get(view.phase or "", "flag")


def draw_address(page: Page, box: Box, address: Address) -> None:
    """The call is as large as the line under it allows."""
    needed = page.ruler.height(address.detail, theme.BODY, "body", box.w) if address.detail else 0
    least, most = _CALL_HEIGHTS
    height = max(least, min(most, box.h - needed)) if needed else box.h
    call, detail = box.split_top(height, 0)
    page.text(call, address.call, _CALL_SIZE, font="bold", align="left", may_cut=True)
    page.text(
        detail, address.detail, theme.BODY, theme.VELLUM, align="left", top=True, may_cut=True
    )


def draw_phase_ring(page: Page, box: Box, view: TableView) -> None:
    size = min(box.w, box.h)
    node, colour = size * _PHASE_SHARE, theme.GOLD if view.actor == view.active else theme.EMBER
    radius = (size - node) / 2
    page.disc(box.middle(2 * radius + 2), theme.faded(theme.PANEL, 0.6), theme.OLD_GOLD, stroke=2)
    for index, (phase, icon) in enumerate(zip(names.PHASES, _PHASE_ICONS, strict=True)):
        spot = on_a_circle(box, radius, index / len(names.PHASES), node)
        is_now = phase == view.phase
        if is_now:
            page.glow(spot.middle(node * _PHASE_GLOW_SHARE), colour)
        edge = theme.PARCHMENT if is_now else theme.OLD_GOLD
        page.disc(spot, colour if is_now else theme.PANEL, edge)
        page.icon(
            spot.middle(node * _PHASE_ICON_SHARE), icon, theme.INK if is_now else theme.OLD_GOLD
        )
    if view.step != "first":
        draw_pawn(page, box.middle(size * _ACTOR_SHARE), view.winner or view.actor, is_active=True)


def draw_fellowships(page: Page, box: Box, view: TableView, name: Callable[[int], str]) -> None:
    """A walker for each companion, and the Ring-bearer's burdens."""
    count = len(view.players)
    rows = box.middle(box.w, min(box.h, count * _TALLEST_ROW)).rows(count, _ROW_GAP)
    for player, row in zip(view.players, rows, strict=True):
        is_active = player.number == view.active
        page.panel(row, theme.GOLD if is_active else theme.EDGE)
        inside = row.inset(*_ROW_MARGINS)
        pawn, rest = inside.split_left(_PAWN_SIZE)
        draw_pawn(page, pawn.middle(_PAWN_SIZE), player.number, is_active=is_active)
        if player.out:
            page.text(rest, _("Out"), theme.BODY, theme.DIM)
            continue
        company, burdens = rest.split_right(_BURDENS_WIDTH)
        if company.h > 2 * _NAME_HEIGHT:
            title, company = company.split_top(_NAME_HEIGHT, 0)
        else:
            title, company = company.columns(2)
            title = title.middle(title.w - _ROW_GAP, _NAME_HEIGHT)
        page.text(title, name(player.number), font="bold", align="left", may_cut=True)
        _draw_walkers(page, company, player, theme.PARCHMENT if is_active else theme.DIM)
        ring, figures = burdens.split_left(_RING_ICON_WIDTH, gap=2)
        page.icon(ring, "ring", theme.GOLD)
        tally = f"{player.burdens} / {player.resistance}"
        page.text(figures, tally, theme.LEAD, burden_ink(player), font="bold")


def _draw_walkers(page: Page, box: Box, player: PlayerView, colour: theme.Colour) -> None:
    figure, road = box.split_left(_COUNT_WIDTH, 0)
    page.text(figure, player.companions, theme.LEAD, font="bold", align="left")
    count, tall = min(player.companions, _MOST_WALKERS), min(road.h - _ROW_GAP, _TALLEST_WALKER)
    stride = min(tall * _STRIDE_SHARE, (road.w - tall * _OVERHANG_SHARE) / max(1, count))
    for index in range(count):
        size = tall * (_SHORT_WALKER_SHARE if index % 2 == 0 else 1)
        x = road.x + (index + 0.5) * stride - size / 2
        page.icon(Box(x, road.centre[1] + tall / 2 - size, size, size), "walker", colour)


def draw_due_site(page: Page, box: Box, card: Card, scroller: Scroller) -> None:
    face, text = box.split_left(_SITE_FACE_WIDTH, _SITE_FACE_GAP)
    with page.group(("site", card.key), enters_from=Pose(y=-16, opacity=0)):
        faces.draw_card(page, face, faces.as_printed(card))
        draw_text(page, text.inset(0, _SITE_TEXT_MARGIN), faces.as_printed(card), scroller)
