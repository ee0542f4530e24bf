"""A number that the table can correct, as a game describes it to its screen."""

from msgspec import Struct

from companion.core.action import Action


class Counter(Struct, frozen=True):
    name: str
    label: str
    value: int
    less: Action | None
    more: Action | None
    """None at the end of its range."""
