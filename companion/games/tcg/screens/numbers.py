"""Asking for numbers: a row of buttons, the pool, and the skirmish and archery calculators."""

from functools import partial
from typing import ClassVar

from companion.common.errors import Refusal
from companion.common.words import _
from companion.engine.offers import Form, Number
from companion.games.tcg.arithmetic import volley
from companion.games.tcg.cards.card import FREE, SHADOW
from companion.games.tcg.screens.table import draw_sum
from companion.games.tcg.screens.tokens import draw_pool
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Tap
from companion.ui.parts.sheets import NumberPad, Sheet
from companion.ui.shell.screen import ScreenHost


class FormKeys:
    """The form is sent with the tap that completes it."""

    def __init__(self, screen: GameScreen[TableView], on_done: Tap = lambda: None) -> None:
        self.screen, self.on_done = screen, on_done
        self.values: dict[int, int | str] = {}

    def draw(self, page: Page, box: Box, form: Form) -> None:
        for index, field in enumerate(form.fields):
            is_last = index == len(form.fields) - 1
            part, box = (box, box) if is_last else box.split_bottom(76)
            label, keys = part.split_top(22, 2)
            page.text(label, field.label, 17, theme.MUTED, align="left")
            choose = partial(self._choose, form, index)
            if not isinstance(field, Number):
                controls.chips(
                    page,
                    "pick",
                    keys.split_top(min(keys.h, 96))[0],
                    dict(field.choices),
                    self.values.get(index),
                    choose,
                )
                continue
            cells = keys.grid(6, 2, 4) if len(field.usual) > 6 else keys.grid(4, 2, 4)
            for number, cell in zip(field.usual, cells, strict=False):
                page.button(
                    f"number-{number}",
                    cell,
                    number,
                    partial(choose, number),
                    size=28,
                    chosen=number == self.values.get(index),
                )
            other = partial(self.screen.host.open, NumberPad(self.screen.host, field.label, choose))
            page.button("number-other", cells[len(field.usual)], _("Other"), other, QUIET, size=16)

    def _choose(self, form: Form, index: int, value: int | str) -> None:
        self.values[index] = value
        if len(self.values) == len(form.fields):
            self.on_done()
            self.screen.send(form.action(*(self.values[n] for n in range(len(form.fields)))))


class FormSheet(Sheet):
    def __init__(self, screen: GameScreen[TableView], form: Form) -> None:
        super().__init__(screen.host)
        self.form, self.keys = form, FormKeys(screen, self.close)

    def draw(self, page: Page) -> None:
        self.keys.draw(page, self.frame(page, self.form.label, 600, 280), self.form)


class PoolSheet(Sheet):
    """One touch adds tokens to the pool, or takes them from it."""

    _SIGNS: ClassVar = {"twilight": "+", "spend": "−"}
    _POOL, _LABEL, _ACROSS = 170, 24, 5

    def __init__(self, screen: GameScreen[TableView]) -> None:
        super().__init__(screen.host)
        self.screen = screen

    def draw(self, page: Page) -> None:
        pool, rest = self.frame(page, _("Twilight pool"), 700, 380).split_left(self._POOL, 20)
        draw_pool(page, pool, self.screen.view.pool)
        forms = [form for form in self.screen.seat.forms() if form.verb in self._SIGNS]
        for form, box in zip(forms, rest.rows(len(self._SIGNS), 10), strict=False):
            (field,) = form.fields
            assert isinstance(field, Number)
            label, keys = box.split_top(self._LABEL, 2)
            page.text(label, form.label, theme.BODY, theme.GOLD, align="left")
            *cells, last = keys.grid(self._ACROSS, 2, 4)
            for number, cell in zip(field.usual, cells, strict=False):
                send, sign = partial(self._send, form, number), self._SIGNS[form.verb]
                page.button(f"{form.verb}-{number}", cell, f"{sign}{number}", send, size=24)
            pad = NumberPad(self.host, form.label, partial(self._send, form))
            ask = partial(self.host.open, pad)
            page.button(f"{form.verb}-other", last, _("Other"), ask, QUIET, size=theme.BODY)

    def _send(self, form: Form, amount: int | str) -> None:
        self.close()
        self.screen.send(form.action(amount))


class SkirmishSheet(Sheet):
    def __init__(self, screen: GameScreen[TableView], form: Form) -> None:
        super().__init__(screen.host)
        self.screen, self.form = screen, form
        self.texts = [""] * len(form.fields)
        self.field = 0

    def _go_to(self, field: int) -> None:
        self.field = field

    def on_key(self, key: str) -> None:
        if key.isdecimal() or key in ("+", controls.ERASE, "backspace"):
            self.texts[self.field] = controls.typed(self.texts[self.field], key, 20)

    def draw(self, page: Page) -> None:
        fields, pad = self.frame(page, self.form.label, 784, 464).split_right(260, 14)
        inputs, outcome = fields.split_top(212)
        for index, (field, row) in enumerate(zip(self.form.fields, inputs.rows(4, 4), strict=True)):
            label, value = row.split_right(200)
            page.text(label, field.label, 18, align="right")
            text = self.texts[index] or ("0" if index > 1 else "?")
            page.button(
                f"field-{index}",
                value,
                text,
                partial(self._go_to, index),
                QUIET,
                size=24,
                chosen=index == self.field,
                may_cut=True,
            )
        keys, foot = pad.split_bottom(56)
        corner = controls.keypad(page, keys, self.on_key)
        page.button(
            "key-plus",
            corner,
            "+",
            partial(self.on_key, "+") if self.field < 2 else None,
            size=28,
            repeats=True,
        )
        page.parchment(outcome)
        if not all(self.texts[:2]):
            page.text(
                outcome.inset(12), _("Join several minions’ strengths with +."), 18, theme.SEPIA
            )
            page.next_button(
                foot,
                _("Next number"),
                partial(self._go_to, self.texts.index("")) if self.texts[self.field] else None,
            )
            return
        action = self.form.action(*(text.strip("+") or "0" for text in self.texts))
        try:
            fight = self.screen.seat.foresee(action).skirmish
        except Refusal as refusal:
            page.text(outcome.inset(12), refusal, 18, theme.BLOOD)
            return
        assert fight
        draw_sum(page, outcome, fight.sum, fight.reason)
        page.next_button(foot, _("OK"), self.then(self.screen.sender(action)))


class ArcherySheet(Sheet):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self.numbers = {
            (side, name): 0 for side in (SHADOW, FREE) for name in ("archers", "change")
        }

    def draw(self, page: Page) -> None:
        sides = {SHADOW: _("Minions"), FREE: _("The fellowship")}
        labels = {"archers": _("Archers"), "change": _("From cards")}
        for (side, title), column in zip(
            sides.items(), self.frame(page, _("Archery"), 740, 400).columns(2, 20), strict=True
        ):
            head, rest = column.split_top(28)
            rows, outcome = rest.split_top(108, 10)
            page.text(head, title, 20, theme.GOLD, font="bold")
            for (name, label), row in zip(labels.items(), rows.rows(2), strict=True):
                words, keys = row.split_right(170)
                value, change = (
                    self.numbers[side, name],
                    partial(self.numbers.__setitem__, (side, name)),
                )
                page.text(words, label, 18, align="right")
                less = partial(change, value - 1) if value or name == "change" else None
                controls.stepper(
                    page, f"{side}-{name}", keys, value, less, partial(change, value + 1)
                )
            shot = volley(side, self.numbers[side, "archers"], self.numbers[side, "change"])
            draw_sum(page, outcome, shot.sum, shot.reason)
