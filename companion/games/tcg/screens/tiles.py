"""A card in the picker: its emblem, its name, and what it would cost."""

from companion.common.words import N_, _
from companion.games.tcg.cards.card import SHADOW, Card
from companion.games.tcg.offers.hand import Quote
from companion.games.tcg.screens.faces import draw_art
from companion.games.tcg.screens.tokens import draw_twilight
from companion.games.tcg.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_ART_WIDTH = 44
_COST_SIZE = 26
_LINE_HEIGHT = 19
_OBSTACLES = {
    "bearer": N_("Nobody can bear it"),
    "pool": N_("Too dear"),
    "unique": N_("Already played"),
    "dead": N_("Already dead"),
    "nine": N_("Nine companions"),
    "phase": N_("Not in this phase"),
}
_PADDING = 2
_ART_GAP = 5
_COST_OVERHANG = 3
_SUBTITLE_HEIGHT = 21
TILE_GAP = 4


def tile_cells(page: Page, box: Box) -> list[Box]:
    across, down = (2, 7) if page.is_upright else (4, 4)
    return box.grid(across, down, TILE_GAP)


def draw_tile(page: Page, box: Box, card: Card, quote: Quote, *, has_number: bool) -> None:
    """`has_number` adds the collector's number, for lists in which names repeat."""
    is_shadow = card.side == SHADOW
    fill, ink = (theme.COAL, theme.TEXT) if is_shadow else (theme.PARCHMENT, theme.INK)
    edge, soft = (theme.EMBER, theme.VELLUM) if is_shadow else (theme.GOLD, theme.SEPIA)
    if quote.obstacle:
        fill, ink, edge, soft = theme.PANEL, theme.MUTED, theme.EDGE, theme.DIM
    page.rect(box, fill, edge, radius=5, shaded=True)
    art, words = box.inset(_PADDING).split_left(_ART_WIDTH, _ART_GAP)
    draw_art(page, art, card)
    if quote.obstacle:
        page.rect(art, theme.faded(theme.GROUND, 0.6), radius=0)
    cost = Box(art.x - _COST_OVERHANG, art.y - _COST_OVERHANG, _COST_SIZE, _COST_SIZE)
    draw_twilight(page, cost, quote.cost, theme.EMBER if quote.obstacle == "pool" else theme.WHITE)
    title, remark = words.split_bottom(_LINE_HEIGHT, 0)
    if card.subtitle and title.h >= 2 * _LINE_HEIGHT:
        title, subtitle = title.split_bottom(_SUBTITLE_HEIGHT, 0)
        page.text(subtitle, card.subtitle, theme.SMALL, ink, align="left", may_cut=True)
    page.text(title, card.title, theme.BODY, ink, font="bold", align="left", may_cut=True)
    said = _remark(card, quote)
    if has_number:
        said = " · ".join(filter(None, (card.id, said)))
    page.text(remark, said, theme.SMALL, soft, font="italic", align="left", may_cut=True)


def _remark(card: Card, quote: Quote) -> str:
    if quote.obstacle:
        return _(_OBSTACLES[quote.obstacle])
    return _("Roaming minion") if quote.is_roaming else _(names.TYPES[card.type])
