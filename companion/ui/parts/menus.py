"""A menu: things to choose from, in groups, each with an icon and a line of explanation."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from companion.ui.kit import controls, theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.page import Page
from companion.ui.parts.sheets import FRAME_HEIGHT, FlexibleSheet, Item
from companion.ui.shell.screen import ScreenHost

_ROW_HEIGHT = 49
_PHONE_ROW_HEIGHT = 54
_EXPLAINED_ROW_HEIGHT = 60
_HEADING_HEIGHT = 22
_COLUMN_WIDTH = 300
_PAGER_WIDTH = 240


def in_group(group: str, items: Iterable[Item]) -> list[Item]:
    return [item._replace(group=group) for item in items]


def draw_entry(page: Page, box: Box, item: Item) -> None:
    """A button with its icon at the left, and its explanation under its label."""
    page.button(item.name, box, "", item.action)
    emblem, words = box.inset(12, 3).split_left(30, 12)
    page.icon(emblem, item.icon or "lozenge", theme.GOLD if item.action else theme.DIM)
    label, about = words.split_top(words.h * 0.56, 0) if item.about else (words, words)
    ink = theme.TEXT if item.action else theme.DIM
    page.text(label, item.label, theme.LEAD, ink, font="bold", align="left", may_cut=True)
    page.text(about, item.about, theme.SMALL, theme.MUTED, align="left", top=True)


class Menu(FlexibleSheet):
    def __init__(
        self, host: ScreenHost, title: str, items: Sequence[Item], across: int = 0
    ) -> None:
        super().__init__(host)
        self.title, self.items = title, items
        self.across = across or (1 if len(items) <= 4 else 2 if len(items) <= 14 else 3)
        self.is_explained = any(item.about for item in items)
        self.pager, self._row = controls.Pager(), _ROW_HEIGHT

    def scene(self) -> str:
        return f"menu-{self.items[0].name}" if self.items else "menu"

    def draw(self, page: Page) -> None:
        across = min(self.across, 1 if page.is_upright else 2) if self.is_explained else self.across
        across = min(across, 2) if page.is_upright and across < 4 else across
        self._row = (
            _EXPLAINED_ROW_HEIGHT
            if self.is_explained
            else _PHONE_ROW_HEIGHT
            if page.is_upright
            else _ROW_HEIGHT
        )
        rows = self._rows(across)
        needed = sum(map(self._height, rows)) - GAP
        width = 180 + _COLUMN_WIDTH * across
        inside = self.frame(page, self.title, width, FRAME_HEIGHT + max(needed, _ROW_HEIGHT))
        if needed > inside.h + 1:
            inside, foot = inside.split_bottom(
                _PHONE_ROW_HEIGHT if page.is_upright else theme.TARGET
            )
            rows = [row for row in rows if not isinstance(row, str)]
            down = int((inside.h + GAP) // self._height(rows[0]))
            rows = self.pager.slice(page, foot.middle(_PAGER_WIDTH, foot.h), rows, down)
        for row in rows:
            box, inside = inside.split_top(self._height(row) - GAP)
            if isinstance(row, str):
                page.text(
                    box.inset(4, -2), row, theme.BODY, theme.GOLD, font="italic", align="left"
                )
                continue
            for item, cell in zip(row, box.columns(across), strict=False):
                self._draw_item(
                    page, cell, item._replace(action=item.action and self.then(item.action))
                )

    def _rows(self, across: int) -> list[str | list[Item]]:
        """A group's heading, or a row of its items."""
        rows: list[str | list[Item]] = []
        for group, grouped in groupby(self.items, key=lambda item: item.group):
            items = list(grouped)
            rows += [group] if group else []
            rows += [items[start : start + across] for start in range(0, len(items), across)]
        return rows

    def _height(self, row: str | list[Item]) -> float:
        return GAP + (_HEADING_HEIGHT if isinstance(row, str) else self._row)

    def _draw_item(self, page: Page, box: Box, item: Item) -> None:
        if self.is_explained:
            draw_entry(page, box, item)
        else:
            page.button(item.name, box, item.label, item.action, icon=item.icon, may_cut=True)
