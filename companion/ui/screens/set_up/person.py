"""Who takes one role. A name is optional, and is picked from those who have played before."""

from functools import partial

from companion.common.words import _
from companion.engine.game import Role
from companion.referee.people import everyone
from companion.saves.roster import MOST_NAME_LETTERS, as_known
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.sheets import FRAME_HEIGHT, Item, Sheet
from companion.ui.parts.text_entry import TextEntry
from companion.ui.screens.set_up.plan import Plan
from companion.ui.shell.shell import AppScreen, Shell

_WIDTH = 720
_ROW_HEIGHT = 52
_GAP = 8
_ACROSS = 4
_MOST_DOWN = 4
_PAGER_WIDTH = 170


class PersonSheet(AppScreen, Sheet):
    def __init__(self, shell: Shell, plan: Plan, role: Role) -> None:
        super().__init__(shell)
        self.plan, self.role, self.pager = plan, role, controls.Pager()
        seated = filter(None, map(plan.name_of, plan.roles))
        self.names = list(dict.fromkeys((*seated, *everyone(shell.services.store))))

    def draw(self, page: Page) -> None:
        card = self.plan.card_of(self.role)
        keys = card.keys if card else ()
        down = min(_MOST_DOWN, -(-len(self.names) // _ACROSS))
        count = down + bool(keys) + 1
        height = FRAME_HEIGHT + count * (_ROW_HEIGHT + _GAP) - _GAP
        *rows, foot = self.frame(page, self.role.label, _WIDTH, height).rows(count, _GAP)
        for key, cell in zip(
            keys, rows.pop(0).columns(len(keys), _GAP) if keys else (), strict=True
        ):
            tap = None if key.sets is None else partial(self.plan.choose, key.sets)
            page.button(key.name, cell, key.label, tap, QUIET, chosen=key.is_chosen)
        names = self.names
        if len(names) > _ACROSS * _MOST_DOWN:
            foot, pager = foot.split_right(_PAGER_WIDTH)
            names = list(self.pager.slice(page, pager, names, _ACROSS * _MOST_DOWN))
        cells = (cell for row in rows for cell in row.columns(_ACROSS, _GAP))
        for name, cell in zip(names, cells, strict=False):
            pick = self.then(partial(self.plan.seat, self.role, name))
            is_chosen = name == self.plan.name_of(self.role)
            page.button(f"known-{name}", cell, name, pick, chosen=is_chosen, may_cut=True)
        self._draw_foot(page, foot)

    def _draw_foot(self, page: Page, foot: Box) -> None:
        plan, role = self.plan, self.role
        items = [Item("new-name", _("A new name"), self._ask_a_name, "quill")]
        if plan.name_of(role):
            items.append(Item("no-name", _("No name"), partial(plan.seat, role, ""), "close"))
        if plan.count_with(-1):
            items.append(Item("leave", _("One player fewer"), partial(plan.remove, role), "minus"))
        for item, cell in zip(items, foot.columns(len(items), _GAP), strict=True):
            tap = item.action and self.then(item.action)
            page.button(item.name, cell, item.label, tap, QUIET, icon=item.icon, size=theme.BODY)

    def _ask_a_name(self) -> None:
        def take(typed: str) -> None:
            self.plan.seat(self.role, as_known(typed, self.names))

        entry = TextEntry(self.host, self.role.label, "", MOST_NAME_LETTERS, take)
        entry.keyboard.is_shifted = True
        self.shell.stack.open(entry)
