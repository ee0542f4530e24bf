"""Textures that are rendered, from an icon's to a map's. They are made bit by bit, between taps."""

import time
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass, field
from typing import Any

from companion.ui.display import textures
from companion.ui.kit import theme

Steps = Generator[None, None, Any]
"""It yields every millisecond or two, and returns the texture."""
PAINTING_SECONDS = 0.008
MOST_KEPT = 3
MOST_ICONS = 512
_UNSEEN = (0, 0, 0, 0)


@dataclass
class _Work:
    steps: Steps
    texture: Any = None
    waiting: list[Any] = field(default_factory=list)


_icons: OrderedDict[tuple[str, int], Any] = OrderedDict()


def _icon(name: str, size: int) -> Any:
    texture = _icons[name, size] = _icons.pop((name, size), None) or textures.icon(name, size)
    if len(_icons) > MOST_ICONS:
        _icons.popitem(last=False)
    return texture


class BackgroundPainter:
    def __init__(self) -> None:
        self._works: dict[tuple[Hashable, Hashable], _Work] = {}
        self._icons_wanted: dict[tuple[str, int], list[Any]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._icons_wanted) or not all(work.texture for work in self._works.values())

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

    def fill_with_icon(self, rectangle: Any, name: str, size: int, *, waits: bool) -> None:
        """A new one comes a frame after its page. Meanwhile another size of it stands in."""
        if waits or (name, size) in _icons:
            rectangle.texture = _icon(name, size)
        else:
            others = (texture for (of, _size), texture in reversed(_icons.items()) if of == name)
            rectangle.texture = next(others, None) or textures.plain(_UNSEEN)
            self._icons_wanted.setdefault((name, size), []).append(rectangle)

    def paint_a_little(self) -> None:
        ends_at = time.monotonic() + PAINTING_SECONDS
        while self.is_busy and time.monotonic() < ends_at:
            self._take_a_step()

    def finish(self) -> None:
        while self.is_busy:
            self._take_a_step()

    def _take_a_step(self) -> None:
        """Icons first, then what was asked for last. One that fails is not tried again."""
        if self._icons_wanted:
            icon, waiting = self._icons_wanted.popitem()
            for rectangle in waiting:
                rectangle.texture = _icon(*icon)
            return
        work = next(work for work in reversed(self._works.values()) if not work.texture)
        try:
            next(work.steps)
        except StopIteration as done:
            work.texture = done.value or textures.plain(theme.PARCHMENT)
            while work.waiting:
                work.waiting.pop().texture = work.texture
