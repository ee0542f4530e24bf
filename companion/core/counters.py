"""A number that the table can correct, as a game describes it to its screen."""

from msgspec import Struct

from companion.core.action import Action, act
from companion.core.game import ADJUST


class Counter(Struct, frozen=True):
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
