"""How every game tells a screen what can be done: offers, forms, counters and menus."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct

from companion.engine.action import ADJUST, Action, act

Group = Literal["next", "eye", "choice", "event", "power", "key"]
"""`next` is the usual step, and `eye` is the Eye button's. A `key` belongs to a pad or a map."""


class Stakes(Struct, frozen=True):
    """Why an action must not come of a slip of the hand."""

    reveals: bool = False
    ends: Literal["turn", "game"] | None = None
    """`turn` is also any part of one that cannot be had again."""
    warning: str = ""
    """What follows, for an action that must be confirmed."""

    @property
    def are_high(self) -> bool:
        return bool(self.reveals or self.ends or self.warning)

    def __or__(self, other: "Stakes") -> "Stakes":
        ends = "game" if "game" in (self.ends, other.ends) else self.ends or other.ends
        return Stakes(self.reveals or other.reveals, ends, self.warning or other.warning)


NO_STAKES = Stakes()
REVEALS = Stakes(reveals=True)
ENDS_TURN = Stakes(ends="turn")


class Offer(Struct, frozen=True):
    action: Action
    label: str
    group: Group = "choice"
    place: int | None = None
    """Its usual place among the choices, so that it does not move from turn to turn."""
    stakes: Stakes = NO_STAKES
    """The seat fills them in."""
    icon: str = ""
    about: str = ""
    """A line of explanation, for a menu."""
    name: str = ""
    """For its control, where the action itself would make a poor one."""


class Number(Struct, frozen=True):
    label: str
    low: int
    high: int
    usual: tuple[int, ...]
    """Enough for a row of buttons. The rest of the range needs a keypad."""
    default: int | None = None


class Pick(Struct, frozen=True):
    label: str
    choices: tuple[tuple[str, str], ...]
    """Each word, with its label."""
    icons: dict[str, str] = {}
    """By word."""


class Form(Struct, frozen=True):
    """An action that needs values."""

    verb: str
    label: str
    group: Group
    """`next` when the step cannot go on without it."""
    fields: tuple[Number | Pick, ...]
    words: tuple[str, ...] = ()
    """Those that come between the verb and the values."""
    icon: str = ""
    about: str = ""
    name: str = ""

    def action(self, *values: int | str) -> Action:
        """From one value for each field, in order."""
        return act(self.verb, *self.words, *values)


class Counter(Struct, frozen=True):
    """A number that the table can correct."""

    name: str
    label: str
    value: int
    less: Action | None
    more: Action | None
    """None at the end of its range."""


def bounded(name: str, label: str, value: int, limits: tuple[int, int], *words: object) -> Counter:
    """One that `adjust NAME WORDS… +1` and `-1` move, wherever that would land in its limits."""
    low, high = limits
    less, more = (
        act(ADJUST, name, *words, f"{by:+}") if low <= value + by <= high else None
        for by in (-1, 1)
    )
    return Counter(name, label, value, less, more)


class Counters(Struct, frozen=True):
    """An entry of a menu that opens counters."""

    name: str
    label: str
    read: Callable[[Any], Sequence[Counter]]
    """From the view, which changes with each tap."""
    icon: str = "plus"
    about: str = ""


class Submenu(Struct, frozen=True):
    name: str
    label: str
    entries: "Sequence[Entry]"
    icon: str = ""
    about: str = ""
    title: str = ""
    """Of its sheet, if that is not its label."""
    across: int = 0
    """How many columns, if not the usual."""


class Heading(Struct, frozen=True):
    """It names the entries that follow."""

    label: str


Entry = Offer | Form | Counters | Submenu | Heading
