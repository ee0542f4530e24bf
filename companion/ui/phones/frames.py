"""A game on a guest's display. Its key opens one Seat, and no curtain."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.common.errors import Problem
from companion.common.words import _
from companion.engine.events import TABLE
from companion.engine.game import Role
from companion.engine.seat import Seat
from companion.phones.passes import Pass
from companion.referee.cast import first_role
from companion.referee.referee import Change, Referee
from companion.ui.frame.curtain import draw_closed_door
from companion.ui.frame.frame import GameFrame
from companion.ui.game.screen import GameScreen
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page, Tap
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.shell.shell import Shell


def guest_frame(
    shell: Shell, held: Pass, leave: Tap, on_role: Callable[[str], object]
) -> "GuestFrame":
    referee = shell.services.games.referee_of(held.game)
    if held.role == "seat":
        return SeatFrame(shell, referee, held.seat, leave)
    return TableFrame(shell, referee, held.seat, leave, on_role)


class GuestFrame(GameFrame):
    def __init__(self, shell: Shell, referee: Referee, first_seat: str, leave: Tap) -> None:
        """`first_seat` is the seat or role in which its person began."""
        self.first_seat, self._leave, self._was_away = first_seat, leave, True
        super().__init__(shell, referee)
        self._was_to_act = self._is_to_act

    @property
    def person(self) -> str:
        """Their seat or role now, or TABLE if it is nobody's own."""
        raise NotImplementedError

    @property
    def _is_to_act(self) -> bool:
        """Others hear the chime, so it goes by what the table knows."""
        return self.public.seat.whose_turn == self.person != TABLE

    @property
    def is_busy(self) -> bool:
        """Nobody may be looking at it, so the app does not wait."""
        return False

    @property
    def is_put_away(self) -> bool:
        """The game is over or put away, and the table's own display has left it."""
        is_shown = any(watcher.is_at_the_table for watcher in self.referee.watchers)
        match = self.referee.match
        return (bool(match.result) or match.header.is_shelved) and not is_shown

    @property
    def is_out_of_step(self) -> bool:
        return self.referee.match.is_stale

    @property
    def leave_label(self) -> str:
        return _("Leave the table")

    def tell_the_table(self, kind: str) -> None:
        try:
            self.referee.note(kind, self.person)
        except Problem:  # The game has gone, or the disk is full.
            self.referee.tell("seated")

    def seat_held(self) -> str | None:
        return None

    def ask_curtain(self, seat: str) -> None:
        self.shell.toast(_("That page opens on another screen."))

    def draw_curtain(self, page: Page, box: Box, seat: str, label: str) -> None:
        name = self.public.seat.player(seat)
        draw_closed_door(page, box, "hourglass", name, _("Playing in secret…"))

    def on_change(self, change: Change) -> None:
        super().on_change(change)
        was_to_act, self._was_to_act = self._was_to_act, self._is_to_act
        if self._was_to_act and not was_to_act:
            self.shell.speaker("turn", 1)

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


class TableFrame(GuestFrame):
    """The public page: on a television, or on the phone of someone who has said who they are."""

    def __init__(
        self,
        shell: Shell,
        referee: Referee,
        first_seat: str,
        leave: Tap,
        on_role: Callable[[str], object],
    ) -> None:
        self._on_role, self._was_asked = on_role, bool(first_seat)
        super().__init__(shell, referee, first_seat, leave)
        self.is_silent = self.person != TABLE

    @property
    def person(self) -> str:
        roles = self.referee.roles
        return next((r.key for r in roles if self._first_of(r) == self.first_seat), TABLE)

    def public_seat(self) -> Seat[Any]:
        return self.referee.seat(role=self.person)

    def speaks_for(self, seat: str) -> bool:
        """Never for a seat with a secret, since anyone can say that they are anyone."""
        role = self.public.seat.role
        is_theirs = seat not in self.pack.secret_seats and (not role or role.seat == seat)
        return is_theirs and super().speaks_for(seat)

    def on_change(self, change: Change) -> None:
        if self.public.seat is not self.public_seat():
            self.public = self.page_for(self.public_seat())  # The players have changed sides.
        super().on_change(change)

    def on_tick(self) -> bool:
        """A wide screen is taken for a television, which has nobody to answer."""
        is_asking = not self._was_asked and self.shell.stage.is_upright
        if is_asking:
            self._ask_who()
        return super().on_tick() or is_asking

    def app_items(self) -> list[Item]:
        about = _("Choose whose turns this screen plays.")
        who = Item("who", _("Who are you?"), self._ask_who, "people", about=about)
        return [who, *super().app_items()]

    def _first_of(self, role: Role) -> str:
        return first_role(self.referee.game, self.referee.match.view(), role)

    def _ask_who(self) -> None:
        self._was_asked, table = True, self.referee.seat()
        items = [
            Item(
                f"as-{role.key}",
                table.player(role.key),
                partial(self._become, self._first_of(role)),
                "pawn",
                about=role.label if table.name_of(role.key) else "",
            )
            for role in self.referee.roles
        ]
        about = _("This screen is for everyone.")
        shared = Item(
            "as-table", _("The table"), partial(self._become, TABLE), "display", about=about
        )
        self.host.open(Menu(self.host, _("Who are you?"), [*items, shared]))

    def _become(self, role: str) -> None:
        self._on_role(role)
        self.first_seat = role
        self.is_silent = self.person != TABLE
        self.public = self.page_for(self.public_seat())
        if self.person != TABLE:
            self.tell_the_table("phone-joined")


class SeatFrame(GuestFrame):
    """A player's phone."""

    is_own_device = True

    def __init__(self, shell: Shell, referee: Referee, first_seat: str, leave: Tap) -> None:
        super().__init__(shell, referee, first_seat, leave)
        self.is_silent = True

    @property
    def person(self) -> str:
        return self.seat_held()

    @property
    def _is_to_act(self) -> bool:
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
