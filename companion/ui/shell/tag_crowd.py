"""Tags that are laid at once reach a reader one by one. This puts them together again."""

from collections.abc import Callable

from hardware.ports import ReaderEvent

TOGETHER_SECONDS = 0.3


class TagCrowd:
    def __init__(
        self, clock: Callable[[], float], pass_on: Callable[[list[ReaderEvent]], object]
    ) -> None:
        self._clock, self._pass_on = clock, pass_on
        self._waiting: list[ReaderEvent] = []
        self._first_at = 0.0

    def add(self, arrival: ReaderEvent) -> None:
        if arrival.crowd <= 1 and not self._waiting:
            self._pass_on([arrival])
            return
        self._first_at = self._first_at if self._waiting else self._clock()
        self._waiting.append(arrival)

    def tick(self) -> None:
        if self._waiting and self._clock() - self._first_at >= TOGETHER_SECONDS:
            crowd, self._waiting = self._waiting, []
            self._pass_on(crowd)
