"""A window on a photographed map, which is squarer than a drawn one and stands beside a panel."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial

from companion.games.hunt.boards.draft import BLANK_SIZE
from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.model import Map
from companion.games.hunt.notation import last_location
from companion.games.hunt.screens.editor.canvas import Canvas
from companion.games.hunt.screens.map.map_art import FRODO, MapPainter
from companion.games.hunt.screens.map.terrain import MARGIN
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_UPPER_LEFT = (-15, -14)


class _PhotoPainter(MapPainter):
    def frodo(self, page: Page, entries: Sequence[str]) -> None:
        """A badge, since his medallion would hide the dots that he has to count."""
        self.route(page, entries, FRODO)
        for place in filter(None, [last_location(entries)]):
            self.ring(page, [place], theme.BRIGHT_GOLD, 8)
            self.ring(page, [place], FRODO, 6)
            self.badge(page, place, _UPPER_LEFT, "walker", FRODO)


_painter = lru_cache(maxsize=4)(_PhotoPainter)


class PhotoWindow:
    """It holds the zoom and the position, so keep it from page to page."""

    def __init__(self, chart: Map) -> None:
        self.chart, self.canvas = chart, Canvas(chart.size or BLANK_SIZE)

    def close_in_on(self, places: Iterable[str]) -> None:
        at = positions(self.chart)
        self.canvas.show(at[place] for place in places if place in at)

    @contextmanager
    def area(self, page: Page, box: Box, jpeg: bytes | None) -> Iterator[MapPainter]:
        """It draws the photo alone."""
        self._box = box
        with self.canvas.area(page, box, jpeg):
            sheet = Box(0, 0, *self.canvas.at((1, 1)))
            yield _painter(self.chart, sheet.inset(-MARGIN[0], -MARGIN[1]))

    def spots(self, page: Page, spaces: Iterable[str], on_space: Callable[[str], object]) -> None:
        """Call it once the map is drawn."""
        at, half = positions(self.chart), theme.TARGET / 2
        for space in filter(at.__contains__, spaces):
            x, y = self.canvas.on_page(at[space])
            if self._box.holds(x, y):
                x = min(max(x, half), page.box.w - half)
                page.spot(f"space-{space}", x, y, partial(on_space, space))

    def draw_zoom_keys(self, page: Page, box: Box, focus: str = "") -> None:
        self.canvas.draw_keys(page, box, positions(self.chart).get(focus))
