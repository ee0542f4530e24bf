"""The variants of a new game, each with a line that explains it."""

from functools import partial

from companion.common.words import _
from companion.ui.game.choices import Choice
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item
from companion.ui.screens.emblems import scenery_of
from companion.ui.screens.set_up.plan import Plan
from companion.ui.shell.shell import AppScreen, Shell

FOOT_HEIGHT = 56
START_WIDTH = 200
_ROW_HEIGHT = 70
_KEYS_HEIGHT = 52
_WORDS_WIDTH = 370
_LABEL_HEIGHT = 24
_GAP = 4


class MoreChoices(AppScreen):
    def __init__(self, shell: Shell, plan: Plan, start: Tap) -> None:
        super().__init__(shell)
        self.plan, self.start, self.scroller = plan, start, Scroller()

    def draw(self, page: Page) -> None:
        plan = self.plan
        plan.refresh()
        room = bar.title_bar(page, self.host, _("More"), self.close, scenery_of(plan.game.id))
        body, foot = room.inset(4, 0).split_bottom(FOOT_HEIGHT, 8)
        rows = [choice for choice in plan.choices if not choice.answers]
        with self.scroller.area(page, body, len(rows) * _ROW_HEIGHT - _GAP) as rest:
            for choice in rows:
                row, rest = rest.split_top(_ROW_HEIGHT - _GAP, _GAP)
                self._draw_row(page, row, choice)
        others, start = foot.split_right(START_WIDTH, 8)
        extras = plan.pack.extras(plan.host, plan.chosen)
        for item, box in zip(extras, others.columns(max(2, len(extras)), 8), strict=False):
            page.button(item.name, box, item.label, item.action, QUIET, icon=item.icon)
        page.next_button(start, _("Start"), self.start)

    def _draw_row(self, page: Page, row: Box, choice: Choice) -> None:
        page.panel(row)
        words, keys = row.inset(8, 1).split_left(_WORDS_WIDTH, 8)
        label, about = words.split_top(_LABEL_HEIGHT, 0) if choice.about else (words, words)
        page.text(label, choice.label, theme.LEAD, font="bold", align="left")
        page.text(about, choice.about, theme.SMALL, theme.MUTED, align="left", top=True)
        self._draw_values(page, keys.middle(keys.w, _KEYS_HEIGHT), choice)

    def _draw_values(self, page: Page, box: Box, choice: Choice) -> None:
        """Values that cannot stand side by side go into a menu."""

        def choose(value: str) -> None:
            self.plan.choose({choice.key: value})

        chosen = self.plan.chosen[choice.key]
        if controls.chips_fit(page, choice.values.values(), box.w):
            controls.chips(page, choice.key, box, choice.values, chosen, choose)
            return
        items = [
            Item(f"{choice.key}-{value}", label, partial(choose, value))
            for value, label in choice.values.items()
        ]
        ask = partial(self.shell.stack.open, Menu(self.host, choice.label, items))
        page.button(
            choice.key, box, choice.values[chosen], ask, icon="down", chosen=True, may_cut=True
        )
