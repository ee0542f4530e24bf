"""How every game tells a screen what can be done: offers, forms and counters."""

from typing import Literal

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


NO_STAKES, REVEALS, ENDS_TURN = Stakes(), Stakes(reveals=True), Stakes(ends="turn")


class Offer(Struct, frozen=True):
    action: Action
    label: str
    group: Group = "choice"
    place: int | None = None
    """Its usual place among the choices, so that it does not move from turn to turn."""
    stakes: Stakes = NO_STAKES
    """The seat fills them in."""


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


class Form(Struct, frozen=True):
    """An action that needs values."""

    verb: str
    label: str
    group: Group
    """`next` when the step cannot go on without it."""
    fields: tuple[Number | Pick, ...]

    def action(self, *values: int | str) -> Action:
        """From one value for each field, in order."""
        return act(self.verb, *values)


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
