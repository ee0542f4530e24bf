"""A page's controls as a browser's buttons: large enough for a phone, and named for a listener."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from companion.common.words import N_, _
from companion.ui.kit.box import EVERYWHERE, Box, Point
from companion.ui.kit.marks import Group, Mark, RoundedRect, Text
from companion.ui.kit.page import Page

NAMELESS = N_("A key with no name")
PHONE_TARGET = 59
"""44 CSS pixels, where an upright page is shown 360 wide."""
_OVERHANG = 8
_NAMES = {
    "back": N_("Go back"),
    "close": N_("Close"),
    "menu": N_("Menu"),
    "undo": N_("Undo"),
    "redo": N_("Redo"),
    "help": N_("The rule"),
    "lamps": N_("The lamps"),
    "phones": N_("Phones"),
    "results": N_("Results"),
    "dice": N_("Dice"),
    "quit": N_("Quit"),
    "notice": N_("Hardware"),
    "language": N_("Change the language"),
    "space": N_("Space"),
    "shift": N_("Capitals"),
    "capitals": N_("Capitals"),
    "field": N_("The text"),
    "virtual": N_("Virtual table"),
    "staff": N_("For the staff"),
    "leave": N_("Leave"),
    "eye": N_("The Eye"),
    "next": N_("Next"),
    "erase": N_("Erase"),
    "dot": N_("A dot"),
    "earlier": N_("Earlier"),
    "later": N_("Later"),
    "less": N_("Less"),
    "more": N_("More"),
    "in": N_("Closer"),
    "out": N_("Farther"),
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
}
"""For keys with no words on them, by the last word of their names."""


def widen(page: Page) -> None:
    """Each touch area grows into the free room around it: at first by its fair share."""
    controls, room = page.controls, page.box.inset(0, -_OVERHANG)
    for share in (0.5, 1):
        for name, control in controls.items():
            box = control.box
            if min(box.w, box.h) >= PHONE_TARGET:
                continue
            others = [c.box for c in controls.values() if c is not control and not c.is_spot]
            others = [] if control.is_spot else others
            box = _widened(box, others, room, share)
            box = _turned(_widened(_turned(box), map(_turned, others), _turned(room), share))
            controls[name] = replace(control, box=box)


def _turned(box: Box) -> Box:
    return Box(box.y, box.x, box.h, box.w)


def _widened(box: Box, others: Iterable[Box], room: Box, share: float) -> Box:
    if (lack := PHONE_TARGET - box.w) <= 0:
        return box
    beside = list(filter(box._replace(x=room.x, w=room.w).overlaps, others))
    gaps_left = (share * (box.x - other.right) for other in beside if other.x < box.x)
    gaps_right = (share * (other.x - box.right) for other in beside if other.x > box.x)
    left = max(0, min([box.x - room.x, *gaps_left]))
    right = max(0, min([room.right - box.right, *gaps_right]))
    taken = min(left, max(lack / 2, lack - right))
    return box._replace(x=box.x - taken, w=box.w + taken + min(right, lack - taken))


def names(page: Page) -> list[str]:
    """The words that are drawn on each control."""
    texts: list[tuple[Point, str]] = []
    for box, text in _texts(page.marks):
        texts = [*texts, (box.centre, text)] if text else []
    found = []
    for name, control in page.controls.items():
        words = " ".join(text for centre, text in texts if control.box.holds(*centre))
        usual = _NAMES.get(name.rpartition("-")[2])
        is_a_sign = name in ("language", "help")
        words = _(usual) if usual and (is_a_sign or not words) else words
        found.append(control.spoken or words or _(NAMELESS))
    return found


def _texts(marks: Iterable[Mark]) -> Iterator[tuple[Box, str]]:
    """Where each comes to rest. An empty one stands for a sheet's cover."""
    for mark in marks:
        if isinstance(mark, Text):
            yield mark.box, mark.text
        elif isinstance(mark, RoundedRect) and mark.box == EVERYWHERE:
            yield mark.box, ""
        elif isinstance(mark, Group):
            pose = mark.pose
            for box, text in _texts(mark.marks):
                box = box.scaled(pose.scale, mark.pivot).moved(pose.x, pose.y)
                if not mark.clip or mark.clip.holds(*box.centre):
                    yield box, text
