"""A side's own page: its pieces by name, to draft, set up, move or correct."""

from collections.abc import Sequence
from functools import partial

from companion.common.words import _
from companion.engine.seat import Seat
from companion.games.confrontation.board_report import MOVE_STEPS
from companion.games.confrontation.content import PER_SIDE
from companion.games.confrontation.menus import CORRECT_A_PIECE
from companion.games.confrontation.screens import foot
from companion.games.confrontation.screens.draft import Draft
from companion.games.confrontation.screens.items import special_item
from companion.games.confrontation.screens.line_up import LineUp
from companion.games.confrontation.screens.screen import TableScreen
from companion.games.confrontation.views import CombatView, SeatView
from companion.ui.game.screen import Frame
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import Item


class OwnScreen(TableScreen[SeatView]):
    """With no curtain, on a phone or against the app, it follows the public steps too."""

    def __init__(self, frame: Frame, seat: Seat[SeatView]) -> None:
        super().__init__(frame, seat)
        self.preparation = self._preparation()

    @property
    def is_due(self) -> bool:
        return self.seat.is_private_step and self.view.seat == self.view.side

    def on_change(self) -> None:
        unread, begun, fresh = self.results, self.preparation, self._preparation()
        super().on_change()
        if self.frame.is_own_device and not self.results and self._end_with_the_last_combat(unread):
            self.results = unread  # The other player may read faster, and play on.
        is_the_same = begun and fresh and begun.subject == fresh.subject
        self.preparation = begun if is_the_same else fresh

    def draw_step(self, page: Page) -> None:
        if self.preparation:
            self.preparation.draw(page)
        elif self.is_due or not foot.has_curtain(self):
            super().draw_step(page)
        else:
            self.draw_board(page, foot.choice_keys(self, 2) or self._more_keys())

    def board_keys(self) -> list[foot.Key]:
        if self.view.step not in MOVE_STEPS:
            return super().board_keys()
        declining = (offer for offer in self.seat.offers() if offer.action.verb == "pass")
        keys = [*(foot.small_key(self.offered(offer)) for offer in declining), *self._more_keys()]
        return keys if foot.has_curtain(self) else [*keys, *foot.proposal_keys(self)]

    def _end_with_the_last_combat(self, results: Sequence[CombatView]) -> bool:
        """False once that combat has been undone."""
        last = self.view.last_combat
        return bool(results and last and results[-1].fighters == last.fighters)

    def _preparation(self) -> Draft | LineUp | None:
        """With a phone each, the second player gets ready while the first does."""
        view, is_phone = self.view, self.frame.is_own_device
        if not self.is_due and not is_phone:
            return None
        if view.step == "draft" and len(view.faces) < PER_SIDE:
            return Draft(self)
        is_on_the_real_board = is_phone and self.report
        if view.step == "place" and view.unplaced and not is_on_the_real_board:
            return LineUp(self)
        return None

    def _more_keys(self) -> list[foot.Key]:
        held = self.view.specials[self.view.side]
        if not held and not self.entry(CORRECT_A_PIECE):
            return []
        label, icon = (_("Cards"), "card") if held else (_("More"), "gear")
        return [foot.small_key(Item("more", label, partial(self._open_more, label), icon))]

    def _open_more(self, title: str) -> None:
        items = [special_item(self, card) for card in self.view.specials[self.view.side]]
        if correct := self.entry(CORRECT_A_PIECE):
            items.append(correct)
        self.menu(title, items)
