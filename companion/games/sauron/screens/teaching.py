"""Teaching a card that has a sticker: its symbols are tapped once."""

from collections.abc import Callable
from functools import partial

from companion.common.words import _
from companion.devices.tags import Tag
from companion.games.sauron.rules.symbols import MAX_NUMBER, MAX_SYMBOLS, OFFERED
from companion.games.sauron.screens.symbols import draw_symbol, draw_symbol_keys
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item, Sheet
from companion.ui.shell.screen import ScreenHost
from hardware.ports import ReaderEvent


def ask_distance(host: ScreenHost, on_symbol: Callable[[str], object]) -> None:
    further = [f"rider-{n}" for n in range(1, MAX_NUMBER + 1) if f"rider-{n}" not in OFFERED]
    items = [
        Item(symbol, names.symbol_name(symbol), partial(on_symbol, symbol), "rider")
        for symbol in further
    ]
    host.open(Menu(host, _("Black Rider"), items))


class TeachCard(Sheet):
    def __init__(
        self, host: ScreenHost, arrival: ReaderEvent, on_taught: Callable[[Tag], object]
    ) -> None:
        super().__init__(host)
        self.arrival, self.on_taught = arrival, on_taught
        self.symbols: list[str] = []
        self.is_nazgul = False

    def draw(self, page: Page) -> None:
        inside = self.frame(page, _("A new card: tap each of its symbols"), 784, 440)
        card, rest = inside.split_top(90)
        keys, foot = rest.split_bottom(56, 12)
        page.parchment(card)
        for symbol, spot in zip(
            self.symbols, card.inset(16).lined_up(len(self.symbols), 90), strict=True
        ):
            draw_symbol(page, spot, symbol, theme.INK)
        taps = {symbol: partial(self._add, symbol) for symbol in OFFERED}
        draw_symbol_keys(page, keys, taps, partial(ask_distance, self.host, self._add))
        erase, nazgul, save = foot.columns(3)
        page.button(
            "erase", erase, "", self.symbols.pop if self.symbols else None, QUIET, icon="erase"
        )
        toggle = self._toggle_nazgul
        page.button(
            "is-nazgul",
            nazgul,
            _("Nazgûl card"),
            toggle,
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
