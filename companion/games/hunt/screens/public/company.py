"""The Company cards, hung from the bar. One whose ability can apply now is lit."""

from companion.common.words import _
from companion.games.hunt.offers.company import cards_to_remember
from companion.games.hunt.screens import layout
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.cards import CardLook, draw_card_frame
from companion.ui.kit.page import Page, Tap

_GAP = 3
_NAME_PADDING = 8
_NAME_HEIGHT = 20
_EMBLEM_SIZE = 21
_SLASH_SIZE = 26


def draw_company(page: Page, table: TableView, on_tap: Tap) -> None:
    """An upright page has room for their names alone, so there the Cards menu leads to them."""
    rest, due = layout.of(page).company, cards_to_remember(table)
    for card in reversed(table.company):
        name = _(names.COMPANY[card.name])
        width = max(theme.TARGET, page.ruler.width(name, theme.SMALL, "body") + _NAME_PADDING)
        rest, cell = rest.split_right(width, _GAP)
        if page.is_upright:
            _draw_name(page, cell, name, is_flipped=card.flipped, is_due=card.name in due)
            continue
        _draw_card(page, cell, card.name, is_flipped=card.flipped, is_due=card.name in due)
        page.touch(f"company-{card.name}", cell, on_tap)


def _draw_name(page: Page, box: Box, name: str, *, is_flipped: bool, is_due: bool) -> None:
    page.rect(box, theme.FOREST if is_due else theme.PANEL, theme.EDGE, radius=box.h / 2)
    page.text(box.inset(0, -2), name, theme.SMALL, theme.DIM if is_flipped else theme.TEXT)
    if is_flipped:
        page.rect(box.middle(box.w - _NAME_PADDING, 2), theme.EMBER, radius=0)


def _draw_card(page: Page, box: Box, card: str, *, is_flipped: bool, is_due: bool) -> None:
    fill, edge, ink = theme.faded(theme.PANEL, 0.8), theme.OLD_GOLD, theme.TEXT
    glow = None
    if is_flipped:
        edge, ink = theme.EDGE, theme.DIM
    elif is_due:
        fill, edge = theme.FOREST, theme.BRIGHT_GOLD
        glow = theme.faded(theme.GOLD, 0.8)
    draw_card_frame(page, box, CardLook(fill, edge, 2 if is_due else 1, glow))
    emblem, name = box.inset(1, 3).split_bottom(_NAME_HEIGHT, 0)
    page.icon(emblem.middle(_EMBLEM_SIZE), f"hunt/{card}", ink if is_flipped else theme.GOLD)
    page.text(name, _(names.COMPANY[card]), theme.SMALL, ink)
    if is_flipped:
        page.icon(emblem.middle(_SLASH_SIZE), "hunt/slash", theme.EMBER)
