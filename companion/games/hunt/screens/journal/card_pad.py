"""Taking a Journey card. A short one and a long one take equally many taps, in the same places."""

from functools import partial

from companion.common.words import _
from companion.games.hunt.notation import DOT, is_location
from companion.games.hunt.offers import inputs
from companion.games.hunt.screens import layout
from companion.games.hunt.screens.journal.entry_pad import draw_haven_keys
from companion.games.hunt.screens.journal.journal_page import journey_title
from companion.games.hunt.screens.keypad import TwoKeys, draw_display, draw_keypad
from companion.games.hunt.screens.layout import KEY_GAP
from companion.games.hunt.terms import JOURNEY_STEPS, Journey, Length
from companion.games.hunt.views import BearerView
from companion.games.hunt.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.controls import ERASE
from companion.ui.kit.page import PAPER, QUIET, Page
from companion.ui.parts.sheets import Item

_ROWS_ASKED = max(JOURNEY_STEPS.values())
"""Of either deck. What is typed past the end of a short card is thrown away."""


class CardPad:
    def __init__(self, screen: GameScreen[BearerView]) -> None:
        self.screen = screen
        self.length: Length | None = None
        self.typed = TwoKeys(DOT)
        self.rows: list[tuple[str, bool]] = []
        """Each entry, and whether it is a Haven."""

    @property
    def card(self) -> Journey | None:
        """As far as it has been typed."""
        if not self.length:
            return None
        rows = self.rows[: JOURNEY_STEPS[self.length]]
        havens = (row for row, is_haven in rows if is_haven and is_location(row))
        kept = tuple(havens) if self.length == "long" else ()
        return Journey(self.length, tuple(row for row, _is_haven in rows), kept)

    def type_key(self, key: str) -> None:
        if key in (ERASE, "backspace") and not self.typed.keys:
            del self.rows[-1:]
        elif self.length and len(self.rows) < _ROWS_ASKED:
            self.typed.type_key(key)
        if self.typed.entry and not self.screen.view.variants.havens:
            self._add_row(False)

    def fill_in(self, card: Journey) -> None:
        """As if it had been typed whole, spare entries and all."""
        rows = [(row, row in card.havens) for row in card.rows[: JOURNEY_STEPS[card.length]]]
        self.length, self.rows = card.length, rows + [(DOT, False)] * (_ROWS_ASKED - len(rows))
        self.typed.clear()

    def draw(self, page: Page) -> None:
        if self.screen.view.step == "pick-journey":
            self._draw_dealt(page)
        elif card := self.card:
            self._draw_rows(page, card)
        else:
            self._draw_decks(page)

    def _draw_dealt(self, page: Page) -> None:
        cells = layout.keys(page, 3).rows(2)
        for card, cell in zip(self.screen.view.dealt_journeys, cells, strict=True):
            label = f"{journey_title(card)}\n{_rows_text(card)}"
            keep = self.screen.sender(inputs.keep_dealt_card(card.length))
            page.button(f"journey-{card.length}", cell, label, keep, PAPER)

    def _draw_decks(self, page: Page) -> None:
        view = self.screen.view
        lengths = [view.journeys[-1].length] if view.journeys else list(JOURNEY_STEPS)
        for length, cell in zip(lengths, layout.keys(page).columns(len(lengths)), strict=True):
            steps = _("{steps} steps", steps=JOURNEY_STEPS[length])
            label, take = f"{journey_title(Journey(length))}\n{steps}", partial(self._take, length)
            page.button(f"journey-{length}", cell, label, take, PAPER)

    def _take(self, length: Length) -> None:
        screen, blank = self.screen, Journey(length)
        whole = Item(
            "card-whole",
            _("Enter it whole"),
            partial(self._begin, length),
            "quill",
            about=_("Then each move is one tap."),
        )
        by_row = Item(
            "card-new",
            _("Row by row"),
            screen.sender(inputs.take_card(blank)),
            "walker",
            about=_("Type each row as Frodo reaches it."),
        )
        known = [
            Item(f"card-{index}", _rows_text(card), screen.sender(inputs.take_card(card)), "card")
            for index, card in enumerate(screen.view.known_journeys)
            if card.length == length
        ]
        screen.menu(_("Journey card"), [whole, by_row, *known], 2)

    def _begin(self, length: Length | None) -> None:
        self.length, self.rows = length, []

    def _add_row(self, is_haven: bool) -> None:
        self.rows.append((self.typed.entry, is_haven))
        self.typed.clear()

    def _draw_rows(self, page: Page, card: Journey) -> None:
        keys, row = layout.keys(page), len(self.rows)
        display, back = layout.above(page, keys).split_right(layout.of(page).next.h, KEY_GAP)
        page.button("clear", back, "", partial(self._begin, None), QUIET, icon="close")
        if row == _ROWS_ASKED:
            hint = _("Check it against the card.")
        elif row >= JOURNEY_STEPS[card.length]:
            hint = _("Type any number, so that nobody can tell that the card is short.")
        else:
            hint = _("Row {row}, in two keys: 07, 22, ••", row=row)
        draw_display(page, display, self.typed.text, hint)
        if self.typed.entry:
            draw_haven_keys(page, self._add_row)
        else:
            draw_keypad(page, keys, self.type_key, PAPER, mark=DOT)
        forward = layout.of(page).next
        if row == _ROWS_ASKED:
            page.next_button(
                forward, _("Take this card"), self.screen.sender(inputs.take_card(card))
            )
        else:
            page.text(forward, _("The exit needs no entry."), theme.BODY, theme.MUTED)


def _rows_text(card: Journey) -> str:
    return " ".join(map(names.entry_text, card.rows))
