"""The table's voice. A thread makes its sentences, which are said only while they are fresh."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence

from companion.common.errors import Problem
from companion.devices.voices import open_voice
from hardware.ports import HardwareError, Speech, Synthesiser

STALE_SECONDS = 4.0
_MOST_KEPT = 250
"""Sentences, of about 70 kB each."""


class Voice:
    def __init__(
        self,
        language: str,
        clock: Callable[[], float],
        on_ready: Callable[[], object],
        opener: Callable[[str], Synthesiser] = open_voice,
    ) -> None:
        self.language, self.fault = language, ""
        self._clock, self._on_ready, self._open = clock, on_ready, opener
        self._made: dict[str, Speech] = {}
        self._to_say: deque[str] = deque()
        self._ahead: deque[str] = deque()
        self._asked_at = clock()
        self._changed, self._is_closed = threading.Condition(), False
        self._synthesiser: Synthesiser | None = None
        threading.Thread(target=self._run, name="voice", daemon=True).start()

    def say(self, sentences: Sequence[str]) -> None:
        """In place of whatever has not been said yet."""
        with self._changed:
            self._to_say, self._asked_at = deque(filter(_has_words, sentences)), self._clock()
            self._changed.notify()

    def make_ahead(self, sentences: Iterable[str]) -> None:
        with self._changed:
            self._ahead = deque(list(filter(_has_words, sentences))[: _MOST_KEPT // 2])
            self._changed.notify()

    def ready(self) -> list[Speech]:
        """What can be played now, in order. It never waits."""
        found = []
        with self._changed:
            if self._clock() - self._asked_at > STALE_SECONDS:
                self._to_say.clear()
            while self._to_say and (sentence := self._to_say[0]) in self._made:
                self._made[sentence] = self._made.pop(self._to_say.popleft())  # Now the newest.
                found.append(self._made[sentence])
        return found

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()
        if self._synthesiser:
            self._synthesiser.close()

    def _wanted(self) -> str:
        while self._ahead and self._ahead[0] in self._made:
            self._ahead.popleft()
        return next((s for s in (*self._to_say, *self._ahead) if s not in self._made), "")

    def _run(self) -> None:
        try:
            self._synthesiser = synthesiser = self._open(self.language)
            while sentence := self._wait_for_work():
                speech = synthesiser.speak(sentence)
                with self._changed:
                    self._made = dict([*self._made.items(), (sentence, speech)][-_MOST_KEPT:])
                    if sentence in self._to_say:
                        self._on_ready()
        except (HardwareError, Problem) as error:
            self.fault = str(error)
        if self._synthesiser:
            self._synthesiser.close()

    def _wait_for_work(self) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._wanted())
            return "" if self._is_closed else self._wanted()


def _has_words(sentence: str) -> bool:
    """Piper stops at a line in which it finds nothing to say."""
    return any(map(str.isalnum, sentence))
