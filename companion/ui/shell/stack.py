"""One display's screens, from the bottom up."""

from collections.abc import Iterator
from typing import TypeVar

from companion.ui.shell.screen import Screen

S = TypeVar("S", bound=Screen)


class ScreenStack:
    def __init__(self) -> None:
        self._screens: list[Screen] = []

    def __iter__(self) -> Iterator[Screen]:
        """As it is now, so that screens may open and close meanwhile."""
        return iter(tuple(self._screens))

    def __len__(self) -> int:
        return len(self._screens)

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def bottom(self) -> Screen:
        return self._screens[0]

    def from_the_top(self) -> list[Screen]:
        return self._screens[::-1]

    def find(self, kind: type[S]) -> S | None:
        """The highest of its kind."""
        return next((screen for screen in self.from_the_top() if isinstance(screen, kind)), None)

    def open(self, screen: Screen) -> None:
        self._screens.append(screen)

    def close(self, screen: Screen) -> None:
        """With all that lies over it."""
        while screen in self._screens:
            self._screens.pop().on_close()

    def close_above(self, screen: Screen) -> None:
        while screen in self._screens[:-1]:
            self._screens.pop().on_close()

    def close_all(self) -> None:
        while self._screens:
            self._screens.pop().on_close()

    def lift_above(self, screen: Screen) -> list[Screen]:
        """Takes them off without closing them, so that they can be opened again."""
        above = self._screens.index(screen) + 1
        self._screens, lifted = self._screens[:above], self._screens[above:]
        return lifted

    def put_back(self, screens: list[Screen]) -> None:
        self._screens = screens
