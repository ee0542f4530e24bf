"""The one keypad of this game. Every entry is two keys, so that nobody can count one's taps."""

from collections.abc import Callable
from functools import partial

from companion.common.words import _
from companion.games.hunt.notation import DOT, SLASH
from companion.games.hunt.screens.layout import KEY_GAP
from companion.games.hunt.words.names import entry_text
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import ERASE
from companion.ui.kit.page import PLAIN, Page, Style

EXIT = "→"
"""Stands for the Exit key among the keys typed. It is never shown."""
_EXIT_LETTERS = "ABCDEFGHIJ"
_KEYS_ACROSS = 6
_DOT_SIZE = 13


class TwoKeys:
    def __init__(self, *marks: str) -> None:
        self.keys, self._marks = "", marks

    @property
    def entry(self) -> str:
        """Empty until both keys are in."""
        if len(self.keys) < 2:
            return ""
        return self.keys[1] if self.keys[0] in (EXIT, DOT, SLASH) else str(int(self.keys))

    @property
    def text(self) -> str:
        if self.entry or not self.keys:
            return entry_text(self.entry)
        return entry_text(self.keys.replace(EXIT, "")) + "_"

    def clear(self) -> None:
        self.keys = ""

    def type_key(self, key: str) -> None:
        """A third key starts again."""
        if key in (ERASE, "backspace"):
            self.keys = self.keys[:-1]
        elif len(self.keys) == 1 and self._follows(key):
            self.keys += key
        elif key in self._marks or _is_digit(key):
            self.keys = key

    def _follows(self, key: str) -> bool:
        if self.keys == EXIT:
            return key in tuple(_EXIT_LETTERS)
        return key == self.keys if self.keys in (DOT, SLASH) else _is_digit(key)


class Numbers:
    """Several entries in a row."""

    def __init__(self, count: int) -> None:
        self.count, self.typed = count, TwoKeys()
        self.entries: list[str] = []

    @property
    def is_full(self) -> bool:
        return len(self.entries) == self.count

    @property
    def text(self) -> str:
        blanks = ["__"] * self.count
        return "  ".join([*self.entries, self.typed.keys.ljust(2, "_"), *blanks][: self.count])

    def type_key(self, key: str) -> None:
        if key in (ERASE, "backspace") and not self.typed.keys:
            del self.entries[-1:]
        elif not self.is_full:
            self.typed.type_key(key)
        if self.typed.entry:
            self.entries.append(self.typed.entry)
            self.typed.clear()

    def add(self, entry: str) -> None:
        """In place of its two keys. One that is already there does not count again."""
        if not self.is_full and entry not in self.entries:
            self.entries.append(entry)
            self.typed.clear()


def draw_keypad(
    page: Page,
    box: Box,
    on_key: Callable[[str], object],
    style: Style = PLAIN,
    *,
    mark: str = "",
    lit: str = "",
    has_letters: bool = False,
) -> Box:
    """The last cell holds the mark, a dot or a slash. With none, it is the caller's to fill."""
    cells = box.grid(_KEYS_ACROSS, 2, KEY_GAP)
    erase, corner = cells.pop(_KEYS_ACROSS - 1), cells.pop()
    signs = _EXIT_LETTERS if has_letters else "1234567890"
    keys = {f"key-{sign}": (sign, cell) for sign, cell in zip(signs, cells, strict=True)}
    if mark:
        keys["key-mark"] = (mark, corner)
    for name, (sign, cell) in keys.items():
        label = "" if sign == DOT else sign
        tap = partial(on_key, sign)
        page.button(
            name, cell, label, tap, style, size=theme.TITLE, repeats=True, chosen=sign == lit
        )
        if sign == DOT:
            page.name(name, _("A dot"))
            page.disc(cell.middle(_DOT_SIZE), theme.WHITE if sign == lit else style.ink)
    page.button("key-erase", erase, "", partial(on_key, ERASE), style, icon=ERASE, repeats=True)
    return corner


def draw_display(page: Page, box: Box, text: str, hint: str = "") -> None:
    page.panel(box, theme.OLD_GOLD)
    if text:
        page.text(box.inset(4, 0), text, theme.TITLE, theme.BRIGHT_GOLD, font="bold")
    else:
        page.text(box.inset(4, 0), hint, theme.SMALL, theme.MUTED)


def _is_digit(key: str) -> bool:
    return len(key) == 1 and key.isascii() and key.isdecimal()
