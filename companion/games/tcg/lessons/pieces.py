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
from companion.ui.kit.cards import CardLook, draw_card_frame, veil_card
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

CARD = Box(0, 0, 146, 246)
_NAME_HEIGHT = 34
_LABEL_HEIGHT = 22
_COST_SIZE = 34
_ROAD = Box(16, 56, 768, 32)
_STONE_SIZE = 30
_NAME_TAG = Box(0, 0, 50, 22)
_LINE_HEIGHT = 22
_CARD_MARGINS = (4, 2)
_NUMBERS_MARGIN = 6
_MARKS_SCALE = 1.45
_BACK_MARGIN = 9
_STONE_GLOW_SIZE = 78
_FLAG_DISTANCE = 32
_ACCOUNT_MARGIN = 4
_CHANGE_WIDTH = 26


def draw_card(page: Page, box: Box, held: CardView, *, is_dim: bool = False) -> None:
    card = held.card
    is_minion = card.side == SHADOW
    fill, ink = (theme.COAL, theme.TEXT) if is_minion else (theme.PARCHMENT, theme.INK)
    draw_card_frame(page, box, CardLook(fill, theme.EMBER if is_minion else theme.GOLD))
    name, rest = box.inset(*_CARD_MARGINS).split_top(_NAME_HEIGHT, 0)
    art, rest = rest.split_top(rest.w, 0)
    numbers, label = rest.split_bottom(_LABEL_HEIGHT, 0)
    draw_portrait(page, art, card)
    page.rect(art, None, theme.BLOOD if is_minion else theme.SEPIA, radius=2)
    faces.draw_wounds(page, art, held.wounds, _MARKS_SCALE)
    if card.twilight:
        cost, name = name.split_left(_COST_SIZE, 0)
        tokens.draw_twilight(page, cost.middle(_COST_SIZE), card.twilight)
    page.text(name, _(ROLES[card.title]), theme.LEAD, ink, font="bold")
    faces.draw_numbers(page, numbers.inset(_NUMBERS_MARGIN, 0), held, _MARKS_SCALE)
    page.text(label._replace(x=box.x, w=box.w), _("Practice card"), theme.SMALL, ink, font="italic")
    if is_dim:
        veil_card(page, box)


def draw_back(page: Page, box: Box) -> None:
    draw_card_frame(page, box, CardLook(theme.COAL, theme.BLOOD))
    page.rect(box.inset(_BACK_MARGIN), None, theme.BLOOD, radius=5, cut=True)
    page.glow(box.middle(box.w), theme.BLOOD)
    page.text(box, "?", theme.HEADLINE, theme.EMBER, font="bold")


def draw_race(page: Page, view: TableView) -> None:
    """The nine sites, with each player's name under theirs."""
    stops = [cell.centre for cell in _ROAD.columns(LAST_SITE, 0)]
    page.line((*stops[0], *stops[-1]), theme.OLD_GOLD, 3)
    for number, stop in enumerate(stops, 1):
        stone, is_last = around(*stop, _STONE_SIZE), number == LAST_SITE
        if is_last:
            page.glow(stone.middle(_STONE_GLOW_SIZE), theme.GOLD)
            page.icon(stone.moved(_FLAG_DISTANCE, 0), "flag", theme.BRIGHT_GOLD)
        page.disc(stone, theme.BRIGHT_GOLD if is_last else theme.PANEL, theme.GOLD, stroke=1.5)
        page.text(stone, number, theme.LEAD, theme.INK if is_last else theme.TEXT, font="bold")
    are_level = view.player(YOU).site == view.player(RIVAL).site
    for player, name, colour, side in (
        (RIVAL, _("Rival"), theme.RIVER, -1),
        (YOU, _("You"), theme.BRIGHT_GOLD, 1),
    ):
        x, _y = stops[view.player(player).site - 1]
        aside = side * (_NAME_TAG.w / 2 + 1) if are_level else 0
        at = Pose(x + aside - _NAME_TAG.w / 2, _ROAD.bottom + 1)
        with page.group(("racer", player), at, seconds=0.8):
            page.rect(_NAME_TAG, colour, radius=_NAME_TAG.h / 2)
            page.text(_NAME_TAG, name, theme.SMALL, theme.INK, font="bold")


def draw_account(page: Page, box: Box, seat: Seat[TableView]) -> None:
    """Where this turn's tokens came from, and what they bought."""
    entries = list(_entries(seat))
    if not entries:
        return
    panel = box._replace(h=len(entries) * _LINE_HEIGHT + 2 * _ACCOUNT_MARGIN)
    page.panel(panel)
    rows = panel.inset(_ACCOUNT_MARGIN).rows(len(entries), 0)
    for (change, cause), row in zip(entries, rows, strict=True):
        figure, words = row.split_left(_CHANGE_WIDTH)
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
