"""Debouncing by level. The GPIO backends disagree on their own, and some lose the next press."""

STEADY_SECONDS = 0.02


class Debouncer:
    def __init__(self, *, is_down: bool = False) -> None:
        self._steady = self._level = is_down
        self._since = 0.0

    @property
    def is_steady(self) -> bool:
        return self._level == self._steady

    def see(self, is_down: bool, now: float) -> bool:
        """Take in the level at a moment. True once per press, when it has held long enough."""
        pressed = False
        if self._level != self._steady and now - self._since >= STEADY_SECONDS:
            pressed = self._steady = self._level
        if is_down != self._level:
            self._level, self._since = is_down, now
        return pressed
