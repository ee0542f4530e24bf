"""Giving a location another number, and deleting one, when its neighbours are numbered already."""

from functools import partial

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.hunt.boards import edits
from companion.games.hunt.boards.draft import Sheet
from companion.games.hunt.notation import is_exit, read_location, read_number
from companion.games.hunt.screens.editor.tool import Tool
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Item, NumberPad
from companion.ui.parts.text_entry import TextEntry


def ask_number(tool: Tool, place: str) -> None:
    host, take = tool.host, partial(_take_number, tool, place)
    if is_exit(place):
        host.open(TextEntry(host, _("Another letter"), "", 1, take))
    else:
        host.open(NumberPad(host, _("Another number"), take))


def delete(tool: Tool, space: str) -> None:
    change = partial(tool.editor.change, about=[space])
    leave_gap = partial(change, partial(edits.deleted, space=space))
    if not space.isdecimal() or _last_number(tool.sheet) <= int(space):
        leave_gap()
        return

    def close_gap(sheet: Sheet) -> Sheet:
        numbers = edits.slotted_in(space, str(_last_number(sheet)))
        return edits.renumbered(edits.deleted(sheet, space), numbers)

    items = [
        Item("leave-gap", _("The others keep their numbers"), leave_gap),
        Item("close-gap", _("Later numbers go down by one"), partial(change, close_gap)),
    ]
    tool.host.open(Menu(tool.host, _("Delete {location}", location=space), items))


def _last_number(sheet: Sheet) -> int:
    return max((int(place) for place in sheet.points if place.isdecimal()), default=0)


def _take_number(tool: Tool, place: str, typed: str) -> None:
    if is_exit(place) and not (typed.isascii() and typed.isalpha()):
        raise Refusal(N_("An exit has one letter, from A to Z."))
    new = read_location(typed) if is_exit(place) else read_number(typed)

    def renumber(numbers: dict[str, str]) -> None:
        tool.editor.change(lambda sheet: edits.renumbered(sheet, numbers), new, about=[place, new])

    swap = partial(renumber, {place: new, new: place})
    if new == place or is_exit(place) or new not in tool.sheet.points:
        swap()
        return
    slot_in = partial(renumber, edits.slotted_in(place, new))
    items = [
        Item("slot-in", _("The numbers between make room"), slot_in),
        Item("swap", _("{one} and {other} trade numbers", one=place, other=new), swap),
    ]
    tool.host.open(Menu(tool.host, _("{location} is taken", location=new), items))
