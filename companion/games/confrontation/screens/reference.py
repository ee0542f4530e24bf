"""Every character and card, to look up."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from companion.common.words import _
from companion.games.confrontation.content import (
    CLASSIC,
    PER_SIDE,
    SEATS,
    SPECIALS,
    TILES,
    TILES_OF,
    all_cards,
)
from companion.games.confrontation.screens import cards, look
from companion.games.confrontation.words import names, reference
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.shell.screen import Screen, ScreenHost

_CAPTION_HEIGHT = 22
_CAPTION_GAP = 2
_KEY_GAP = 4
_LEAF_MARGIN_X = 14
_LEAF_MARGIN_Y = 12
_PICTURE_SIZE = 100
_CARD_WIDTH = 68
_CARD_HEIGHT = 92
_NAME_HEIGHT = 36
_RULE_DROP = 6
_TEXT_GAP = 16


class _Layout(NamedTuple):
    tabs: Box
    keys: Box
    leaf: Box


_WIDE = _Layout(Box(8, 54, 784, 48), Box(8, 106, 456, 366), Box(472, 108, 320, 364))
_UPRIGHT = _Layout(Box(8, 54, 464, 56), Box(8, 114, 464, 428), Box(8, 550, 464, 242))


class _Shown(NamedTuple):
    entry: reference.Entry
    note: str
    seat: str
    name: str


class Reference(Screen):
    def __init__(
        self, host: ScreenHost, edition: str = "2006", drafted: Collection[str] = ()
    ) -> None:
        super().__init__(host)
        self.edition, self.drafted = edition, drafted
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
        half = PER_SIDE if self.tab in SEATS else len(entries) // 2
        for first, heading, block in zip(
            range(0, len(entries), half), headings, all_keys.rows(2), strict=False
        ):
            caption, keys = block.split_top(_CAPTION_HEIGHT, _CAPTION_GAP)
            page.text(caption, heading, theme.BODY, theme.GOLD, align="left")
            cells = keys.grid(3, 3, _KEY_GAP)
            for index, cell in zip(range(first, first + half), cells, strict=False):
                choose, is_chosen = partial(self._choose, index), index == self.chosen
                page.button(
                    f"entry-{index}",
                    cell,
                    entries[index].entry.name,
                    choose,
                    icon="check" if entries[index].name in self.drafted else "",
                    size=theme.SMALL,
                    chosen=is_chosen,
                )
        self._draw_leaf(page, leaf, entries[self.chosen])

    def _draw_leaf(self, page: Page, leaf: Box, shown: _Shown) -> None:
        page.parchment(leaf)
        inside = leaf.inset(_LEAF_MARGIN_X, _LEAF_MARGIN_Y)
        split = inside.split_left if page.is_upright else inside.split_top
        picture, rest = split(_PICTURE_SIZE, 0)
        name, rest = rest.split_top(_NAME_HEIGHT, gap=0)
        note, text = rest.split_top(_CAPTION_HEIGHT, _TEXT_GAP)
        if self.tab == "cards":
            cards.draw_card(page, picture.middle(_CARD_WIDTH, _CARD_HEIGHT), shown.seat, shown.name)
        else:
            look.draw_shield(page, picture.middle(_PICTURE_SIZE), shown.seat, shown.name)
        page.text(name, shown.entry.name, theme.HEADING, theme.INK, font="bold")
        page.text(note, shown.note, theme.BODY, theme.SEPIA)
        page.rule(note.x, note.bottom + _RULE_DROP, note.w, theme.SEPIA)
        page.text(text, shown.entry.text, theme.BODY, theme.INK, top=True)

    def _open_tab(self, tab: str) -> None:
        self.tab, self.chosen = tab, 0

    def _entries(self) -> list[_Shown]:
        if self.tab == "cards":
            return [
                _Shown(reference.card(seat, card), names.side(seat), seat, card)
                for seat in SEATS
                for card in all_cards(seat)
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
        classic, variant = zip(*tiles, strict=True)
        for face in classic if self.edition == "2002" else classic + variant:
            entry = reference.character(face, self.edition)
            kind = _("Classic") if face in CLASSIC else _("Variant")
            note = _("{kind}, strength {strength}", kind=kind, strength=entry.strength)
            entries.append(_Shown(entry, note, self.tab, face))
        return entries

    def _choose(self, index: int) -> None:
        self.chosen = index
