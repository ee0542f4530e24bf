"""Around the board: each side's hand, its special cards and its fallen."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from companion.common.words import _
from companion.games.confrontation.screens import cards, history, look
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.marks import Align
from companion.ui.kit.page import Page

_NAME_HEIGHT = 24
_CARD_HEIGHT = 30
_LOCK_SIZE = 18
_NAME_GAP = 1
_PLATE_RADIUS = 3
_NAME_OVERHANG = 2


class _Corner(NamedTuple):
    holdings: Box
    fallen: Box
    align: Align


_WIDE = {
    look.FELLOWSHIP: _Corner(Box(6, 50, 218, 94), Box(574, 344, 220, 36), "left"),
    look.SAURON: _Corner(Box(576, 50, 218, 94), Box(574, 384, 220, 36), "right"),
}
_UPRIGHT = {
    look.FELLOWSHIP: _Corner(Box(3, 482, 118, 168), Box(364, 482, 112, 168), "left"),
    look.SAURON: _Corner(Box(3, 52, 118, 168), Box(364, 52, 112, 168), "left"),
}


def draw_corners(page: Page, screen: GameScreen[TableView], closed: Collection[str] = ()) -> None:
    """A tap on a `closed` side's corner asks to see its pieces."""
    view, down = screen.view, 2 if page.is_upright else 1
    played = history.lately_played(screen.seat)
    for seat, (holdings, fallen, align) in (_UPRIGHT if page.is_upright else _WIDE).items():
        name, rest = holdings.split_top(_NAME_HEIGHT, _NAME_GAP)
        hand, specials = rest.split_top(_CARD_HEIGHT * down, gap=0)
        if seat in closed:
            page.touch(f"look-{seat}", holdings, partial(screen.frame.ask_curtain, seat))
            page.name(f"look-{seat}", _("{side}: own pieces", side=screen.seat.player(seat)))
            if page.is_upright:
                *_cards, free_cell = hand.grid(cards.UPRIGHT_CARDS_ACROSS, down)
                lock = free_cell.middle(_LOCK_SIZE)
            elif align == "left":
                name, lock = name.split_right(_LOCK_SIZE)
            else:
                lock, name = name.split_left(_LOCK_SIZE)
            page.icon(lock, "lock", theme.OLD_GOLD)
        page.title(
            name.inset(0, -_NAME_OVERHANG),
            _on_one_line(page, screen.seat.player(seat), name.w),
            theme.BODY,
            look.COLOURS[seat],
            align,
        )
        cards.draw_hand(page, hand, seat, view, down)
        if seat in played:
            card = names.special(played[seat], view.rules.edition)
            needed = page.ruler.height(card, theme.SMALL, "bold", specials.w)
            plate, specials = specials.moved(0, _NAME_OVERHANG).split_top(needed, gap=0)
            page.rect(plate, look.CREAM, look.COLOURS[seat], radius=_PLATE_RADIUS)
            page.text(plate, card, theme.SMALL, theme.INK, font="bold")
        held = ", ".join(names.short_special(c, view.rules.edition) for c in view.specials[seat])
        page.text(specials, held, theme.SMALL, font="italic", align=align, top=True, may_cut=True)
        if not (view.dead[seat].revealed or view.dead[seat].hidden):
            continue
        if page.is_upright:
            page.text(fallen, look.dead_text(seat, view), theme.SMALL, align=align, may_cut=True)
        else:
            look.draw_fallen(page, fallen, seat, view, is_left=False)


def _on_one_line(page: Page, name: str, width: float) -> str:
    shorter = (f"{name[:length]}…" for length in range(len(name) - 1, 0, -1))
    fitting = (n for n in (name, *shorter) if page.ruler.width(n, theme.SMALL, "bold") <= width)
    return next(fitting, name)
