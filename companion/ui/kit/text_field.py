"""A line of text with a cursor."""

from bisect import bisect_left
from collections.abc import Callable

from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.controls import ERASE
from companion.ui.kit.page import Control, Page

MOST_LETTERS = 80
_MARGIN = 12
_CURSOR_HEIGHT = 28


class TextField:
    def __init__(self, text: str = "", most: int = MOST_LETTERS) -> None:
        self.text, self.most, self.cursor = text, most, len(text)
        self._first = 0
        """The first letter in view."""

    def set(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def on_key(self, key: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        places = {
            "left": self.cursor - 1,
            "right": self.cursor + 1,
            "home": 0,
            "end": len(self.text),
        }
        if key in places:
            self.cursor = min(max(0, places[key]), len(self.text))
            return
        if key in (ERASE, "backspace"):
            before = before[:-1]
        elif key == "delete":
            after = after[1:]
        elif len(key) == 1 and len(self.text) < self.most:
            before += key
        self.text, self.cursor = before + after, len(before)

    def draw(
        self, page: Page, box: Box, hint: str = "", on_touch: Callable[[], object] = lambda: None
    ) -> None:
        """A text that is too long slides, so that the cursor stays in view."""
        room = box.inset(_MARGIN, 2)

        def width(start: int, end: int) -> float:
            return page.ruler.width(self.text[start:end], theme.HEADING, "body")

        def place_cursor(point: Point) -> None:
            def middle_of(letter: int) -> float:
                return (width(self._first, letter) + width(self._first, letter + 1)) / 2

            in_view = range(self._first, last)
            self.cursor = self._first + bisect_left(in_view, point[0] - room.x, key=middle_of)
            on_touch()

        self._first = min(self._first, max(0, self.cursor - 1))
        while width(self._first, self.cursor) > room.w - _MARGIN:
            self._first += 1
        ends = range(self.cursor + 1, len(self.text) + 1)
        last = self.cursor + bisect_left(ends, room.w - 2, key=lambda end: width(self._first, end))
        page.rect(box, theme.GROUND, theme.GOLD, radius=7, cut=True)
        if self.text:
            shown = self.text[self._first : last]
            page.text(room, shown, theme.HEADING, align="left", may_cut=True)
        else:
            page.text(room.inset(6, 0), hint, theme.LEAD, theme.DIM, font="italic", align="left")
        cursor = room._replace(w=2).middle(2, _CURSOR_HEIGHT)
        page.rect(cursor.moved(width(self._first, self.cursor) - 1, 0), theme.GOLD, radius=0)
        page.controls["field"] = Control(box, None, repeats=True, on_tap_at=place_cursor)
