"""Combat cards: a hand to read, a hand to play from, and two real hands to enter."""

import math
from collections.abc import Mapping
from functools import partial

from companion.common.words import _
from companion.engine.action import Action
from companion.games.confrontation.content import SEATS, all_cards
from companion.games.confrontation.offers import card_action
from companion.games.confrontation.screens import look
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.cards import CardLook, draw_card_frame, veil_card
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
_SMALLEST_WITH_BORDER = 46
_BORDER_MARGIN = 4
_BORDER_RADIUS = 5
_BORDER_OPACITY = 0.3
_DIGIT_HEIGHT_SHARE = 0.6
_DIGIT_WIDTH_SHARE = 0.8
_ICON_MARGIN = 2
_LARGEST_ICON_SIZE = 40
_LABEL_HEIGHT = 38
_SIDE_LABEL_MARGIN = 6
_STRIKE_MARGIN = 3
_STRIKE_WIDTH = 1.2
_HAND_GAP = 2
_KEY_GAP = 4
_DIGIT_KEY_WIDTH = 58
_PICKED_RADIUS = 7
_PICKED_STROKE = 3
UPRIGHT_CARDS_ACROSS = 5


def draw_card(
    page: Page, box: Box, seat: str, card: str, *, is_spent: bool = False, label: str = ""
) -> None:
    """With no card, it lies face down."""
    fill, edge, ink = _SPENT if is_spent else _FACES[seat]
    draw_card_frame(page, box, CardLook(fill if card else look.FIELDS[seat], edge, stroke=1))
    if min(box.w, box.h) >= _SMALLEST_WITH_BORDER:
        border = theme.faded(ink, _BORDER_OPACITY)
        page.rect(box.inset(_BORDER_MARGIN), None, border, radius=_BORDER_RADIUS, cut=True)
    if not card:
        page.icon(box.middle(box.w / 2), look.SIDE_ICONS[seat], look.COLOURS[seat])
    elif card.isdigit():
        size = round(min(box.h * _DIGIT_HEIGHT_SHARE, box.w * _DIGIT_WIDTH_SHARE))
        page.text(box, card, size, ink, font="bold")
    else:
        _draw_text_card(page, box, card, label, ink)
    if is_spent:
        inside = box.inset(_STRIKE_MARGIN)
        page.line((inside.x, inside.bottom, inside.right, inside.y), theme.DIM, _STRIKE_WIDTH)


def _draw_text_card(page: Page, box: Box, card: str, label: str, ink: theme.Colour) -> None:
    picture = box.inset(_ICON_MARGIN)
    if label:
        if box.w > 2 * box.h:
            inside = box.inset(_SIDE_LABEL_MARGIN, _ICON_MARGIN)
            picture, words = inside.split_left(box.h / 2, _ICON_MARGIN)
        else:
            picture, words = box.inset(_BORDER_MARGIN).split_bottom(_LABEL_HEIGHT, gap=0)
        page.text(words, label, theme.SMALL, ink, font="bold")
    page.icon(picture.middle(min(_LARGEST_ICON_SIZE, picture.w, picture.h)), _ICONS[card], ink)


def draw_hand(page: Page, box: Box, seat: str, view: TableView, down: int = 1) -> None:
    """All nine cards, with the discards struck out."""
    cards = all_cards(seat)
    cells = box.grid(math.ceil(len(cards) / down), down, _HAND_GAP)
    for card, cell in zip(cards, cells, strict=False):
        draw_card(page, cell, seat, card, is_spent=card in view.discards[seat])


def _label(view: TableView, seat: str, card: str) -> str:
    if card == "retreat" and view.combat and view.combat.ways_out.get(seat) == ():
        return _("No way out")
    return names.card(card)


def draw_offered(page: Page, box: Box, screen: GameScreen[TableView], seat: str) -> None:
    early = screen.seat.early_actions()
    offered = early or screen.seat.actions()
    cards = all_cards(seat)
    across, down = (UPRIGHT_CARDS_ACROSS, 2) if page.is_upright else (len(cards), 1)
    for card, cell in zip(cards, box.grid(across, down, _KEY_GAP), strict=False):
        action, label = card_action(card), _label(screen.view, seat, card)
        draw_card(page, cell, seat, card, is_spent=action not in offered, label=label)
        lay = partial(_seal, screen, action) if early else screen.sender(action)
        page.touch(f"card-{seat}-{card}", cell, lay if action in offered else None)
        page.name(f"card-{seat}-{card}", names.card(card))


def _seal(screen: GameScreen[TableView], action: Action) -> None:
    screen.host.refuse_a_repeat()
    screen.seat.seal(action)


def draw_both(page: Page, box: Box, screen: GameScreen[TableView], picked: dict[str, str]) -> None:
    """They are entered in either order, and the second one settles the combat."""
    view = screen.view
    assert view.combat
    due = [seat for seat in SEATS if seat not in view.combat.chosen]
    due.sort(key=lambda seat: seat != view.seat)
    for seat, row in zip(SEATS, box.rows(2, _KEY_GAP), strict=True):
        for card, cell in _entry_keys(page, row, seat).items():
            can_pick = seat in due and card in view.hands[seat]
            label = "" if page.is_upright else _label(view, seat, card)
            draw_card(page, cell, seat, card, is_spent=not can_pick, label=label)
            if picked.get(seat) == card:
                page.rect(
                    cell.inset(-1), None, theme.WHITE, radius=_PICKED_RADIUS, stroke=_PICKED_STROKE
                )
            elif seat in picked:
                veil_card(page, cell)
            both = {**picked, seat: card}
            if all(side in both for side in due):
                tap = screen.sender(*(card_action(both[side]) for side in due))
            else:
                tap = partial(picked.__setitem__, seat, card)
            page.touch(f"card-{seat}-{card}", cell, tap if can_pick else None)
            spoken = _("{name}: {text}", name=names.side(seat), text=names.card(card))
            page.name(f"card-{seat}-{card}", spoken)


def _entry_keys(page: Page, row: Box, seat: str) -> Mapping[str, Box]:
    """A text card is wider, for its name."""
    cards = all_cards(seat)
    if page.is_upright:
        return dict(zip(cards, row.columns(len(cards), _KEY_GAP), strict=True))
    count = sum(map(str.isdigit, cards))
    digits, texts = row.split_left(count * (_DIGIT_KEY_WIDTH + _KEY_GAP) - _KEY_GAP, _KEY_GAP)
    cells = [*digits.columns(count, _KEY_GAP), *texts.columns(len(cards) - count, _KEY_GAP)]
    return dict(zip(cards, cells, strict=True))
