"""Teaching a card that has a sticker: its symbols are tapped once."""

from collections.abc import Callable
from functools import partial

from companion.common.words import _
from companion.devices.tags import Tag
from companion.games.sauron.screens.symbols import draw_symbol, draw_symbol_keys
from companion.games.sauron.symbols import LONG_RIDES, MAX_SYMBOLS, OFFERED
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import FlexibleSheet, Item
from companion.ui.shell.screen import ScreenHost
from hardware.ports import ReaderEvent

_SHEET_WIDTH = 784
_SHEET_HEIGHT = 400
_UPRIGHT_SHEET_HEIGHT = 520
_CARD_HEIGHT = 90
_CARD_MARGIN = 16
_SYMBOL_WIDTH = 90
_FOOT_HEIGHT = 58
_FOOT_GAP = 12


def ask_distance(host: ScreenHost, on_symbol: Callable[[str], object]) -> None:
    items = [
        Item(symbol, names.symbol_name(symbol), partial(on_symbol, symbol), "rider")
        for symbol in LONG_RIDES
    ]
    host.open(Menu(host, _("Black Rider"), items))


class TeachCard(FlexibleSheet):
    def __init__(
        self, host: ScreenHost, arrival: ReaderEvent, on_taught: Callable[[Tag], object]
    ) -> None:
        super().__init__(host)
        self.arrival, self.on_taught = arrival, on_taught
        self.symbols: list[str] = []
        self.is_nazgul = False

    def draw(self, page: Page) -> None:
        down, height = (2, _UPRIGHT_SHEET_HEIGHT) if page.is_upright else (1, _SHEET_HEIGHT)
        inside = self.frame(page, _("A new card: tap its symbols"), _SHEET_WIDTH, height)
        card, rest = inside.split_top(_CARD_HEIGHT)
        keys, foot = rest.split_bottom(down * _FOOT_HEIGHT, _FOOT_GAP)
        page.parchment(card)
        spots = card.inset(_CARD_MARGIN).lined_up(len(self.symbols), _SYMBOL_WIDTH)
        for symbol, spot in zip(self.symbols, spots, strict=True):
            draw_symbol(page, spot, symbol, theme.INK)
        taps = {symbol: partial(self._add, symbol) for symbol in OFFERED}
        draw_symbol_keys(page, keys, taps)
        erase, further, nazgul, save = foot.grid(4 // down, down)
        ask = partial(ask_distance, self.host, self._add)
        page.button("symbol-further", further, _("Rider 7 or more"), ask, QUIET, size=theme.BODY)
        page.button(
            "erase", erase, "", self.symbols.pop if self.symbols else None, QUIET, icon="erase"
        )
        page.button(
            "is-nazgul",
            nazgul,
            _("Nazgûl card"),
            self._toggle_nazgul,
            icon="check" if self.is_nazgul else "",
            chosen=self.is_nazgul,
        )
        is_whole = len(self.symbols) == 1 if self.is_nazgul else bool(self.symbols)
        page.next_button(save, _("Save"), self.then(self._save) if is_whole else None)

    def _toggle_nazgul(self) -> None:
        self.is_nazgul = not self.is_nazgul

    def _add(self, symbol: str) -> None:
        self.symbols = [*self.symbols, symbol][:MAX_SYMBOLS]

    def _save(self) -> None:
        tag = Tag(
            "sauron", " ".join((["nazgul"] if self.is_nazgul else []) + self.symbols), is_card=True
        )
        self.host.tags.teach(self.arrival, tag)
        self.on_taught(tag)
