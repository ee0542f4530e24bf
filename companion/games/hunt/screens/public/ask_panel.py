"""The keys with which one Nazgûl asks its question."""

from functools import partial

from companion.common.words import N_, _
from companion.games.hunt.screens import art
from companion.games.hunt.screens.layout import BUTTON_GAP, KEY_GAP
from companion.games.hunt.screens.public.question_pad import QuestionPad
from companion.games.hunt.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import ERASE
from companion.ui.kit.page import QUIET, Page

_MEANINGS = {
    "search": N_("Has Frodo ever been there?"),
    "hunt": N_("Has Frodo been there, or is he there now?"),
    "perceive": N_("Is Frodo’s last location in it?"),
}
_TITLE_HEIGHT = 56
_PRICE_HEIGHT = 21
_ANSWER_HEIGHT = 56


def draw_ask_panel(page: Page, box: Box, pad: QuestionPad) -> None:
    page.panel(box, theme.OLD_GOLD)
    head, rest = box.inset(5).split_top(_TITLE_HEIGHT, BUTTON_GAP)
    keys, forward = rest.split_bottom(_ANSWER_HEIGHT, BUTTON_GAP)
    words, corner = head.split_right(_TITLE_HEIGHT, BUTTON_GAP)
    _draw_title(page, words, pad)
    if pad.target:
        page.button("key-erase", corner, "", pad.erase, QUIET, icon=ERASE, repeats=True)
    elif pad.is_begun:
        page.button("leave", corner, "", pad.start_again, QUIET, icon="close")
        page.name("leave", _("Leave it"))
    if pad.lists_uses:
        pad.draw_uses(page, rest)
        return
    if pad.kind != "perceive":
        _draw_digits(page, keys, pad)
    elif pad.region:
        page.text(keys, _(_MEANINGS["perceive"]), theme.HEADING)
    else:
        art.area_keys(page, keys, pad.table.part, pad.aim, with_sections=True)
    pad.draw_answer_key(page, forward)


def _draw_title(page: Page, box: Box, pad: QuestionPad) -> None:
    title, price = box.inset(3, 0).split_bottom(_PRICE_HEIGHT, 0)
    blank = "…" if pad.kind == "perceive" else "_ _"
    words = names.question_text(pad.kind, pad.target or blank)
    if pad.lists_uses:
        words = _("What is it spent on?")
    page.text(title, words, theme.HEADING + 4, theme.BRIGHT_GOLD, font="bold", align="left")
    cost = f"{pad.price()} · {_(_MEANINGS[pad.kind])}"
    if pad.lists_uses or page.ruler.width(cost, theme.SMALL, "body") > price.w:
        cost = pad.price()
    page.text(price, cost, theme.SMALL, theme.MUTED, align="left")


def _draw_digits(page: Page, box: Box, pad: QuestionPad) -> None:
    cells = box.grid(5, 2, KEY_GAP)
    if not page.is_upright:
        cells = [*box.grid(3, 4, KEY_GAP)[:9], box.rows(4, KEY_GAP)[-1]]
    for digit, cell in zip("1234567890", cells, strict=True):
        tap = partial(pad.type_key, digit)
        page.button(f"key-{digit}", cell, digit, tap, size=theme.TITLE, repeats=True)
