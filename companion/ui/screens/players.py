"""Who sits where. A name is optional, and is picked from those who have played before."""

from collections.abc import Mapping
from functools import partial

from companion.common.words import _
from companion.referee.players import MOST_NAME_LETTERS
from companion.saves.setups import known_names
from companion.ui.kit import theme
from companion.ui.kit.page import Page
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item, Sheet
from companion.ui.parts.text_entry import TextEntry
from companion.ui.shell.shell import AppScreen, Shell

_ROW_HEIGHT = 58


class PlayersSheet(AppScreen, Sheet):
    def __init__(self, shell: Shell, seats: Mapping[str, str], names: dict[str, str]) -> None:
        super().__init__(shell)
        self.seats, self.names = seats, names

    def draw(self, page: Page) -> None:
        inside = self.frame(page, _("Who is playing?"), 600, len(self.seats) * _ROW_HEIGHT + 76)
        for (seat, label), row in zip(
            self.seats.items(), inside.rows(len(self.seats)), strict=True
        ):
            words, key = row.split_left(220)
            page.text(words, label, theme.LEAD, theme.MUTED, align="left")
            name = self.names.get(seat) or _("No name")
            page.button(
                f"name-{seat}", key, name, partial(self._ask, seat), icon="quill", may_cut=True
            )

    def _ask(self, seat: str) -> None:
        choose = partial(self._choose, seat)
        entry = TextEntry(self.shell.host, self.seats[seat], "", MOST_NAME_LETTERS, choose)
        entry.keyboard.is_shifted = True
        if not (known := known_names(self.shell.services.store)):
            self.shell.stack.open(entry)
            return
        items = [
            Item("new-name", _("Another name"), partial(self.shell.stack.open, entry), "quill"),
            Item("no-name", _("No name"), partial(choose, ""), "close"),
            *(Item(f"known-{name}", name, partial(choose, name)) for name in known),
        ]
        self.shell.stack.open(Menu(self.shell.host, self.seats[seat], items))

    def _choose(self, seat: str, name: str) -> None:
        """Someone who was in another seat changes places with whoever was in this one."""
        for other, theirs in self.names.items():
            if name and theirs == name:
                self.names[other] = self.names.get(seat, "")
        self.names[seat] = name
