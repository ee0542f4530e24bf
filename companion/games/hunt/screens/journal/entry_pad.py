"""The journal's pad. Every secret alternative takes two keys and one more tap."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from msgspec import Struct

from companion.common.words import _
from companion.engine.action import Action
from companion.games.hunt.notation import DOT, SLASH, is_location
from companion.games.hunt.offers import inputs, moves
from companion.games.hunt.screens import art, layout
from companion.games.hunt.screens.keypad import EXIT, Numbers, TwoKeys, draw_display, draw_keypad
from companion.games.hunt.screens.layout import KEY_GAP
from companion.games.hunt.views import BearerView
from companion.games.hunt.words.names import entry_text
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.page import PAPER, Page

Sender = Callable[[Sequence[Action]], object]
_SIDE_KEY_WIDTH = 72
_CHOICES_A_ROW = 5
_MOST_ROWS = 3


class EntryRequest(Struct, frozen=True):
    """What the pad is asking for."""

    label: str
    build: Callable[[str], Action]
    mark: str = ""
    """The key beside 0: a dot, a slash, or none."""
    side_key: str = ""
    asks_haven: bool = False
    may_be_haven: bool = False
    remembered: str = ""
    send: Sender | None = None


def draw_haven_keys(page: Page, on_choice: Callable[[bool], object]) -> None:
    labels = {False: _("No Haven"), True: _("Haven")}
    for (is_haven, label), cell in zip(labels.items(), layout.keys(page).columns(2), strict=True):
        name, choose = f"haven-{is_haven}".lower(), partial(on_choice, is_haven)
        page.button(name, cell, label, choose, PAPER, size=theme.HEADING)


class EntryPad:
    def __init__(self, screen: GameScreen[BearerView]) -> None:
        self.screen = screen
        self.typed = TwoKeys(EXIT, DOT, SLASH)
        self.haven: bool | None = None
        self.picked: Action | None = None
        self.tokens: Numbers | None = None
        self.keeps_turn_open = False
        self.chosen_tokens: Sequence[str] = ()

    def choose_token(self, token: str) -> None:
        """On the parchment. Of two to give, the one that was chosen first gives way."""
        listed = self.screen.seat.actions()
        others = [other for other in self.chosen_tokens if other != token]
        self.chosen_tokens = [*others, token][-len(listed[0].words) :]
        self.picked = next((a for a in listed if {*a.words} == {*self.chosen_tokens}), None)

    def type_key(self, key: str) -> None:
        self.haven = None
        (self.tokens or self.typed).type_key(key)

    def toggle_keeping_open(self) -> None:
        self.keeps_turn_open = not self.keeps_turn_open

    def closing(self, entry: str) -> list[Action]:
        """The end of the turn goes with the entry that completes it."""
        closes = moves.may_close_the_turn(self.screen.view, entry) and not self.keeps_turn_open
        return [inputs.END] if closes else []

    def draw_entry(self, page: Page, request: EntryRequest) -> None:
        entry = self.typed.entry
        is_haven = self.haven and request.may_be_haven and is_location(entry)
        action = request.build(inputs.as_a_haven(entry) if is_haven else entry) if entry else None
        if entry and request.asks_haven and self.haven is None:
            self._draw_display(page, self.typed.text, request)
            draw_haven_keys(page, self._say_haven)
        elif not self._confirm(page, request.label, action, entry, request.send):
            self._draw_display(page, self.typed.text, request)
            self._draw_keys(page, request)

    def draw_known_row(self, page: Page, label: str) -> None:
        """A card that is known whole needs only the confirming tap."""
        view = self.screen.view
        entry = "".join(view.journey[view.next_row : view.next_row + 1])
        if not self._confirm(page, label, moves.known_row(view), entry):
            row = _("Row {row}: {entry}", row=view.next_row, entry=entry_text(entry) or _("Exit"))
            draw_display(page, layout.keys(page, 1), row)

    def draw_tokens(self, page: Page, count: int) -> None:
        tokens = self.tokens = self.tokens or Numbers(count)
        draw_display(page, layout.above(page, layout.keys(page)), tokens.text)
        draw_keypad(page, layout.keys(page), self.type_key, PAPER)
        send = (
            self.screen.sender(inputs.enter_numbers(self.screen.view, tokens.entries))
            if tokens.is_full
            else None
        )
        label = _("Write") if send else _("Two keys each: 07, 22")
        page.next_button(layout.of(page).next, label, send)

    def draw_choice(self, page: Page, label: str, actions: Sequence[Action]) -> None:
        """One of a few, then the confirming tap."""
        picked = ", ".join(self.picked.words) if self.picked else ""
        if self._confirm(page, label, self.picked, picked):
            return
        down = min(_MOST_ROWS, ceil(len(actions) / _CHOICES_A_ROW))
        keys = layout.keys(page, max(2, down))
        cells = keys.grid(ceil(len(actions) / down), down, KEY_GAP)
        for action, cell in zip(actions, cells, strict=False):
            name, pick = "pick-" + "-".join(action.words), partial(self._pick, action)
            words, is_chosen = ", ".join(action.words), action == self.picked
            page.button(name, cell, words, pick, PAPER, size=theme.TITLE, chosen=is_chosen)

    def draw_area(self, page: Page, location: str, on_area: Callable[[str], object]) -> None:
        keys = layout.keys(page, 3)
        # An upright page has its news above the keys.
        display = layout.of(page).next if page.is_upright else layout.above(page, keys)
        if self.typed.keys or self.picked:
            display, side = display.split_right(_SIDE_KEY_WIDTH, KEY_GAP)
            page.button("clear", side, "", self._clear, PAPER, icon="close")
        art.area_keys(page, keys, self.screen.view.part, on_area, style=PAPER)
        if page.is_upright:
            question, box = _("In which area is location {location}?", location=location), display
        else:
            draw_display(page, display, location)
            question, box = _("In which area is it?"), layout.of(page).next
        page.text(box, question, theme.LARGE, theme.GOLD, font="bold")

    def _confirm(
        self,
        page: Page,
        label: str,
        action: Action | None,
        entry: str,
        sender: Sender | None = None,
    ) -> bool:
        """A new location's area is tapped in place of the confirmation, so it costs no more."""
        step = self.screen.seat.step
        closing = [] if sender else self.closing(entry or DOT)

        def send(*actions: Action) -> None:
            if step != self.screen.seat.step:
                return
            if sender:
                sender(actions)
            else:
                self.screen.send(*actions, *closing)

        if action and moves.needs_area(self.screen.view, action):
            self.draw_area(page, entry, lambda area: send(*moves.with_area(action, area)))
            return True
        label = _("{move}, end the turn", move=label) if closing else label
        page.next_button(layout.of(page).next, label, partial(send, action) if action else None)
        return False

    def _draw_display(self, page: Page, text: str, request: EntryRequest) -> None:
        display = layout.above(page, layout.keys(page))
        if request.side_key:
            display, side = display.split_right(_SIDE_KEY_WIDTH, KEY_GAP)
            label = _("Exit") if request.side_key == EXIT else request.side_key
            tap = partial(self.type_key, request.side_key)
            page.button("key-side", side, label, tap, PAPER, repeats=True)
        examples = ", ".join(filter(None, ["07", "22", entry_text(request.mark) * 2]))
        draw_display(page, display, text, _("Always two keys: {examples}", examples=examples))

    def _draw_keys(self, page: Page, request: EntryRequest) -> None:
        keys = self.typed.keys
        known = request.remembered.rjust(2, DOT if request.remembered == DOT else "0")
        is_on_track = request.remembered and len(keys) < 2 and known.startswith(keys)
        draw_keypad(
            page,
            layout.keys(page),
            self.type_key,
            PAPER,
            mark=request.mark,
            lit=known[len(keys)] if is_on_track else "",
            has_letters=keys == EXIT,
        )

    def _pick(self, action: Action) -> None:
        self.picked, self.chosen_tokens = action, action.words

    def _say_haven(self, is_haven: bool) -> None:
        self.haven = is_haven

    def _clear(self) -> None:
        self.typed.clear()
        self.haven = self.picked = None
        self.chosen_tokens = ()
