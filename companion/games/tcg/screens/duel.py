"""A skirmish: the fighters face to face, and how it would end."""

from companion.common.words import _
from companion.games.tcg.arithmetic import Skirmish
from companion.games.tcg.cards.card import FREE
from companion.games.tcg.screens.card_sheets import draw_strength_keys, strength_rows
from companion.games.tcg.screens.cards_in_play import CardsInPlay
from companion.games.tcg.views import CardView
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_FIGHTER, _CROWD, _CARD, _MOST_MINIONS, _STACK = 204, 312, 176, 3, 52
_HEADLINE, _TOTALS, _TOTAL, _SUM = 40, 68, 60, 24
_FREE_FILL = theme.rgb("1f4478")


def draw_duel(page: Page, box: Box, cards: CardsInPlay) -> Box:
    """Returns the room between the two sides."""
    view, printed = cards.view, cards.decks.printed
    minions = [printed(held) for held in view.cards if held.against == view.defender]
    free, rest = box.split_left(_FIGHTER, 10)
    middle, shadow = rest.split_right(_FIGHTER if len(minions) == 1 else _CROWD, 10)
    _draw_fighter(page, free, cards, printed(view.card(view.defender)), -1)
    if len(minions) > _MOST_MINIONS:
        shadow, stack = shadow.split_right(_STACK)
        cards.draw_stack(page, stack, "more-minion", minions[_MOST_MINIONS - 1 :])
        minions = minions[: _MOST_MINIONS - 1]
    for held, cell in zip(minions, shadow.columns(len(minions)), strict=True):
        _draw_fighter(page, cell, cards, held, 1)
    return middle


def _draw_fighter(page: Page, box: Box, cards: CardsInPlay, held: CardView, side: int) -> None:
    face, keys = box.split_bottom(strength_rows(box.w) * (theme.TARGET + 3) - 3)
    with page.group(("fighter", held.id), enters_from=Pose(x=40 * side, opacity=0)):
        cards.draw_one(page, face.middle(min(face.w, _CARD), face.h), held)
    draw_strength_keys(page, keys, cards.screen, held.id)


def draw_outcome(page: Page, box: Box, fight: Skirmish, headline: str) -> None:
    """The two totals, with the winner's ringed in gold, and the rule that decides."""
    title, rest = box.split_top(_HEADLINE, 0)
    totals, rest = rest.split_top(_TOTALS, 0)
    terms, reason = rest.split_top(_SUM, 0)
    page.title(title, headline, theme.TITLE, theme.BRIGHT_GOLD)
    free, swords, shadow = totals.lined_up(3, _TOTAL, 10)
    page.icon(swords.middle(_TOTAL * 0.8), "swords", theme.PARCHMENT)
    for cell, total, fill, wins in (
        (free, fight.free_total, _FREE_FILL, fight.winner == FREE),
        (shadow, fight.shadow_total, theme.BLOOD, fight.winner != FREE),
    ):
        if wins:
            page.glow(cell.middle(_TOTAL * 2.2), theme.GOLD)
        page.disc(cell, fill, theme.BRIGHT_GOLD if wins else theme.MUTED, 4 if wins else 1)
        page.text(cell, total, theme.TITLE, theme.WHITE, font="bold")
    page.text(terms, fight.sum, theme.BODY, theme.GOLD, font="bold", may_cut=True, outlined=True)
    page.text(reason.inset(16, 4), fight.reason, theme.LEAD, top=True, outlined=True)


def verdict(fight: Skirmish) -> str:
    if fight.overwhelmed:
        return _("Overwhelmed")
    return _("The Free Peoples win") if fight.winner == FREE else _("The Shadow wins")
