"""Entering a card by hand, on one screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.common.words import _
from companion.games.tcg.cards.card import (
    CHARACTERS,
    FREE,
    ITEMS,
    SHADOW,
    Card,
    checked_card,
    ranges_for,
)
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.words import names
from companion.ui.kit import controls, theme
from companion.ui.kit.box import GAP, Box
from companion.ui.kit.keyboard import UPRIGHT_HEIGHT, Keyboard
from companion.ui.kit.page import QUIET, Page
from companion.ui.kit.text_field import TextField
from companion.ui.parts import bar
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Confirm, Item
from companion.ui.shell.screen import Screen, ScreenHost

_ROW_HEIGHT = 56
_KEY_WIDTH = 230
_USUAL_NUMBERS = ("twilight", "strength", "vitality", "resistance", "damage", "defender")
_NUMBERS_BY_TYPE = {
    "companion": _USUAL_NUMBERS,
    "ally": ("twilight", "strength", "vitality", "site", "damage", "defender"),
    "minion": ("twilight", "strength", "vitality", "site", "damage", "ambush"),
    "site": ("twilight", "site"),
    "event": ("twilight",),
}
_STEPPER_WIDTH = 180
_KEYBOARD_MARGIN = 12
_NUMBERS_MARGIN = 8
_NUMBERS_GAP = 10
_SWITCHES_GAP = 16


class CardEditor(Screen):
    def __init__(self, host: ScreenHost, kind: str, on_saved: Callable[[Card], object]) -> None:
        super().__init__(host)
        self.on_saved = on_saved
        self.card = Card("", kind)
        self._set_type(kind)
        self.is_typing = True
        self.name, self.keyboard = TextField(), Keyboard(self.on_key)

    @property
    def has_upright(self) -> bool:
        return True

    def scene(self) -> str:
        return "card-name" if self.is_typing else "card-numbers"

    def _show_keyboard(self, is_shown: bool) -> None:
        self.is_typing = is_shown

    def on_key(self, key: str) -> None:
        starts_a_word = self.name.text[: self.name.cursor][-1:] in ("", " ")
        self.name.on_key(key.upper() if starts_a_word and len(key) == 1 else key)
        self._set(title=self.name.text)

    def draw(self, page: Page) -> None:
        card = self.card
        room = bar.title_bar(page, self.host, _("Enter a new card"), self.close, "tcg/scenery")
        head, room = room.split_top(2 * _ROW_HEIGHT + GAP if page.is_upright else _ROW_HEIGHT)
        body, foot = room.split_bottom(_ROW_HEIGHT)
        title, kind = head.rows(2) if page.is_upright else head.split_right(_KEY_WIDTH)
        _rest, forward = foot.split_right(_KEY_WIDTH)
        self.name.draw(page, title, _(names.FIELDS["title"]), partial(self._show_keyboard, True))
        page.button("type", kind, _(names.TYPES[card.type]), self._open_types, icon="menu")
        if self.is_typing:
            _above, low = body.split_bottom(UPRIGHT_HEIGHT)
            keys = low.middle(page.box.w, UPRIGHT_HEIGHT)
            self.keyboard.draw(page, keys if page.is_upright else body.inset(0, _KEYBOARD_MARGIN))
            go_on = partial(self._show_keyboard, False) if card.title.strip() else None
            page.next_button(forward, _("Its numbers"), go_on)
            return
        switches_height = (2 if page.is_upright else 1) * _ROW_HEIGHT + GAP
        content = body.inset(0, _NUMBERS_MARGIN)
        dials, switches = content.split_bottom(switches_height, _SWITCHES_GAP)
        cells = dials.rows(6) if page.is_upright else dials.grid(2, 3, _NUMBERS_GAP)
        for field, cell in zip(
            _NUMBERS_BY_TYPE.get(card.type, _USUAL_NUMBERS), cells, strict=False
        ):
            self._draw_number(page, cell, field)
        self._draw_switches(page, switches)
        page.next_button(forward, _("Save"), self._save)

    def _draw_number(self, page: Page, box: Box, field: str) -> None:
        label, keys = box.split_right(_STEPPER_WIDTH)
        special = {
            ("site", "twilight"): _("Shadow number"),
            ("ally", "site"): _(names.FIELDS["homes"]),
        }
        words = special.get((self.card.type, field)) or _(names.FIELDS[field])
        page.text(label, words, theme.BODY, theme.TEXT, align="right")
        value, (low, high) = getattr(self.card, field), ranges_for(self.card.type)[field]
        less = partial(self._set, **{field: value - 1}) if value > low else None
        more = partial(self._set, **{field: value + 1}) if value < high else None
        controls.stepper(page, field, keys, value, less, more)

    def _draw_switches(self, page: Page, box: Box) -> None:
        card, cells = self.card, iter(box.grid(3, 2) if page.is_upright else box.columns(5))
        for flag in ("unique", "archer", "fierce") if card.type not in ("site", "event") else ():
            is_on = getattr(card, flag)
            toggle = partial(self._set, **{flag: not is_on})
            page.button(
                flag,
                next(cells),
                _(names.FIELDS[flag]),
                toggle,
                QUIET,
                icon="check" if is_on else "",
                chosen=is_on,
            )
        if card.type in (*ITEMS, "condition", "event"):
            swap = partial(self._set, side=FREE if card.side == SHADOW else SHADOW)
            page.button("side", next(cells), _(names.SIDES[card.side]), swap)
        if card.type in ITEMS:
            label = (
                names.class_name(card.classes[0]) if card.classes else _(names.FIELDS["classes"])
            )
            page.button(
                "class", next(cells), label, self._open_classes, icon="menu", size=theme.SMALL
            )

    def _set(self, **changes: Any) -> None:
        self.card = replace(self.card, **changes)

    def _set_type(self, kind: str) -> None:
        side = SHADOW if kind == "minion" else FREE
        self.card = Card(self.card.title, kind, side=side, vitality=int(kind in CHARACTERS))

    def _open_types(self) -> None:
        items = [
            Item(f"type-{kind}", _(label), partial(self._set_type, kind))
            for kind, label in names.TYPES.items()
        ]
        self.host.open(Menu(self.host, _(names.FIELDS["type"]), items))

    def _open_classes(self) -> None:
        items = [
            Item(f"class-{name}", _(label), partial(self._set, classes=(name,)))
            for name, label in names.CLASSES.items()
        ]
        none = Item("no-class", _("None"), partial(self._set, classes=()))
        self.host.open(Menu(self.host, _(names.FIELDS["classes"]), [none, *items]))

    def _save(self, replacing: Card | None = None) -> None:
        card = self.card
        if card.type == "ally" and card.site:
            card = replace(card, site=0, homes=(card.site,))
        card, library = checked_card(card), CardLibrary(self.host.records)
        with library.transaction():
            namesake = library.card(card.key)
            is_free = namesake in (None, card, replacing)
            if is_free:
                library.add(card)
        if is_free:
            self.close()
            self.on_saved(card)
            return
        text = _("Another card is called “{name}”. Replace it, in decks too?", name=card.name)
        save = partial(self._save, namesake)
        self.host.open(Confirm(self.host, _("Replace the card?"), text, _("Replace"), save))
