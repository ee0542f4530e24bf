"""Choosing a new game's options and its lock."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.common.words import _
from companion.engine.catalogue import TITLES, find_game
from companion.engine.memory import memory_of
from companion.engine.seat import BOT
from companion.referee.archive import TEACHES
from companion.referee.match import Match
from companion.referee.players import name_choice, pin_choice, token_choice
from companion.saves.pins import PIN_DIGITS
from companion.saves.setups import last_setup, remember_setup
from companion.ui.frame.frame import open_game
from companion.ui.game.choices import Choice, off_on
from companion.ui.game.pack import find_pack
from companion.ui.kit import controls
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.kit.scrolling import Scroller
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item, NumberPad
from companion.ui.screens.emblems import TILE, draw_game_tile, scenery_of
from companion.ui.screens.players import PlayersSheet
from companion.ui.shell.shell import AppScreen, Shell

_PHONES = "phones"
_ROW_HEIGHT = 57
_GAP = 7
_LABEL_WIDTH = 150
_FOOT_HEIGHT = 56
_START_WIDTH = 190


class NewGame(AppScreen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = find_game(game)
        self.pack = find_pack(game)
        self.game_host, last = shell.host_for(game), last_setup(shell.services.store, game)
        self.chosen = {option.key: option.default for option in self.game.options} | last
        self._rows_met = set(last)
        self.names = {
            key.removeprefix("name-"): name for key, name in last.items() if key.startswith("name-")
        }
        self.scroller = Scroller()

    def draw(self, page: Page) -> None:
        game = self.game.id
        room = bar.title_bar(page, self.host, _(TITLES[game]), self.close, scenery_of(game))
        body, foot = room.inset(4, 0).split_bottom(_FOOT_HEIGHT, 10)
        tile, body = body.split_left(TILE[0], 14)
        draw_game_tile(page, tile, game, None)
        choices = self._choices()
        with self.scroller.area(page, body, len(choices) * _ROW_HEIGHT - _GAP) as rest:
            for choice in choices:
                row, rest = rest.split_top(_ROW_HEIGHT - _GAP, _GAP)
                label, keys = row.split_left(_LABEL_WIDTH, 8)
                page.text(label, choice.label, align="left")
                self._draw_values(page, keys, choice, partial(self.chosen.__setitem__, choice.key))
        others, start = foot.split_right(_START_WIDTH, 8)
        players = partial(
            self.shell.stack.open, PlayersSheet(self.shell, self._seats(), self.names)
        )
        names = Item("names", ", ".join(self._names().values()) or _("Names"), players, "people")
        extras = [names, *self.pack.extras(self.game_host, self.chosen)]
        for item, box in zip(extras, others.columns(max(2, len(extras)), 8), strict=False):
            page.button(
                item.name,
                box,
                item.label,
                item.action,
                QUIET,
                icon=item.icon,
                may_cut=item is names,
            )
        page.next_button(start, _("Start"), lambda: self._ask_pins({}))

    def _draw_values(
        self, page: Page, box: Box, choice: Choice, choose: Callable[[str], object]
    ) -> None:
        """Values that cannot stand side by side go into a menu."""
        chosen = self.chosen[choice.key]
        if controls.chips_fit(page, choice.values.values(), box.w):
            controls.chips(page, choice.key, box, choice.values, chosen, choose)
            return
        items = [
            Item(f"{choice.key}-{v}", label, partial(choose, v))
            for v, label in choice.values.items()
        ]
        ask = partial(self.shell.stack.open, Menu(self.host, choice.label, items))
        page.button(
            choice.key, box, choice.values[chosen], ask, icon="down", chosen=True, may_cut=True
        )

    def _choices(self) -> list[Choice]:
        choices = list(self.pack.choices(self.game_host, self.chosen))
        if self.shell.services.venue.allows_phones:
            choices.append(Choice(_PHONES, _("Use phones"), off_on()))
        for choice in choices:
            is_new = choice.key not in self._rows_met
            self._rows_met.add(choice.key)
            value = None if is_new and choice.presets else self.chosen.get(choice.key)
            if value not in choice.values:
                followed = [now for now in choice.values if value and now == choice.renamed(value)]
                self.chosen[choice.key] = next(iter(followed or choice.values))
                return self._choices()
        return choices

    def _shown(self) -> dict[str, str]:
        """A choice that others have made pointless, and hidden, no longer counts."""
        return {choice.key: self.chosen[choice.key] for choice in self._choices()}

    def _options(self) -> dict[str, str]:
        chosen = self._shown()
        options = {o.key: chosen.get(o.key, o.default) for o in self.game.options}
        for choice in self._choices():
            options |= choice.presets.get(chosen[choice.key], {})
        return options

    def _seats(self) -> dict[str, str]:
        labels = self.game.seat_labels(self._options())
        return {seat: label for seat, label in labels.items() if seat != self._shown().get(BOT)}

    def _names(self) -> dict[str, str]:
        return {seat: self.names[seat] for seat in self._seats() if self.names.get(seat)}

    def _ask_pins(self, pins: Mapping[str, str]) -> None:
        seats = self.pack.secret_seats if self._shown().get("lock") == "pin" else ()
        seat = next((seat for seat in seats if seat not in pins), None)
        if seat is None:
            self._start(pins)
            return

        def take(pin: str) -> None:
            self._ask_pins({**pins, seat: pin})

        title = _("{side}: choose a PIN", side=self.names.get(seat) or self._seats()[seat])
        self.shell.stack.open(NumberPad(self.host, title, take, digits=PIN_DIGITS, hidden=True))

    def _start(self, pins: Mapping[str, str]) -> None:
        store, game, options = self.shell.services.store, self.game.id, self._options()
        chosen, locks = self._shown(), {TEACHES: "yes"}
        for seat, name in self._names().items():
            chosen |= name_choice(seat, name)
        for seat, pin in pins.items():
            locks |= pin_choice(seat, pin)
        tags = self.shell.services.tags.of_game(game).items()
        for seat in self.pack.secret_seats if chosen.get("lock") == "token" else ():
            locks |= token_choice(seat, [uid for uid, tag in tags if tag.name == seat])
        match = Match.start(
            self.game,
            store,
            options,
            seed=self.shell.services.seed,
            memory=memory_of(store, game),
            choices={key: value for key, value in chosen.items() if key not in options} | locks,
        )
        remember_setup(store, game, chosen, self._names().values())
        open_game(self.shell, match.id)
        if chosen.get(_PHONES) == "on":
            self.shell.visit("phones")
