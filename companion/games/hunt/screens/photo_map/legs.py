"""The moves from one location to the next, in a journal that is laid open."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from companion.engine.events import Event
from companion.games.hunt.notation import dots_written, is_location, last_location
from companion.games.hunt.terms import ESCAPE_BONUS


class Leg(NamedTuple):
    start: str
    goal: str
    allowed: float
    """The most dots that may lie between them."""

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.start, self.goal))

    def is_legal(self, between: int | None) -> bool:
        return between is not None and between <= self.allowed


def frodos_legs(journal: Sequence[str], events: Iterable[Event]) -> list[Leg]:
    escapes, legs = _escapes(events), []
    for space, goal in enumerate(journal):
        start = last_location(journal[:space])
        if start and is_location(goal) and goal != start:
            bonus = ESCAPE_BONUS if space in escapes else 0
            legs.append(Leg(start, goal, dots_written(journal[:space]) + bonus))
    return legs


def gandalfs_legs(journal: Sequence[str], events: Iterable[Event]) -> list[Leg]:
    """He rides past any number of dots. A flight to a token follows no way, so it is no leg."""
    entries = (event.kind for event in events if event.kind in ("gandalf-moved", "gandalf-hid"))
    moves = zip(entries, journal, journal[1:], strict=False)
    return [Leg(a, b, inf) for kind, a, b in moves if kind == "gandalf-moved" and a != b]


def _escapes(events: Iterable[Event]) -> set[int]:
    """The spaces of Frodo's journal that an Escape has filled."""
    spaces: set[int] = set()
    is_escaping = False
    for event in events:
        if event.kind == "part-two":
            break
        if event.kind == "advanced":
            (spaces.add if is_escaping else spaces.discard)(event.facts["track"])
        if event.kind in ("escaped", "advanced"):
            is_escaping = event.kind == "escaped"
    return spaces
