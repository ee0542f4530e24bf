"""The middle of a combat: the two cards, the sum, and the verdict."""

from collections.abc import Sequence

from companion.games.confrontation.content import SEATS
from companion.games.confrontation.screens import cards, look
from companion.games.confrontation.views import CombatView
from companion.games.confrontation.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_CARD_WIDTH, _CARD_HEIGHT, _SWORDS, _APART, _TILT = 76, 92, 56, 78, 25
_CLOSE, _SHIELD = 54, 45
_MAGIC, _TOTAL, _SIGN = (26, 34), 36, 26


def draw_played(page: Page, box: Box, fight: CombatView, *, with_fighters: bool = False) -> None:
    """`with_fighters` is for a page that has no panel for them."""
    x, y = box.centre
    is_crowded = with_fighters and bool(fight.chosen)
    page.icon(
        box.middle(_SWORDS / 2 if is_crowded else _SWORDS), "confrontation/clash", theme.WHITE
    )
    for seat, side in zip(SEATS, (-1, 1), strict=True):
        apart = _CLOSE if is_crowded else _APART
        card = around(x + side * apart, y, _CARD_WIDTH * min(1, box.h / _CARD_HEIGHT), box.h - 4)
        if with_fighters:
            beside_card = around(x + side * (box.w - _SHIELD) / 2, y, _SHIELD)
            shield = beside_card if fight.chosen else around(x + side * _APART, y, box.h)
            look.draw_shield(
                page, shield, seat, fight.fighters[seat], is_dim=seat in fight.defeated
            )
        if seat not in fight.chosen:
            continue
        key = ("card", seat, fight.cards.get(seat), *fight.fighters.values())
        start = Pose(x=side * _APART, opacity=0, angle=side * _TILT)
        with page.group(key, pivot=card.centre, enters_from=start):
            draw_laid_card(page, card, seat, fight)


def draw_laid_card(page: Page, box: Box, seat: str, fight: CombatView) -> None:
    """As what it counts for. The card that it stands in for lies on its corner."""
    played, counted = fight.cards.get(seat, ""), fight.counted.get(seat, "")
    shown = counted or played
    label = names.card(shown) if box.w >= _CARD_WIDTH else ""
    cards.draw_card(page, box, seat, shown, is_spent=bool(played and not counted), label=label)
    if shown != played:
        cards.draw_card(page, around(box.x, box.y + _MAGIC[1] / 2, *_MAGIC), seat, played)


def draw_sum(page: Page, box: Box, fight: CombatView) -> None:
    if not fight.totals:
        return
    ours, theirs = (fight.totals[seat] for seat in SEATS)
    with page.group(("sum", *fight.fighters.values()), enters_from=Pose(opacity=0), delay=0.35):
        page.panel(box, theme.OLD_GOLD)
        for seat, half in zip(SEATS, box.inset(6, 0).columns(2, _SIGN + 8), strict=True):
            added = " + ".join(map(str, fight.terms[seat]))
            if seat == look.FELLOWSHIP:
                (terms, total), words = half.split_right(_TOTAL, 2), f"{added} ="
            else:
                (total, terms), words = half.split_left(_TOTAL, 2), f"= {added}"
            page.text(terms, words if len(fight.terms[seat]) > 1 else "", theme.HEADING)
            page.disc(total.middle(_TOTAL), look.FIELDS[seat], look.COLOURS[seat])
            page.text(total, fight.totals[seat], 28, look.CREAM, font="bold")
        sign = "=" if ours == theirs else ">" if ours > theirs else "<"
        page.text(box.middle(_SIGN, box.h), sign, theme.TITLE, theme.GOLD, font="bold")


def draw_story(page: Page, box: Box, story: Sequence[str], lead: str = "") -> None:
    """As many of its latest sentences as fit under the lead."""
    shown = list(story)
    lead_height = page.ruler.height(lead, theme.SMALL + 1, "bold", box.w)
    while len(shown) > (0 if lead else 1) and (
        page.ruler.height(" ".join(shown), theme.SMALL, "body", box.w) > box.h - lead_height + 2
    ):
        del shown[0]
    first, rest = box.split_top(lead_height if shown else box.h, 0)
    page.text(first, lead, theme.BODY, theme.BRIGHT_GOLD, font="bold", may_cut=True)
    page.text(rest, " ".join(shown), theme.SMALL + 1, may_cut=True)
