"""People tap twice, press twice and lay a tag twice. This tells a repeat from a new input."""

from collections.abc import Callable

from companion.ui.kit.page import Control

ECHO_SECONDS = 0.04
"""Even a digit is not typed twice so quickly."""
DOUBLE_SECONDS = 0.3
"""The second half of a double tap would land on whatever the first half brought up."""
REPEAT_SECONDS = 0.8
"""A repeat that is slower than that still does nothing for which the stakes are high."""


class Slip(Exception):
    """A repeated input has asked for something that must not come of one."""


class Repeats:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last: tuple[Control | str, bool, float] | None = None

    def is_double(self, source: Control | str, *, may_repeat: bool) -> bool:
        """`source` is a control that was touched, or the name of a button or a tag."""
        is_meant = may_repeat and self._last is not None and self._last[1]
        return self._is_within(source, ECHO_SECONDS if is_meant else DOUBLE_SECONDS)

    def is_repeat(self, source: Control | str) -> bool:
        return self._is_within(source, REPEAT_SECONDS)

    def note(self, source: Control | str, *, may_repeat: bool) -> None:
        self._last = (source, may_repeat, self._clock())

    def _is_within(self, source: Control | str, seconds: float) -> bool:
        if not self._last or self._clock() - self._last[2] >= seconds:
            return False
        last = self._last[0]
        if isinstance(source, str) or isinstance(last, str):
            return source == last
        are_spots = source.is_spot and last.is_spot
        return source.box == last.box if are_spots else source.box.overlaps(last.box)
