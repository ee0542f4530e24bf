"""Choosing a new game's options and its lock."""

from collections.abc import Callable
from functools import partial

from companion.core.archive import TEACHES, memory_of
from companion.core.match import Match
from companion.core.pins import PIN_DIGITS, hash_pin
from companion.core.words import _
from companion.games import TITLES, find_game
from companion.ui.curtain import pin_key
from companion.ui.kit import bar, controls, theme
from companion.ui.kit.box import BELOW_BAR, Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.packs import Choice, find_pack, has_bot, open_game
from companion.ui.sheets import Item, Menu, NumberPad
from companion.ui.shell import Screen, Shell

PER_PAGE = 8
_LETTERS_IN_A_ROW = 50


class NewGame(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = find_game(game)
        self.pack = find_pack(game)
        self.chosen = {option.key: option.default for option in self.game.options}
        self.chosen.update(self.pack.usual)
        self.pager = controls.Pager()

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.shell, _(TITLES[self.game.id]), self.close)
        body, foot = BELOW_BAR.inset(8, 0).split_bottom(60, 12)
        others, start = foot.split_right(250, 12)
        choices = self._choices()
        if len(choices) > PER_PAGE:
            others, turner = others.split_right(170, 12)
            choices = self.pager.slice(page, turner, choices, PER_PAGE)
        cells = [cell for column in body.columns(2, 24) for cell in column.rows(4, 8)]
        in_reading_order = [cells[index // 2 + 4 * (index % 2)] for index in range(PER_PAGE)]
        for choice, cell in zip(choices, in_reading_order, strict=False):
            label, keys = cell.split_bottom(52, 0)
            page.text(label, choice.label, 17, theme.MUTED, align="left")
            choose = partial(self.chosen.__setitem__, choice.key)
            self._draw_values(page, keys, choice, choose)
        extras = self.pack.extras(self.shell)
        for item, box in zip(
            extras, others.columns(max(round(others.w / 260), len(extras))), strict=False
        ):
            page.button(item.name, box, item.label, item.action, QUIET, icon=item.icon, size=17)
        page.next_button(start, _("Start"), lambda: self._ask_pins({}))

    def _draw_values(
        self, page: Page, box: Box, choice: Choice, choose: Callable[[str], object]
    ) -> None:
        """Values that cannot stand side by side go into a menu."""
        chosen = self.chosen[choice.key]
        if sum(max(len(label) + 2, 5) for label in choice.values.values()) <= _LETTERS_IN_A_ROW:
            controls.chips(page, choice.key, box, choice.values, chosen, choose)
            return
        items = [
            Item(f"{choice.key}-{v}", label, partial(choose, v))
            for v, label in choice.values.items()
        ]
        ask = partial(self.shell.open, Menu(self.shell, choice.label, items))
        page.button(
            choice.key, box, choice.values[chosen], ask, icon="menu", chosen=True, may_cut=True
        )

    def _choices(self) -> list[Choice]:
        choices = list(self.pack.choices(self.shell, self.chosen))
        for choice in choices:
            if self.chosen.get(choice.key) not in choice.values:
                self.chosen[choice.key] = next(iter(choice.values))
                return self._choices()
        return choices

    def _shown(self) -> dict[str, str]:
        """A choice that others have made pointless, and hidden, no longer counts."""
        return {choice.key: self.chosen[choice.key] for choice in self._choices()}

    def _ask_pins(self, pins: dict[str, str]) -> None:
        seats = self.pack.secret_seats if self._shown().get("lock") == "pin" else {}
        seat = next((seat for seat in seats if pin_key(seat) not in pins), None)
        if seat is None:
            self._start(pins)
            return

        def take(pin: str) -> None:
            self._ask_pins({**pins, pin_key(seat): hash_pin(pin)})

        title = _("{side}: choose a PIN", side=_(seats[seat]))
        self.shell.open(NumberPad(self.shell, title, take, digits=PIN_DIGITS, hidden=True))

    def _start(self, pins: dict[str, str]) -> None:
        store, chosen = self.shell.store, self._shown()
        keys = {option.key for option in self.game.options}
        options = {key: value for key, value in chosen.items() if key in keys}
        table = {key: value for key, value in chosen.items() if key not in keys}
        match = Match.start(
            self.game,
            store,
            {**options, **(self.pack.for_a_bot if has_bot(chosen) else {})},
            seed=self.shell.seed,
            memory=memory_of(store, self.game.id),
            table=table | pins | {TEACHES: "yes"},
        )
        open_game(self.shell, match.id)
