"""What a screen reader calls the controls that have no words on them."""

from companion.common.words import N_, _
from companion.games.hunt.views import TableView
from companion.games.hunt.words import names
from companion.ui.kit.page import Page

_NAMES = {
    "amend": N_("Amend which entry?"),
    "announce": N_("Gandalf announces"),
    "cards": N_("Cards"),
    "clear": N_("Start again"),
    "deduction": N_("What they can know"),
    "hand": N_("Cards"),
    "hands": N_("Cards"),
    "hide": N_("Hide"),
    "map": N_("Map"),
    "table": N_("The dice and the tracks"),
    "tokens": N_("Powers and tokens"),
    "zoom": N_("Zoom"),
}


def name_controls(page: Page, view: TableView) -> None:
    for control in list(page.controls):
        if words := _words_for(control, view):
            page.name(control, words)


def _words_for(control: str, view: TableView) -> str:
    if control in _NAMES:
        return _(_NAMES[control])
    kind, _dash, which = control.partition("-")
    if kind == "die":
        die = view.dice[int(which)]
        face = _(names.FACES[die.face])
        return _("{face}, spent", face=face) if die.spent else face
    if kind in ("nazgul", "figure"):
        return _("Nazgûl {number}", number=which)
    if kind == "space":
        return _("Space {space}", space=which)
    if kind == "tile" and "eye" in which:
        return _("Eye")
    return ""
