"""The middle of a combat: the two cards, the sum, and the verdict."""

from companion.games.confrontation.content import SEATS
from companion.games.confrontation.screens import cards, look
from companion.games.confrontation.views import CombatView
from companion.games.confrontation.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_CARD_WIDTH = 76
_CARD_HEIGHT = 92
_SWORDS_SIZE = 56
_CARD_OFFSET = 78
_TILT_DEGREES = 25
_CROWDED_CARD_OFFSET = 54
_SHIELD_SIZE = 45
_CARD_MARGIN_Y = 2
_CORNER_CARD_WIDTH = 26
_CORNER_CARD_HEIGHT = 34
_SUM_MARGIN = 6
_TOTAL_SIZE = 36
_TOTAL_GAP = 2
_SIGN_WIDTH = 26
_SIGN_MARGIN = 4
_SUM_DELAY_SECONDS = 0.35
VERDICT_DELAY_SECONDS = 0.7


def draw_played(page: Page, box: Box, fight: CombatView, *, with_fighters: bool = False) -> None:
    """`with_fighters` is for a page that has no panel for them."""
    x, y = box.centre
    is_crowded = with_fighters and bool(fight.chosen)
    page.icon(
        box.middle(_SWORDS_SIZE / 2 if is_crowded else _SWORDS_SIZE),
        "confrontation/clash",
        theme.WHITE,
    )
    for seat, side in zip(SEATS, (-1, 1), strict=True):
        apart = _CROWDED_CARD_OFFSET if is_crowded else _CARD_OFFSET
        width = _CARD_WIDTH * min(1, box.h / _CARD_HEIGHT)
        card = around(x + side * apart, y, width, box.h - 2 * _CARD_MARGIN_Y)
        if with_fighters:
            beside_card = around(x + side * (box.w - _SHIELD_SIZE) / 2, y, _SHIELD_SIZE)
            shield = beside_card if fight.chosen else around(x + side * _CARD_OFFSET, y, box.h)
            look.draw_shield(
                page, shield, seat, fight.fighters[seat], is_dim=seat in fight.defeated
            )
        if seat not in fight.chosen:
            continue
        key = ("card", seat, fight.cards.get(seat), *fight.fighters.values())
        start = Pose(x=side * _CARD_OFFSET, opacity=0, angle=side * _TILT_DEGREES)
        with page.group(key, pivot=card.centre, enters_from=start):
            draw_laid_card(page, card, seat, fight)


def draw_laid_card(page: Page, box: Box, seat: str, fight: CombatView) -> None:
    """As what it counts for. The card that it stands in for lies on its corner."""
    played, counted = fight.cards.get(seat, ""), fight.counted.get(seat, "")
    shown = counted or played
    label = names.card(shown) if box.w >= _CARD_WIDTH else ""
    cards.draw_card(page, box, seat, shown, is_spent=bool(played and not counted), label=label)
    if shown != played:
        corner = Box(box.x - _CORNER_CARD_WIDTH / 2, box.y, _CORNER_CARD_WIDTH, _CORNER_CARD_HEIGHT)
        cards.draw_card(page, corner, seat, played)


def draw_sum(page: Page, box: Box, fight: CombatView) -> None:
    if not fight.totals:
        return
    ours, theirs = (fight.totals[seat] for seat in SEATS)
    halves = box.inset(_SUM_MARGIN, 0).columns(2, _SIGN_WIDTH + 2 * _SIGN_MARGIN)
    key = ("sum", *fight.fighters.values())
    with page.group(key, enters_from=Pose(opacity=0), delay=_SUM_DELAY_SECONDS):
        page.panel(box, theme.OLD_GOLD)
        for seat, half in zip(SEATS, halves, strict=True):
            added = " + ".join(map(str, fight.terms[seat]))
            if seat == look.FELLOWSHIP:
                (terms, total), words = half.split_right(_TOTAL_SIZE, _TOTAL_GAP), f"{added} ="
            else:
                (total, terms), words = half.split_left(_TOTAL_SIZE, _TOTAL_GAP), f"= {added}"
            page.text(terms, words if len(fight.terms[seat]) > 1 else "", theme.HEADING)
            page.disc(total.middle(_TOTAL_SIZE), look.FIELDS[seat], look.COLOURS[seat])
            page.text(total, fight.totals[seat], theme.HEADING, look.CREAM, font="bold")
        sign = "=" if ours == theirs else ">" if ours > theirs else "<"
        page.text(box.middle(_SIGN_WIDTH, box.h), sign, theme.TITLE, theme.GOLD, font="bold")
