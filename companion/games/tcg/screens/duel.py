"""A skirmish: the fighters face to face, and how it would end."""

from companion.common.words import _
from companion.games.tcg.arithmetic import Skirmish
from companion.games.tcg.cards.card import FREE
from companion.games.tcg.screens.card_sheets import draw_strength_keys, strength_keys_height
from companion.games.tcg.screens.cards_in_play import CardsInPlay
from companion.games.tcg.views import CardView
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Page

_FIGHTER_WIDTH = 204
_CROWD_WIDTH = 312
_WIDEST_CARD = 176
_MOST_MINIONS = 3
_STACK_WIDTH = 52
_HEADLINE_HEIGHT = 40
_TOTALS_HEIGHT = 68
_TOTAL_SIZE = 60
_SUM_HEIGHT = 24
_FREE_FILL = theme.rgb("1f4478")
_GAP = 10
_ENTRY_DISTANCE = 40
_SWORDS_SIZE = 48
_WINNER_GLOW_SIZE = 132
_WINNER_STROKE = 4
_REASON_MARGINS = (16, 4)


def draw_duel(page: Page, box: Box, cards: CardsInPlay) -> Box:
    """Returns the room between the two sides."""
    view, printed = cards.view, cards.decks.printed
    minions = [printed(held) for held in view.cards if held.against == view.defender]
    theirs = _FIGHTER_WIDTH if len(minions) == 1 else _CROWD_WIDTH
    free, rest = box.split_left(min(_FIGHTER_WIDTH, box.w - theirs - 2 * _GAP), _GAP)
    middle, shadow = rest.split_right(theirs, _GAP)
    _draw_fighter(page, free, cards, printed(view.card(view.defender)), side=-1)
    if len(minions) > _MOST_MINIONS:
        shadow, stack = shadow.split_right(_STACK_WIDTH)
        cards.draw_stack(page, stack, "more-minion", minions[_MOST_MINIONS - 1 :])
        minions = minions[: _MOST_MINIONS - 1]
    for held, cell in zip(minions, shadow.columns(len(minions)), strict=True):
        _draw_fighter(page, cell, cards, held, side=1)
    return middle


def _draw_fighter(page: Page, box: Box, cards: CardsInPlay, held: CardView, side: int) -> None:
    face, keys = box.split_bottom(strength_keys_height(box.w))
    with page.group(("fighter", held.id), enters_from=Pose(x=_ENTRY_DISTANCE * side, opacity=0)):
        cards.draw_one(page, face.middle(min(face.w, _WIDEST_CARD), face.h), held)
    draw_strength_keys(page, keys, cards.screen, held.id)


def draw_outcome(page: Page, box: Box, fight: Skirmish, headline: str) -> None:
    """The two totals, with the winner's ringed in gold, and the rule that decides."""
    title, rest = box.split_top(_HEADLINE_HEIGHT, 0)
    totals, rest = rest.split_top(_TOTALS_HEIGHT, 0)
    terms, reason = rest.split_top(_SUM_HEIGHT, 0)
    page.title(title, headline, theme.TITLE, theme.BRIGHT_GOLD)
    free, swords, shadow = totals.lined_up(3, _TOTAL_SIZE, _GAP)
    page.icon(swords.middle(_SWORDS_SIZE), "swords", theme.PARCHMENT)
    for cell, total, fill, wins in (
        (free, fight.free_total, _FREE_FILL, fight.winner == FREE),
        (shadow, fight.shadow_total, theme.BLOOD, fight.winner != FREE),
    ):
        if wins:
            page.glow(cell.middle(_WINNER_GLOW_SIZE), theme.GOLD)
        page.disc(
            cell, fill, theme.BRIGHT_GOLD if wins else theme.MUTED, _WINNER_STROKE if wins else 1
        )
        page.text(cell, total, theme.TITLE, theme.WHITE, font="bold")
    page.text(terms, fight.sum, theme.BODY, theme.GOLD, font="bold", may_cut=True, outlined=True)
    page.text(reason.inset(*_REASON_MARGINS), fight.reason, theme.LEAD, top=True, outlined=True)


def verdict(fight: Skirmish) -> str:
    if fight.overwhelmed:
        return _("Overwhelmed")
    return _("The Free Peoples win") if fight.winner == FREE else _("The Shadow wins")
