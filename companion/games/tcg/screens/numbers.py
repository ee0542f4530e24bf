"""Asking for numbers: a form's rows of buttons, and the pool's."""

from functools import partial

from companion.common.words import _
from companion.engine.offers import Form, Number
from companion.games.tcg.screens.tokens import draw_pool
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.parts.sheets import FlexibleSheet, NumberPad

_KEY_GAP = 4
_LABEL_GAP = 2
_FIELD_LABEL_HEIGHT = 22
_LAST_FIELD_HEIGHT = 76
_TALLEST_CHIP = 96
_FORM_SHEET_SIZE = (600, 280)
_POOL_SHEET_SIZE = (700, 380)
_POOL_SIGNS = {"twilight": "+", "spend": "−"}
_POOL_WIDTH = 170
_POOL_GAP = 20
_POOL_ROW_GAP = 10
_POOL_LABEL_HEIGHT = 24
_POOL_KEYS_ACROSS = 5


class FormKeys:
    """The form is sent with the tap that completes it."""

    def __init__(self, screen: GameScreen[TableView], on_done: Tap = lambda: None) -> None:
        self.screen, self.on_done = screen, on_done
        self.values: dict[int, int | str] = {}

    def draw(self, page: Page, box: Box, form: Form) -> None:
        for index, field in enumerate(form.fields):
            is_last = index == len(form.fields) - 1
            part, box = (box, box) if is_last else box.split_bottom(_LAST_FIELD_HEIGHT)
            label, keys = part.split_top(_FIELD_LABEL_HEIGHT, _LABEL_GAP)
            page.text(label, field.label, theme.SMALL, theme.MUTED, align="left")
            choose = partial(self._choose, form, index)
            if not isinstance(field, Number):
                row = keys._replace(h=min(keys.h, _TALLEST_CHIP))
                chosen = self.values.get(index)
                controls.chips(page, "pick", row, dict(field.choices), chosen, choose)
                continue
            cells = keys.grid(6 if len(field.usual) > 6 else 4, 2, _KEY_GAP)
            for number, cell in zip(field.usual, cells, strict=False):
                page.button(
                    f"number-{number}",
                    cell,
                    number,
                    partial(choose, number),
                    size=theme.TITLE,
                    chosen=number == self.values.get(index),
                )
            other = partial(self.screen.host.open, NumberPad(self.screen.host, field.label, choose))
            page.button(
                "number-other", cells[len(field.usual)], _("Other"), other, QUIET, size=theme.SMALL
            )

    def _choose(self, form: Form, index: int, value: int | str) -> None:
        self.values[index] = value
        if len(self.values) == len(form.fields):
            self.on_done()
            self.screen.send(form.action(*(self.values[n] for n in range(len(form.fields)))))


class FormSheet(FlexibleSheet):
    def __init__(self, screen: GameScreen[TableView], form: Form) -> None:
        super().__init__(screen.host)
        self.form, self.keys = form, FormKeys(screen, self.close)

    def draw(self, page: Page) -> None:
        self.keys.draw(page, self.frame(page, self.form.label, *_FORM_SHEET_SIZE), self.form)


class PoolSheet(FlexibleSheet):
    """One touch adds tokens to the pool, or takes them from it."""

    def __init__(self, screen: GameScreen[TableView]) -> None:
        super().__init__(screen.host)
        self.screen = screen

    def draw(self, page: Page) -> None:
        width, height = _POOL_SHEET_SIZE
        height += _POOL_WIDTH + _POOL_GAP if page.is_upright else 0
        inside = self.frame(page, _("Twilight pool"), width, height)
        split = inside.split_top if page.is_upright else inside.split_left
        pool, rest = split(_POOL_WIDTH, _POOL_GAP)
        draw_pool(page, pool, self.screen.view.pool)
        forms = [form for form in self.screen.seat.forms() if form.verb in _POOL_SIGNS]
        for form, box in zip(forms, rest.rows(len(_POOL_SIGNS), _POOL_ROW_GAP), strict=False):
            (field,) = form.fields
            assert isinstance(field, Number)
            label, keys = box.split_top(_POOL_LABEL_HEIGHT, _LABEL_GAP)
            page.text(label, form.label, theme.BODY, theme.GOLD, align="left")
            *cells, last = keys.grid(_POOL_KEYS_ACROSS, 2, _KEY_GAP)
            for number, cell in zip(field.usual, cells, strict=False):
                send, sign = partial(self._send, form, number), _POOL_SIGNS[form.verb]
                page.button(
                    f"{form.verb}-{number}", cell, f"{sign}{number}", send, size=theme.HEADING
                )
            pad = NumberPad(self.host, form.label, partial(self._send, form))
            ask = partial(self.host.open, pad)
            page.button(f"{form.verb}-other", last, _("Other"), ask, QUIET, size=theme.BODY)

    def _send(self, form: Form, amount: int | str) -> None:
        self.close()
        self.screen.send(form.action(amount))
