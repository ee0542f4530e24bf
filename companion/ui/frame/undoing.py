"""Undo and redo, on one display."""

from functools import partial
from typing import TYPE_CHECKING

from companion.common.words import N_, _
from companion.ui.kit.page import Tap

if TYPE_CHECKING:
    from companion.ui.frame.frame import GameFrame


class Undoing:
    def __init__(self, frame: "GameFrame") -> None:
        self._frame, self._referee = frame, frame.referee

    def keys(self) -> dict[str, Tap | None]:
        referee, seat = self._referee, self._frame.page.seat
        undo: Tap | None = partial(self._ask, referee.revision) if referee.match.can_undo else None
        if seat.waiting:
            undo = partial(referee.unseal, seat.name)
        return {"undo": undo, "redo": self._redo if referee.can_redo else None}

    def _ask(self, revision: int) -> None:
        frame = self._frame
        if revision != self._referee.revision or not frame.admits_a_step():
            return
        if self._referee.undo_needs_consent(frame.page.seat.name):
            frame.propose(N_("Undo"), self._question, self._undo)
        else:
            self._undo()

    def _question(self) -> str:
        what = self._frame.public.seat.last_step() or _("The last step.")
        return _("Both sides must agree to take this back:") + f"\n{what}"

    def _undo(self) -> None:
        frame = self._frame
        told = {page: page.seat.last_step() for page in (frame.public, frame.page)}
        self._referee.undo()
        # The undo may have shut the curtain, so it is the page now up that tells of it.
        frame.host.toast(_("Taken back: {what}", what=told.get(frame.page) or _("The last step.")))

    def _redo(self) -> None:
        self._frame.host.refuse_a_repeat()
        if self._frame.admits_a_step():
            self._referee.redo()
