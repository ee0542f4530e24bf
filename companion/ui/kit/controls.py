"""Groups of controls that many screens share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from companion.ui.kit import theme
from companion.ui.kit.box import BELOW_BAR, Box, Point, around
from companion.ui.kit.page import PLAIN, QUIET, Control, Page, Style, Tap

T = TypeVar("T")
ERASE = "erase"
_CHIP_GAP = 4
_CHIP_MARGINS = 12
_KNOB_SIZE = 28


def keypad(
    page: Page, box: Box, on_key: Callable[[str], object], style: Style = PLAIN, lit: str = ""
) -> Box:
    """Digits as on a telephone. The corner left of 0 is returned, for the caller to fill."""
    cells = box.grid(3, 4, 4)
    for digit, cell in zip("1234567890", [*cells[:9], cells[10]], strict=True):
        tap = partial(on_key, digit)
        page.button(
            f"key-{digit}", cell, digit, tap, style, size=28, repeats=True, chosen=digit == lit
        )
    page.button("key-erase", cells[11], "", partial(on_key, ERASE), style, icon=ERASE, repeats=True)
    return cells[9]


def typed(text: str, key: str, most: int) -> str:
    """The text after a key. One key too many starts it again."""
    if key in (ERASE, "backspace"):
        return text[:-1]
    if len(key) > 1:
        return text
    return key if len(text) >= most else text + key


def chips(
    page: Page,
    name: str,
    box: Box,
    labels: Mapping[T, str],
    chosen: object,
    on_choice: Callable[[T], object],
) -> None:
    """Side by side, each as wide as its words need."""
    needs = [_chip_width(page, label) for label in labels.values()]
    room = box.w - _CHIP_GAP * (len(labels) - 1)
    if max(needs) * len(labels) <= room:
        needs = [room / len(labels)] * len(labels)
    beyond_a_finger = [need - theme.TARGET for need in needs]
    share = (room - theme.TARGET * len(labels)) / (sum(beyond_a_finger) or 1)
    x = box.x
    for (value, label), extra in zip(labels.items(), beyond_a_finger, strict=True):
        cell = box._replace(x=x, w=theme.TARGET + extra * share)
        tap, is_chosen = partial(on_choice, value), value == chosen
        page.button(f"{name}-{value}", cell, label, tap, QUIET, size=theme.BODY, chosen=is_chosen)
        x = cell.right + _CHIP_GAP


def chips_fit(page: Page, labels: Iterable[str], width: float) -> bool:
    return sum(_chip_width(page, label) + _CHIP_GAP for label in labels) - _CHIP_GAP <= width


def _chip_width(page: Page, label: str) -> float:
    return max(theme.TARGET, page.ruler.width(label, theme.SMALL, "bold") + _CHIP_MARGINS)


def stepper(
    page: Page, name: str, box: Box, value: object, less: Tap | None, more: Tap | None
) -> None:
    minus, rest = box.split_left(theme.TARGET, 0)
    middle, plus = rest.split_right(theme.TARGET, 0)
    page.button(f"{name}-less", minus, "", less, icon="minus", repeats=True)
    page.text(middle, value, theme.HEADING, theme.GOLD, font="bold")
    page.button(f"{name}-more", plus, "", more, icon="plus", repeats=True)


def slider(
    page: Page, name: str, box: Box, at: int, count: int, on_move: Callable[[int], object]
) -> None:
    """From 0 to `count - 1`, by a tap or a drag."""
    rail, last = box.middle(box.w - _KNOB_SIZE, 6), max(1, count - 1)

    def move_to(point: Point) -> None:
        nonlocal at
        stop = min(max(0, round((point[0] - rail.x) / rail.w * last)), count - 1)
        if stop != at:
            at = stop
            on_move(stop)

    reached = rail._replace(w=rail.w * at / last)
    page.rect(rail, theme.EDGE, radius=3)
    page.rect(reached, theme.GOLD, radius=3)
    page.disc(around(reached.right, rail.centre[1], _KNOB_SIZE), theme.BRIGHT_GOLD, theme.SEPIA)
    page.controls[name] = Control(
        box, None, repeats=True, on_drag=lambda drag: move_to(drag.at), on_tap_at=move_to
    )


class LabelledRows:
    """Rows below the bar, each with its words on the left."""

    _TALLEST_ROW = 60
    _GAP = 10
    _WORDS_WIDTH = 300

    def __init__(self, page: Page, rows: int, box: Box = BELOW_BAR) -> None:
        room = box.inset(24, 8)
        height = min(room.h, rows * (self._TALLEST_ROW + self._GAP) - self._GAP)
        self._page, self._rows = page, iter(room.middle(room.w, height).rows(rows, self._GAP))

    def row(self, label: str, icon: str = "") -> Box:
        """The room for the next row's controls: all of it, if there is no label."""
        row = next(self._rows)
        words, keys = row.split_left(self._WORDS_WIDTH, 16)
        if icon:
            emblem, words = words.split_left(28, 12)
            self._page.icon(emblem, icon, theme.GOLD)
        self._page.text(words, label, theme.LEAD, align="left")
        return keys if label else row


class Pager:
    """For things to tap. A list to read scrolls instead."""

    def __init__(self, number: int = 0) -> None:
        self.number = number

    def window(self, page: Page, box: Box, count: int, size: int, name: str = "page") -> range:
        pages = max(1, -(-count // size))
        self.number = max(0, min(self.number, pages - 1))
        if pages > 1:
            earlier, rest = box.split_left(56, 0)
            middle, later = rest.split_right(56, 0)
            back = partial(self._turn, -1) if self.number else None
            on = partial(self._turn, 1) if self.number < pages - 1 else None
            page.button(f"{name}-earlier", earlier, "", back, icon="left", repeats=True)
            page.text(middle, f"{self.number + 1} / {pages}", theme.SMALL, theme.MUTED)
            page.button(f"{name}-later", later, "", on, icon="right", repeats=True)
        return range(self.number * size, min(count, (self.number + 1) * size))

    def slice(
        self, page: Page, box: Box, items: Sequence[T], size: int, name: str = "page"
    ) -> list[T]:
        return [items[index] for index in self.window(page, box, len(items), size, name)]

    def _turn(self, by: int) -> None:
        self.number += by
