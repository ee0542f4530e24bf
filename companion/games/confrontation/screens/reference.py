"""Every character and card, to look up."""

from functools import partial
from typing import NamedTuple

from companion.common.words import _
from companion.games.confrontation.content import CLASSIC, SEATS, SPECIALS, TILES, TILES_OF
from companion.games.confrontation.screens import cards, look
from companion.games.confrontation.words import names, reference
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.shell.screen import Screen, ScreenHost

_WIDE = Box(8, 54, 784, 48), Box(8, 106, 456, 366), Box(472, 108, 320, 364)
_UPRIGHT = Box(8, 54, 464, 56), Box(8, 114, 464, 428), Box(8, 550, 464, 242)
"""The tabs, the keys and the leaf."""
_CAPTION, _PICTURE, _CARD, _NAME = 22, 100, 68, 36


class _Shown(NamedTuple):
    entry: reference.Entry
    note: str
    seat: str
    name: str


class Reference(Screen):
    def __init__(self, host: ScreenHost, edition: str = "2006") -> None:
        super().__init__(host)
        self.edition = edition
        self.tab = SEATS[0]
        self.chosen = 0

    def scene(self) -> str:
        return f"reference-{self.tab}"

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        tab_row, all_keys, leaf = _UPRIGHT if page.is_upright else _WIDE
        bar.title_bar(page, self.host, _("Characters and cards"), self.close, look.FIELD)
        tabs = {seat: names.side(seat) for seat in SEATS} | {
            "cards": _("Combat cards"),
            "special": _("Special cards"),
        }
        controls.chips(page, "tab", tab_row, tabs, self.tab, self._open_tab)
        entries = self._entries()
        headings = (
            (_("Classic"), _("Variant")) if self.tab in SEATS else tuple(map(names.side, SEATS))
        )
        half = 9 if self.tab in SEATS else len(entries) // 2
        for first, heading, block in zip(
            range(0, len(entries), half), headings, all_keys.rows(2), strict=False
        ):
            caption, keys = block.split_top(_CAPTION, 2)
            page.text(caption, heading, 17, theme.GOLD, align="left")
            for index, cell in zip(range(first, first + half), keys.grid(3, 3, 4), strict=False):
                choose, is_chosen = partial(self._choose, index), index == self.chosen
                page.button(
                    f"entry-{index}",
                    cell,
                    entries[index].entry.name,
                    choose,
                    size=16,
                    chosen=is_chosen,
                )
        self._draw_leaf(page, leaf, entries[self.chosen])

    def _draw_leaf(self, page: Page, leaf: Box, shown: _Shown) -> None:
        page.parchment(leaf)
        inside = leaf.inset(14, 12)
        picture, rest = (inside.split_left if page.is_upright else inside.split_top)(_PICTURE, 0)
        name, rest = rest.split_top(_NAME, 0)
        note, text = rest.split_top(_CAPTION, 16)
        if self.tab == "cards":
            cards.draw_card(page, picture.middle(_CARD, _PICTURE - 8), shown.seat, shown.name)
        else:
            look.draw_shield(page, picture.middle(_PICTURE), shown.seat, shown.name)
        page.text(name, shown.entry.name, 26, theme.INK, font="bold")
        page.text(note, shown.note, 17, theme.SEPIA)
        page.rule(note.x, note.bottom + 6, note.w, theme.SEPIA)
        page.text(text, shown.entry.text, 19, theme.INK, top=True)

    def _open_tab(self, tab: str) -> None:
        self.tab, self.chosen = tab, 0

    def _entries(self) -> list[_Shown]:
        if self.tab == "cards":
            return [
                _Shown(reference.card(seat, card), names.side(seat), seat, card)
                for seat in SEATS
                for card in look.all_cards(seat)
            ]
        if self.tab == "special":
            decks = zip(SEATS, SPECIALS[self.edition], strict=True)
            return [
                _Shown(reference.special(card, self.edition), names.side(seat), seat, card)
                for seat, deck in decks
                for card in deck
            ]
        tiles = [TILES[tile] for tile in TILES_OF[SEATS.index(self.tab)]]
        entries = []
        for face in (
            pair[kind] for kind in range(1 if self.edition == "2002" else 2) for pair in tiles
        ):
            entry = reference.character(face, self.edition)
            kind = _("Classic") if face in CLASSIC else _("Variant")
            note = _("{kind}, strength {strength}", kind=kind, strength=entry.strength)
            entries.append(_Shown(entry, note, self.tab, face))
        return entries

    def _choose(self, index: int) -> None:
        self.chosen = index
