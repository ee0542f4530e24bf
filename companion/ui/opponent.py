"""A bot at the table, and hints for a player. Both think in another process."""

import secrets
from collections.abc import Callable
from typing import Any

from companion.bots import Effort, Request
from companion.bots.request import public_options
from companion.bots.thinker import Thinker
from companion.core.action import Action
from companion.core.match import Match

BOT, LEVEL = "bot", "level"
"""In a header's table choices: the seat that the app plays, and how well."""
NOBODY = "nobody"


def request_for(match: Match[Any], seat: str, level: str, effort: Effort, seed: int) -> Request:
    known = (seat, match.view(seat), tuple(match.actions()), match.events(seat))
    return Request(match.game.id, public_options(match.header.options), level, *known, effort, seed)


class Opponent:
    def __init__(self, match: Match[Any], clock: Callable[[], float]) -> None:
        self.match, self.clock = match, clock
        chosen = match.header.table.get(BOT, NOBODY)
        self.seat = None if chosen == NOBODY else chosen
        self.level = match.header.table.get(LEVEL, "strong")
        self.effort = Effort()
        self.is_paused = False
        self._thinker = Thinker()
        self._asked_at: tuple[int, float] | None = None
        self._ready: Action | None = None
        self._on_hint: Callable[[Action], object] | None = None

    @property
    def is_to_act(self) -> bool:
        return self.seat is not None and self.match.seat == self.seat

    @property
    def is_thinking(self) -> bool:
        return self._thinker.is_thinking

    def choice(self) -> Action | None:
        """Its action for this step, once it has one. It is asked for at every frame."""
        if self._asked_at and self._asked_at[0] != self.match.step:
            self.stop()
        if self.seat and self.is_to_act and not self._asked_at and not self.is_paused:
            self._ask(self.seat, self.level)
        if not self._asked_at:
            return None
        self._ready = self._ready or self._thinker.answer()
        if self._ready and self._on_hint:
            on_hint, hint = self._on_hint, self._ready
            self.stop()
            on_hint(hint)
            return None
        return self._ready

    def hint(self, seat: str, on_hint: Callable[[Action], object]) -> None:
        self.stop()
        self._ask(seat, "strong")
        self._on_hint = on_hint

    def has_waited(self, seconds: float) -> bool:
        return bool(self._asked_at and self.clock() - self._asked_at[1] >= seconds)

    def stop(self) -> None:
        self._thinker.cancel()
        self._asked_at = self._ready = self._on_hint = None

    def close(self) -> None:
        self._thinker.close()

    def _ask(self, seat: str, level: str) -> None:
        self._thinker.ask(request_for(self.match, seat, level, self.effort, secrets.randbits(63)))
        self._asked_at = (self.match.step, self.clock())
