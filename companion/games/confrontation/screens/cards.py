"""Combat cards: a hand to read, a hand to play from, and two real hands to enter."""

from collections.abc import Mapping
from functools import partial

from companion.common.words import _
from companion.engine.action import Action, act
from companion.games.confrontation.content import SEATS
from companion.games.confrontation.screens import look
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_FACES = {
    look.FELLOWSHIP: (theme.rgb("fbf1d6"), theme.GOLD, theme.INK),
    look.SAURON: (theme.rgb("a82e1c"), theme.rgb("f3a37c"), look.CREAM),
}
_SPENT = (theme.GROUND, theme.EDGE, theme.DIM)
_ICONS = {
    "magic": "sorcery",
    "sacrifice": "heart",
    "cloak": "leaf",
    "retreat": "undo",
    "eye": "eye",
}
_FRAMED_FROM, _LABEL, _LARGEST_ICON, _DIGIT_KEY, _GAP = 46, 38, 40, 58, 4


def draw_card(
    page: Page, box: Box, seat: str, card: str, *, is_spent: bool = False, label: str = ""
) -> None:
    """With no card, it lies face down."""
    fill, edge, ink = _SPENT if is_spent else _FACES[seat]
    page.rect(box, fill if card else look.FIELDS[seat], edge, radius=min(6, box.w / 8), shaded=True)
    if min(box.w, box.h) >= _FRAMED_FROM:
        page.rect(box.inset(4), None, theme.faded(ink, 0.3), radius=5, cut=True)
    if not card:
        page.icon(box.middle(box.w * 0.5), look.SIDE_ICONS[seat], look.COLOURS[seat])
    elif card.isdigit():
        page.text(box, card, round(min(box.h * 0.6, box.w * 0.8)), ink, font="bold")
    else:
        picture = box.inset(2)
        if label and box.w > 2 * box.h:
            picture, words = box.inset(6, 2).split_left(box.h / 2, 2)
            page.text(words, label, theme.SMALL, ink, font="bold")
        elif label:
            picture, words = box.inset(4).split_bottom(_LABEL, 0)
            page.text(words, label, theme.SMALL, ink, font="bold")
        page.icon(picture.middle(min(_LARGEST_ICON, picture.w, picture.h)), _ICONS[card], ink)
    if is_spent:
        page.line((box.x + 3, box.bottom - 3, box.right - 3, box.y + 3), theme.DIM, 1.2)


def draw_hand(page: Page, box: Box, seat: str, view: TableView, across: int = 9) -> None:
    """All nine cards, with the discards struck out."""
    cards = look.all_cards(seat)
    for card, cell in zip(cards, box.grid(across, -(-len(cards) // across), 2), strict=False):
        draw_card(page, cell, seat, card, is_spent=card in view.discards[seat])


def _label(view: TableView, seat: str, card: str) -> str:
    if card == "retreat" and view.combat and view.combat.ways_out.get(seat) == ():
        return _("No way out")
    return names.card(card)


def draw_offered(page: Page, box: Box, screen: GameScreen[TableView], seat: str) -> None:
    early = screen.seat.early_actions()
    offered = early or screen.seat.actions()
    cells = box.grid(5, 2, _GAP) if page.is_upright else box.columns(9, _GAP)
    for card, cell in zip(look.all_cards(seat), cells, strict=False):
        action, label = act("card", card), _label(screen.view, seat, card)
        draw_card(page, cell, seat, card, is_spent=action not in offered, label=label)
        lay = partial(_seal, screen, action) if early else screen.sender(action)
        page.touch(f"card-{seat}-{card}", cell, lay if action in offered else None)


def _seal(screen: GameScreen[TableView], action: Action) -> None:
    screen.host.refuse_a_repeat()
    screen.seat.seal(action)


def draw_both(page: Page, box: Box, screen: GameScreen[TableView], picked: dict[str, str]) -> None:
    """They are entered in either order, and the second one settles the combat."""
    view = screen.view
    assert view.combat
    due = [seat for seat in SEATS if seat not in view.combat.chosen]
    due.sort(key=lambda seat: seat != view.seat)
    for seat, row in zip(SEATS, box.rows(2, _GAP), strict=True):
        for card, cell in _entry_keys(page, row, seat).items():
            can_pick = seat in due and card in view.hands[seat]
            label = "" if page.is_upright else _label(view, seat, card)
            draw_card(page, cell, seat, card, is_spent=not can_pick, label=label)
            if picked.get(seat) == card:
                page.rect(cell.inset(-1), None, theme.WHITE, radius=7, stroke=3)
            elif seat in picked:
                page.rect(cell, theme.faded(theme.GROUND, 0.55), radius=6)
            both = {**picked, seat: card}
            if all(side in both for side in due):
                tap = screen.sender(*(act("card", both[side]) for side in due))
            else:
                tap = partial(picked.__setitem__, seat, card)
            page.touch(f"card-{seat}-{card}", cell, tap if can_pick else None)


def _entry_keys(page: Page, row: Box, seat: str) -> Mapping[str, Box]:
    """A text card is wider, for its name."""
    cards = look.all_cards(seat)
    if page.is_upright:
        return dict(zip(cards, row.columns(len(cards), _GAP), strict=True))
    count = sum(map(str.isdigit, cards))
    digits, texts = row.split_left(count * (_DIGIT_KEY + _GAP) - _GAP, _GAP)
    cells = [*digits.columns(count, _GAP), *texts.columns(len(cards) - count, _GAP)]
    return dict(zip(cards, cells, strict=True))
