"""The curtain over a private screen, and the locks that open it."""

from functools import partial
from typing import Any

from companion.core.match import Match
from companion.core.pins import PIN_DIGITS, pin_matches
from companion.core.words import _
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.sheets import Confirm, Item, NumberPad, TagWait
from companion.ui.shell import Shell
from hardware.ports import ReaderEvent

_ICONS = {"pin": "lock", "token": "tag"}


def pin_key(seat: str) -> str:
    return f"pin-{seat}"


class Curtain:
    def __init__(self, shell: Shell, match: Match[Any]) -> None:
        self.shell = shell
        self.match = match
        self.lock = match.header.table.get("lock", "tap")
        self.open_for: str | None = None
        self.is_peek = False
        self.closed_to: str | None = None
        """A bot's seat, whose secrets nobody sees."""

    @property
    def was_forced(self) -> bool:
        return self.match.has_note("lock-forced")

    def ask(self, seat: str) -> None:
        if seat == self.closed_to:
            return
        if self.lock == "token":
            lost = Item("forgotten", _("The token is lost"), partial(self._offer_force, seat))
            self.shell.open(
                TagWait(self.shell, _("Tap your token on the reader."), self.offer_tag, lost)
            )
            return
        if self.lock != "pin":
            self.open_for = seat
            return
        forgotten = Item("forgotten", _("Forgotten?"), partial(self._offer_force, seat))
        check = partial(self._check_pin, seat)
        title = _("Enter your PIN")
        self.shell.open(
            NumberPad(self.shell, title, check, digits=PIN_DIGITS, hidden=True, extra=forgotten)
        )

    def offer_tag(self, arrival: ReaderEvent) -> bool:
        """Only an arrival opens it, so a token left resting does not."""
        tag, game = self.shell.tags.find(arrival.uid), self.match.game
        if self.lock != "token" or not tag or tag.game != game.id:
            return False
        if tag.name not in game.seats(self.match.state) or tag.name == self.closed_to:
            return False
        self.open_for, self.shell.last_input_at = tag.name, self.shell.clock()
        return True

    def peek(self, seat: str, is_held: bool) -> None:
        """Held open. Behind a PIN or a token, holding asks for that instead."""
        if is_held:
            self.ask(seat)
            self.is_peek = self.open_for is not None
        elif self.is_peek:
            self.shut()

    def shut(self) -> None:
        self.open_for, self.is_peek = None, False

    def has_idled(self) -> bool:
        if not self.open_for or self.is_peek or self.lock == "open" or self.closed_to:
            return False
        return self.shell.clock() - self.shell.last_input_at > self.shell.settings.curtain_seconds

    def draw(self, page: Page, box: Box, seat: str, label: str) -> None:
        """No real button opens it: one press too many by an opponent would show everything."""
        page.slab(box, theme.RAISED, theme.GOLD, shaded=True)
        page.slab(box.inset(6), None, theme.OLD_GOLD, radius=4)
        if box.h < 120:
            picture, words = box.inset(16, 6).split_left(40)
        else:
            picture, words = box.inset(14).split_bottom(96)
        size = min(96, picture.w, picture.h)
        page.glow(picture.middle(size * 2), theme.faded(theme.GOLD, 0.35))
        page.icon(picture.middle(size), _ICONS.get(self.lock, "book"), theme.GOLD)
        title, hint = words.split_top(words.h * 0.6, 0)
        page.text(title, label, 24, theme.GOLD, font="title")
        page.text(hint, _("Others, look away."), 16, theme.MUTED)
        page.touch("curtain", box, partial(self.ask, seat))

    def _check_pin(self, seat: str, pin: str) -> None:
        if pin_matches(pin, self.match.header.table.get(pin_key(seat), "")):
            self.open_for = seat
        else:
            self.shell.tell(_("That is not the PIN."))

    def _offer_force(self, seat: str) -> None:
        text = _("The screen can be opened without its lock. The whole table will see that it was.")
        force = partial(self._force, seat)
        self.shell.open(Confirm(self.shell, _("Locked out"), text, _("Open it anyway"), force))

    def _force(self, seat: str) -> None:
        self.match.note("lock-forced")
        self.open_for = seat
