"""The way from the set-up to a map in five minutes."""

from collections.abc import Callable

from companion.common.words import _
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost


def offer(host: ScreenHost, on_ready: Callable[[str], object] = lambda name: None) -> Item:
    """`on_ready` is given the finished board's name, which is a value of the option `board`."""

    def begin() -> None:
        # Slow to import, and seldom wanted.
        from companion.games.hunt.screens.photo_map.making import QuickMap

        host.open(QuickMap(host, on_ready))

    about = _("Photograph your board, tap its locations, and play on it.")
    return Item("photo-map", _("A map in five minutes"), begin, "hunt/camera", about=about)
