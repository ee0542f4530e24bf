"""How each side looks, and the shield that stands for a character."""

from companion.common.words import _
from companion.games.confrontation.content import SEATS, STRENGTH, emblem
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Page

FELLOWSHIP, SAURON = SEATS
COLOURS = {FELLOWSHIP: theme.GOLD, SAURON: theme.EMBER}
FIELDS = {FELLOWSHIP: theme.rgb("1d3a68"), SAURON: theme.rgb("8e2016")}
BADGES = {seat: f"confrontation/hidden-{seat}" for seat in SEATS}
SIDE_ICONS = {FELLOWSHIP: "leaf", SAURON: "eye"}
CREAM = theme.rgb("fff3d8")
FIELD = "confrontation/field"
DUSK = theme.rgb("707078")
"""A tint that makes a picture recede."""
_FALLEN_EMBLEM_SIZE = 22
_FALLEN_OVERHANG = 4
_SMALLEST_MEDAL_SIZE = 22
_MEDAL_TEXT_OVERHANG = 4
# As shares of a shield's size.
_EMBLEM_SHARE = 0.55
_EMBLEM_RISE_SHARE = 0.03
_MEDAL_SHARE = 0.36
_MEDAL_LEFT_SHARE = 0.12
_MEDAL_TOP_SHARE = 0.24
_DIGIT_SHARE = 0.82
"""Of the medal's height."""


def other(seat: str) -> str:
    return SAURON if seat == FELLOWSHIP else FELLOWSHIP


def draw_shield(
    page: Page, box: Box, seat: str, face: str, *, is_chosen: bool = False, is_dim: bool = False
) -> None:
    """With no face, it is the back of a piece."""
    tint = DUSK if is_dim else theme.WHITE
    if not face:
        page.icon(box, BADGES[seat], tint)
        return
    page.icon(box, f"confrontation/{'chosen' if is_chosen else 'shield'}-{seat}", tint)
    ink = FIELDS[seat] if is_chosen else theme.DIM if is_dim else CREAM
    page.icon(
        box.middle(box.w * _EMBLEM_SHARE).moved(0, -box.h * _EMBLEM_RISE_SHARE), emblem(face), ink
    )


def draw_piece(page: Page, box: Box, seat: str, face: str, *, is_chosen: bool = False) -> None:
    """Its shield, and its printed strength."""
    draw_shield(page, box, seat, face, is_chosen=is_chosen)
    if face:
        size = max(_SMALLEST_MEDAL_SIZE, box.w * _MEDAL_SHARE)
        x, y = box.x + box.w * _MEDAL_LEFT_SHARE, box.y + box.h * _MEDAL_TOP_SHARE
        draw_medal(page, around(x, y, size), STRENGTH[face])


def draw_medal(page: Page, box: Box, strength: int) -> None:
    page.icon(box, "confrontation/medal", theme.WHITE)
    size = round(box.h * _DIGIT_SHARE)
    page.text(box.inset(-_MEDAL_TEXT_OVERHANG), strength, size, theme.INK, font="bold")


def dead_text(seat: str, view: TableView) -> str:
    dead = view.dead[seat]
    fallen = [*map(names.short_character, dead.revealed), *["?"] * dead.hidden]
    return _("Fallen: {names}", names=", ".join(fallen)) if fallen else _("None has fallen.")


def draw_fallen(page: Page, box: Box, seat: str, view: TableView, *, is_left: bool) -> None:
    """By name, or by emblem once the names are too many."""
    words, colour = dead_text(seat, view), COLOURS[seat]
    if page.ruler.height(words, theme.SMALL, "body", box.w) <= box.h + _FALLEN_OVERHANG:
        room = box.inset(0, -_FALLEN_OVERHANG / 2)
        page.text(room, words, theme.SMALL, colour, align="left" if is_left else "right")
        return
    faces = [*view.dead[seat].revealed, *[""] * view.dead[seat].hidden]
    label = _("Fallen: {names}", names="")
    label_width = page.ruler.width(label, theme.SMALL, "body")
    width = min(box.w, label_width + len(faces) * _FALLEN_EMBLEM_SIZE)
    row = box._replace(x=box.x if is_left else box.right - width, w=width)
    label_box, row = row.split_left(label_width, gap=0)
    page.text(label_box, label, theme.SMALL, colour, align="left")
    for face, cell in zip(faces, row.columns(len(faces), gap=0), strict=True):
        page.icon(cell.middle(min(cell.w, cell.h)), emblem(face) if face else BADGES[seat], colour)
