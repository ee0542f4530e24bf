"""A bot in a seat, or a hint for a player. It thinks in another process, from a Seat alone."""

import secrets
from collections.abc import Callable
from typing import Any

from companion.engine.action import Action
from companion.engine.bots import Effort, Request
from companion.engine.bots.thinker import Thinker
from companion.engine.seat import Seat


def request_for(seat: Seat[Any], level: str, effort: Effort, seed: int) -> Request:
    known = (seat.name, seat.view, tuple(seat.actions()), seat.events())
    return Request(seat.game_id, seat.options, level, *known, effort, seed)


class Opponent:
    def __init__(self, level: str, clock: Callable[[], float]) -> None:
        self.level, self.effort = level, Effort()
        self._clock, self._thinker = clock, Thinker()
        self._asked_at: float | None = None
        self._ready: Action | None = None

    @property
    def is_asked(self) -> bool:
        return self._asked_at is not None

    @property
    def is_thinking(self) -> bool:
        return self._thinker.is_thinking

    def ask(self, seat: Seat[Any]) -> None:
        self.stop()
        self._thinker.ask(request_for(seat, self.level, self.effort, secrets.randbits(63)))
        self._asked_at = self._clock()

    def choice(self) -> Action | None:
        """None until it has one. It never blocks."""
        if self.is_asked and not self._ready:
            self._ready = self._thinker.answer()
        return self._ready

    def has_waited(self, seconds: float) -> bool:
        return self._asked_at is not None and self._clock() - self._asked_at >= seconds

    def stop(self) -> None:
        self._thinker.cancel()
        self._asked_at = self._ready = None

    def close(self) -> None:
        self._thinker.close()
