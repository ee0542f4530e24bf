"""A keyboard on screen, for names and searches."""

from collections.abc import Callable
from functools import partial

from companion.core.words import language
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import ERASE
from companion.ui.kit.page import Page

_ROWS = {
    "en": ("qwertyuiop", "asdfghjkl’", "zxcvbnm,-"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn’,-"),
}
_ACCENTS = "éèûó"
MOST_LETTERS = 80


def keyboard(page: Page, box: Box, on_key: Callable[[str], object]) -> None:
    cells = box.grid(10, 4, 4)
    for letter, cell in zip("".join(_ROWS[language()]), cells, strict=False):
        page.button(f"key-{letter}", cell, letter, partial(on_key, letter), size=22, repeats=True)
    page.button("key-erase", cells[29], "", partial(on_key, ERASE), icon=ERASE, repeats=True)
    for letter, cell in zip(_ACCENTS, [*cells[30:32], *cells[38:]], strict=True):
        page.button(f"key-{letter}", cell, letter, partial(on_key, letter), size=22, repeats=True)
    space = cells[32]._replace(w=cells[37].right - cells[32].x)
    page.button("key-space", space, "", partial(on_key, " "), repeats=True)


def edited(text: str, key: str) -> str:
    if key in (ERASE, "backspace"):
        return text[:-1]
    return text if key == "enter" else (text + key)[:MOST_LETTERS]


def text_field(page: Page, box: Box, text: str, hint: str) -> None:
    page.slab(box, theme.GROUND, theme.OLD_GOLD)
    colour = theme.GOLD if text else theme.DIM
    page.text(box.inset(12, 2), text or hint, 22, colour, align="left", may_cut=True)
