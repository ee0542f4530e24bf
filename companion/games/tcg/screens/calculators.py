"""The skirmish and archery calculators, for a game that does not track its cards."""

from functools import partial

from companion.common.errors import Refusal
from companion.common.words import _
from companion.engine.offers import Form, Number
from companion.games.tcg.arithmetic import volley
from companion.games.tcg.cards.card import FREE, SHADOW
from companion.games.tcg.views import TableView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts.sheets import FlexibleSheet
from companion.ui.shell.screen import ScreenHost

_UPRIGHT_KEYPAD_HEIGHT = 290
_KEYPAD_WIDTH = 260
_KEYPAD_GAP = 14
_FIELDS_HEIGHT = 256
_FIELD_GAP = 4
_VALUE_WIDTH = 200
_FOOT_HEIGHT = 56
_MOST_CHARACTERS = 20
_STRENGTH_FIELDS = 2
"""They come first, and are needed. Those after them may be left empty."""
_ARCHERY_SHEET_SIZE = (740, 400)
_SIDE_GAP = 20
_SIDE_TITLE_HEIGHT = 28
_STEPPERS_HEIGHT = 108
_STEPPER_WIDTH = 170
_OUTCOME_GAP = 10
_OUTCOME_MARGINS = (12, 8)
_SUM_HEIGHT_SHARE = 0.4


class SkirmishSheet(FlexibleSheet):
    def __init__(self, screen: GameScreen[TableView], form: Form) -> None:
        super().__init__(screen.host)
        self.screen, self.form = screen, form
        self.texts = [""] * len(form.fields)
        self.field = 0
        self.defaults = [str(f.default or 0) for f in form.fields if isinstance(f, Number)]

    def on_key(self, key: str) -> None:
        if key.isdecimal() or key in ("+", controls.ERASE, "backspace"):
            self.texts[self.field] = controls.typed(self.texts[self.field], key, _MOST_CHARACTERS)

    def draw(self, page: Page) -> None:
        inside = self.frame(page, self.form.label, page.box.w, page.box.h)
        if page.is_upright:
            left, pad = inside.split_bottom(_UPRIGHT_KEYPAD_HEIGHT, _KEYPAD_GAP)
        else:
            left, pad = inside.split_right(_KEYPAD_WIDTH, _KEYPAD_GAP)
        fields, outcome = left.split_top(_FIELDS_HEIGHT)
        keys, foot = pad.split_bottom(_FOOT_HEIGHT)
        for index, row in enumerate(fields.rows(len(self.form.fields), _FIELD_GAP)):
            self._draw_field(page, row, index)
        corner = controls.keypad(page, keys, self.on_key)
        plus = partial(self.on_key, "+") if self.field < _STRENGTH_FIELDS else None
        page.button("key-plus", corner, "+", plus, size=theme.TITLE, repeats=True)
        if all(self.texts[:_STRENGTH_FIELDS]):
            self._draw_outcome(page, outcome, foot)
            return
        _draw_remark(page, outcome, _("Join several minions’ strengths with +."), theme.SEPIA)
        onward = partial(self._go_to, self.texts.index("")) if self.texts[self.field] else None
        page.next_button(foot, _("Next number"), onward)

    def _draw_field(self, page: Page, row: Box, index: int) -> None:
        label, value = row.split_right(_VALUE_WIDTH)
        page.text(label, self.form.fields[index].label, theme.BODY, align="right")
        page.button(
            f"field-{index}",
            value,
            self.texts[index] or ("?" if index < _STRENGTH_FIELDS else self.defaults[index]),
            partial(self._go_to, index),
            QUIET,
            size=theme.HEADING,
            chosen=index == self.field,
            may_cut=True,
        )

    def _draw_outcome(self, page: Page, box: Box, foot: Box) -> None:
        words = [
            text.strip("+") or usual for text, usual in zip(self.texts, self.defaults, strict=True)
        ]
        while len(words) > _STRENGTH_FIELDS and words[-1] == self.defaults[len(words) - 1]:
            words.pop()
        action = self.form.action(*words)
        try:
            fight = self.screen.seat.foresee(action).skirmish
        except Refusal as refusal:
            _draw_remark(page, box, str(refusal), theme.BLOOD)
            return
        assert fight
        _draw_sum(page, box, fight.sum, fight.reason)
        page.next_button(foot, _("OK"), self.then(self.screen.sender(action)))

    def _go_to(self, field: int) -> None:
        self.field = field


class ArcherySheet(FlexibleSheet):
    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self.numbers = {side: {"archers": 0, "change": 0} for side in (SHADOW, FREE)}

    def draw(self, page: Page) -> None:
        size = page.box[2:] if page.is_upright else _ARCHERY_SHEET_SIZE
        inside = self.frame(page, _("Archery"), *size)
        minions, fellowship = (inside.rows if page.is_upright else inside.columns)(2, _SIDE_GAP)
        self._draw_side(page, minions, SHADOW, _("Minions"))
        self._draw_side(page, fellowship, FREE, _("The fellowship"))

    def _draw_side(self, page: Page, box: Box, side: str, title: str) -> None:
        numbers, labels = self.numbers[side], {"archers": _("Archers"), "change": _("From cards")}
        head, rest = box.split_top(_SIDE_TITLE_HEIGHT)
        steppers, outcome = rest.split_top(_STEPPERS_HEIGHT, _OUTCOME_GAP)
        page.text(head, title, theme.LEAD, theme.GOLD, font="bold")
        for (name, label), row in zip(labels.items(), steppers.rows(2), strict=True):
            words, keys = row.split_right(_STEPPER_WIDTH)
            page.text(words, label, theme.BODY, align="right")
            value = numbers[name]
            less, more = (partial(numbers.update, {name: value + by}) for by in (-1, 1))
            may_fall = value > 0 or name == "change"
            controls.stepper(page, f"{side}-{name}", keys, value, less if may_fall else None, more)
        shot = volley(side, numbers["archers"], numbers["change"])
        _draw_sum(page, outcome, shot.sum, shot.reason)


def _draw_remark(page: Page, box: Box, text: str, ink: theme.Colour) -> None:
    page.parchment(box)
    page.text(box.inset(*_OUTCOME_MARGINS), text, theme.BODY, ink)


def _draw_sum(page: Page, box: Box, sum_text: str, reason: str) -> None:
    page.parchment(box)
    head, words = box.inset(*_OUTCOME_MARGINS).split_top(box.h * _SUM_HEIGHT_SHARE, 0)
    page.text(head, sum_text, theme.TITLE, theme.INK, font="bold", may_cut=True)
    page.text(words, reason, theme.BODY, theme.INK)
