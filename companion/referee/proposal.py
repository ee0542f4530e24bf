"""Something that both sides must agree to, each on their own display."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(eq=False)
class Proposal:
    title: str
    """Marked with `N_`, since each display has its own language."""
    text: Callable[[], str]
    seats: tuple[str, ...]
    action: Callable[[], object]
    asked_on: object
    agreed: set[str] = field(default_factory=set)
