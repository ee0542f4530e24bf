"""The Day's dice, grouped by what they buy. Each group is one key."""

from functools import partial

from companion.common.words import _
from companion.games.hunt.offers import payment
from companion.games.hunt.screens import art
from companion.games.hunt.screens.layout import BUTTON_GAP
from companion.games.hunt.screens.public.question_pad import QuestionPad
from companion.games.hunt.terms import Kind
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page, Tap

_OWN_FACES: dict[Kind, tuple[str, ...]] = {
    "hunt": ("sword", "lord-sword"),
    "perceive": ("ring", "lord-ring", "morgul-ring"),
}
_LEAST_CELLS = (2, 2, 3)
"""A group is wide enough for its label, however few its dice."""
_CAPTION_HEIGHT = 24
_LABEL_HEIGHT = 26
_LARGEST_DIE = 66


def draw(page: Page, box: Box, table: TableView, pad: QuestionPad | None, open_more: Tap) -> None:
    """With no pad, the questions are only shown."""
    caption, row = box.split_top(_CAPTION_HEIGHT, 0)
    title, hint = caption.inset(4, 0).split_left(caption.w * 0.36)
    page.text(title, _("Dice left today"), theme.BODY, theme.BRIGHT_GOLD, font="bold", align="left")
    words = _("A Shadow pays for anything.")
    page.text(hint, words, theme.SMALL, theme.MUTED, font="italic", align="right")
    groups = [[i for i, die in enumerate(table.dice) if die.face in f] for f in _OWN_FACES.values()]
    groups.append([i for i in range(len(table.dice)) if not any(i in group for group in groups)])
    cells = [max(least, len(group)) for least, group in zip(_LEAST_CELLS, groups, strict=True)]
    unit = (row.w - 2 * BUTTON_GAP) / sum(cells)
    for kind, group, count in zip((*_OWN_FACES, None), groups, cells, strict=True):
        frame, row = row.split_left(unit * count, BUTTON_GAP)
        if kind:
            name, label, tap = f"ask-{kind}", _(names.KINDS[kind]), _asker(table, pad, kind)
        else:
            name, label = "more", _("Sorcery and more")
            tap = None if pad and pad.is_begun else open_more
        is_chosen = bool(pad and pad.is_begun and pad.kind == kind and not pad.lists_uses)
        page.button(name, frame, "", tap, QUIET, chosen=is_chosen)
        page.name(name, label)
        dice, foot = frame.inset(3).split_bottom(_LABEL_HEIGHT, 0)
        page.text(
            foot,
            label,
            theme.BODY,
            theme.TEXT if tap or is_chosen or not pad else theme.DIM,
            font="bold",
        )
        for index, cell in zip(group, dice.lined_up(len(group), _LARGEST_DIE, 0), strict=True):
            art.draw_die(page, cell, table.dice[index], picked=bool(pad and index in pad.picked))
        if kind and not group:
            icon = names.FACE_ICONS[_OWN_FACES[kind][0]]
            page.icon(dice.middle(dice.h * 0.6), icon, theme.MUTED if tap else theme.EDGE)


def _asker(table: TableView, pad: QuestionPad | None, kind: Kind) -> Tap | None:
    if not pad or not payment.has_an_action_left(table) or pad.wants_a_second_die:
        return None
    if pad.is_begun and pad.kind == "perceive":
        return None  # Its fifteen keys are enough to choose from.
    is_affordable = payment.is_free(table, kind) or payment.usual_dice(table, kind)
    return partial(pad.choose_kind, kind) if is_affordable else None
