"""A game on a guest's display. Its key opens one Seat, and no curtain."""

from functools import partial
from typing import Any

from companion.common.errors import Problem
from companion.common.words import _
from companion.phones.passes import Pass
from companion.referee.referee import Change, Referee
from companion.ui.frame.curtain import draw_closed_door
from companion.ui.frame.frame import GameFrame
from companion.ui.game.screen import GameScreen
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.shell.shell import Shell


def guest_frame(shell: Shell, held: Pass, leave: Tap) -> "GuestFrame":
    referee = shell.services.games.referee_of(held.game)
    return (SeatFrame if held.role == "seat" else GuestFrame)(shell, referee, held.seat, leave)


class GuestFrame(GameFrame):
    """The table's page, as a tablet or a television shows it."""

    def __init__(self, shell: Shell, referee: Referee, first_seat: str, leave: Tap) -> None:
        self.first_seat, self._leave, self._was_away = first_seat, leave, True
        super().__init__(shell, referee)

    @property
    def is_busy(self) -> bool:
        """Nobody may be looking at it, so the app does not wait."""
        return False

    @property
    def is_put_away(self) -> bool:
        """The game is over, and the table's own display has left it."""
        is_shown = any(not isinstance(w, GuestFrame) for w in self.referee.watchers)
        return bool(self.referee.match.result) and not is_shown

    @property
    def is_out_of_step(self) -> bool:
        return self.referee.match.is_stale

    @property
    def leave_label(self) -> str:
        return _("Leave the table")

    def tell_the_table(self, kind: str) -> None:
        try:
            self.referee.note(kind, self.seat_held() or "table")
        except Problem:  # The game has gone, or the disk is full.
            self.referee.tell("seated")

    def seat_held(self) -> str | None:
        return None

    def ask_curtain(self, seat: str) -> None:
        self.shell.toast(_("That page opens on another screen."))

    def draw_curtain(self, page: Page, box: Box, seat: str, label: str) -> None:
        name = self.public.seat.player(seat)
        draw_closed_door(page, box, "hourglass", name, _("Playing in secret…"))

    def on_tick(self) -> bool:
        if self._was_away != self.shell.is_away:
            self._was_away = self.shell.is_away
            self.referee.tell("seated")
        return super().on_tick()

    def kept_page(self) -> GameScreen[Any] | None:
        return None

    def app_items(self) -> list[Item]:
        text = _("To come back, you will need a new code from the table.")
        ask = Confirm(self.shell.host, self.leave_label, text, self.leave_label, self._leave)
        return [Item("home", self.leave_label, partial(self.shell.stack.open, ask), "door")]

    def finish(self) -> None:
        self._leave()

    def open_phones(self) -> Tap | None:
        return None


class SeatFrame(GuestFrame):
    """A player's phone."""

    is_own_device = True

    def __init__(self, shell: Shell, referee: Referee, first_seat: str, leave: Tap) -> None:
        super().__init__(shell, referee, first_seat, leave)
        self.is_silent = True
        self._was_to_act = self._is_to_act

    @property
    def _is_to_act(self) -> bool:
        """Others hear the chime, so it goes by what the table knows."""
        return self.public.seat.acting == self.seat_held()

    @property
    def curtain_open_for(self) -> str | None:
        return None

    def seat_held(self) -> str:
        referee = self.referee
        return next(s for s in referee.humans if referee.player(s).first_seat == self.first_seat)

    def kept_page(self) -> GameScreen[Any]:
        return self.page_for(self.referee.seat(self.seat_held()))

    def on_change(self, change: Change) -> None:
        if self.private and self.private.seat.name != self.seat_held() and self.shows_ending:
            self.private = self.kept_page()  # The players have changed sides.
        super().on_change(change)
        was_to_act, self._was_to_act = self._was_to_act, self._is_to_act
        if self._was_to_act and not was_to_act:
            self.shell.speaker("turn", 1)
