"""The curtain over a private page: it asks for the lock, and hands over a Seat."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.common.words import _
from companion.engine.seat import Seat
from companion.referee.referee import Referee
from companion.ui.frame.lock import Lock
from companion.ui.game.pack import find_pack
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import Confirm
from companion.ui.shell.shell import Shell
from hardware.ports import ReaderEvent

_ICONS = {"pin": "lock", "token": "tag"}
_DOOR_SHAPE = (240, 200)
_LEAST_HEIGHT_FOR_A_DOOR = 150
_WORDS_HEIGHT = 76


def draw_closed_door(page: Page, box: Box, icon: str, label: str, hint: str) -> None:
    page.rect(box, theme.PANEL, theme.GOLD, radius=10, stroke=2, cut=True)
    page.rect(box.inset(5), None, theme.faded(theme.OLD_GOLD, 0.7), radius=8, cut=True)
    if box.h < _LEAST_HEIGHT_FOR_A_DOOR:
        picture, words = box.inset(14, 6).split_left(44)
        page.glow(picture.middle(72), theme.faded(theme.RIVER, 0.5))
        page.icon(picture.middle(36), icon, theme.GOLD)
    else:
        picture, words = box.inset(10).split_bottom(_WORDS_HEIGHT, 0)
        door = picture.fitted(*_DOOR_SHAPE)
        page.picture(door, "scenes/door")
        page.icon(door.middle(door.w / 4).moved(0, door.h / 6), icon, theme.GOLD)
    title, below = words.middle(words.w, min(words.h, _WORDS_HEIGHT - 12)).split_bottom(22, 0)
    page.title(title, label, theme.LARGE)
    page.text(below, hint, theme.BODY, theme.MUTED, font="italic")


class Curtain:
    def __init__(
        self, shell: Shell, referee: Referee, on_open: Callable[[Seat[Any]], object]
    ) -> None:
        self.shell, self.referee, self.on_open = shell, referee, on_open
        self.lock = Lock(shell, referee)

    @property
    def was_forced(self) -> bool:
        return self.referee.match.has_note("lock-forced")

    def ask(self, seat: str) -> None:
        self.shell.input.refuse_a_repeat()
        referee, shell = self.referee, self.shell
        if referee.phone_of(seat):
            shell.visit("phones")
        elif referee.match.seat == seat and seat not in find_pack(referee.game.id).secret_seats:
            self._open(seat, is_told=True)  # A side that plays in the open may look at its hand.
        elif referee.lock_of(seat) in ("pin", "token") or referee.is_due(seat) or referee.bot:
            self.lock.ask(seat, partial(self._open, seat), partial(self._open, seat, is_told=True))
        else:
            text = _("It is not your turn, so the table will see that you looked.")
            title = referee.seat().player(seat)
            shell.stack.open(
                Confirm(shell.host, title, text, _("Open it"), partial(self._open, seat))
            )

    def offer_tag(self, arrival: ReaderEvent) -> bool:
        """Unasked, a token opens only the page that its owner is due to use. True if it is one."""
        referee = self.referee
        if referee.lock != "token":
            return False
        owners = [seat for seat in referee.humans if referee.player(seat).has_token(arrival.uid)]
        for seat in (s for s in owners if referee.is_due(s) and not referee.phone_of(s)):
            self.shell.input.refuse_a_repeat()
            self.lock.take_token(seat, partial(self._open, seat), arrival)
        return bool(owners)

    def draw(self, page: Page, box: Box, seat: str, label: str) -> None:
        """No real button opens it: one press too many by an opponent would show everything."""
        icon, hint = _ICONS.get(self.referee.lock_of(seat), "book"), _("Others, look away.")
        if phone := self.referee.phone_of(seat):
            icon, label = "phone", self.referee.seat().player(seat)
            hint = _("The phone is away.") if phone.is_away else _("Playing on a phone…")
        draw_closed_door(page, box, icon, label, hint)
        page.touch("curtain", box, partial(self.ask, seat))

    def _open(self, seat: str, *, is_told: bool = False) -> None:
        self.on_open(self.referee.open_seat(seat, is_told=is_told))
