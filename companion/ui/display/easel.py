"""Textures that take long to make, such as a map's. They are made bit by bit, between taps."""

import time
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass, field
from typing import Any

from companion.ui.display import textures
from companion.ui.kit import theme

Steps = Generator[None, None, Any]
"""It yields every millisecond or two, and returns the texture."""
SPELL_SECONDS = 0.008
MOST_KEPT = 3


@dataclass
class _Work:
    steps: Steps
    texture: Any = None
    waiting: list[Any] = field(default_factory=list)


class Easel:
    def __init__(self) -> None:
        self._works: dict[tuple[Hashable, Hashable], _Work] = {}

    @property
    def is_busy(self) -> bool:
        return not all(work.texture for work in self._works.values())

    def fill(
        self, rectangle: Any, subject: Hashable, size: Hashable, make: Callable[[], Steps]
    ) -> None:
        """Until its texture is made, it shows the subject at another size, or bare parchment."""
        work = self._works.pop((subject, size), None) or _Work(make())
        others = (w.texture for (of, _size), w in reversed(self._works.items()) if of == subject)
        rectangle.texture = (
            work.texture or next(filter(None, others), None) or textures.plain(theme.PARCHMENT)
        )
        if not work.texture:
            work.waiting.append(rectangle)
        self._works = dict([*self._works.items(), ((subject, size), work)][-MOST_KEPT:])

    def work_a_spell(self) -> None:
        ends_at = time.monotonic() + SPELL_SECONDS
        while self.is_busy and time.monotonic() < ends_at:
            self._take_a_step()

    def finish(self) -> None:
        while self.is_busy:
            self._take_a_step()

    def _take_a_step(self) -> None:
        """Of what was asked for last. One that fails stays bare, and is not tried again."""
        work = next(work for work in reversed(self._works.values()) if not work.texture)
        try:
            next(work.steps)
        except StopIteration as done:
            work.texture = done.value or textures.plain(theme.PARCHMENT)
            while work.waiting:
                work.waiting.pop().texture = work.texture
