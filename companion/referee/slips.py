"""Two people tap the same button on two displays together, and mean one step."""

import math
from collections.abc import Callable

TOGETHER_SECONDS = 0.8


class SlipGuard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._tried: tuple[object, str] | None = None
        self._made: tuple[object, str] | None = None
        self._made_at = -math.inf

    def admits(self, display: object, seat: str) -> bool:
        """Not if another display has only just played for the same seat."""
        is_recent = self._clock() - self._made_at < TOGETHER_SECONDS
        if is_recent and self._made and self._made[1] == seat and self._made[0] is not display:
            return False
        self._tried = display, seat
        return True

    def note_a_step(self) -> None:
        self._made, self._tried, self._made_at = self._tried, None, self._clock()
