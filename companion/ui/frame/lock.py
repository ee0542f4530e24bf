"""Asking a player for their PIN or their token."""

from functools import partial

from companion.common.words import _
from companion.referee.referee import Referee
from companion.saves.pins import PIN_DIGITS
from companion.ui.kit.page import Tap
from companion.ui.parts.sheets import Confirm, Item, NumberPad, TagWait
from companion.ui.shell.shell import Shell
from hardware.ports import ReaderEvent


class Lock:
    def __init__(self, shell: Shell, referee: Referee) -> None:
        self.shell, self.referee = shell, referee

    def ask(self, seat: str, then: Tap, if_forced: Tap | None = None) -> None:
        """A seat with no lock needs no asking."""
        shell, kind = self.shell, self.referee.lock_of(seat)
        force = partial(self._offer_force, seat, if_forced or then)
        if kind == "token":
            lost = Item("forgotten", _("The token is lost"), force)
            take = partial(self.take_token, seat, then)
            shell.stack.open(TagWait(shell.host, _("Tap your token on the reader."), take, lost))
        elif kind == "pin":
            forgotten = Item("forgotten", _("Forgotten?"), force)
            title = _("{player}: enter your PIN", player=self.referee.seat().player(seat))
            check = partial(self._take_pin, seat, then)
            shell.stack.open(
                NumberPad(shell.host, title, check, digits=PIN_DIGITS, hidden=True, extra=forgotten)
            )
        else:
            then()

    def take_token(self, seat: str, then: Tap, arrival: ReaderEvent) -> bool:
        is_deliberate = arrival.crowd == 1 and not self.referee.is_just_online(arrival.reader)
        if not is_deliberate or not self.referee.player(seat).has_token(arrival.uid):
            return False
        then()
        return True

    def _take_pin(self, seat: str, then: Tap, pin: str) -> None:
        self.referee.check_pin(seat, pin)
        then()

    def _offer_force(self, seat: str, then: Tap) -> None:
        def force() -> None:
            self.referee.note("lock-forced", seat)
            then()

        text = _("You can go on without the lock. The whole table will see that you did.")
        self.shell.stack.open(
            Confirm(self.shell.host, _("Locked out"), text, _("Open it anyway"), force)
        )
