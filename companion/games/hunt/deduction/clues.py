"""What the table's events say about this Part's secrets, gathered one event at a time."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.common.decoding import checked
from companion.engine.events import TABLE, Event, Facts
from companion.games.hunt.terms import JOURNEY_LIMIT, JOURNEY_STEPS, Answer, Moment

MOVE = "move"
ESCAPE = "escape"
FREE = "free"
RIDE = "ride"
TOKEN = "token"


class Told(Struct, frozen=True):
    number: int
    moment: Moment
    answer: Answer


class GandalfMoved(Struct, frozen=True):
    kind: str


class GandalfSeen(Struct, frozen=True):
    location: str | None
    """None for any exit."""


class NewRoute(Struct, frozen=True):
    pass


Clue = Told | GandalfMoved | GandalfSeen | NewRoute


class Clues(Struct, frozen=True):
    part: int = 1
    track: int = 0
    timeline: tuple[Clue, ...] = ()
    starts: tuple[str, ...] = ()
    """Empty for anywhere."""
    moves: tuple[str, ...] = ()
    """How each space of Frodo's journal was filled."""
    next_move: str = MOVE
    next_ride: str = RIDE
    ending: str | None = None
    """`bree`, or the game's ending."""

    havens: bool = False
    route: int = 1
    free_routes: frozenset[int] = frozenset()
    """Those with an override in them."""
    dealt: bool = False
    """The app draws the cards, so a discarded one is known to stay out."""
    amended: bool = False
    tokens_are_known: bool = True
    deeds: tuple[str, ...] = ()
    """Announced. Each of these tokens was in the Ring-bearer's hand from the start."""
    counts_tokens: bool = True
    """An override or an amendment may have used a token twice."""
    areas_are_known: bool = True
    corruption: int = 0
    resistance: int = 0
    has_card: bool = False
    was_long: bool = False

    @property
    def gandalf_entries(self) -> tuple[str, ...]:
        """How each space of his journal was filled, after the start."""
        return tuple(clue.kind for clue in self.timeline if isinstance(clue, GandalfMoved))

    @property
    def lengths(self) -> tuple[str, ...]:
        """A game that goes on past the limits of a short card is played on a long one."""
        burden = self.corruption - self.resistance
        if self.ending == "rivendell":
            return tuple(length for length, last in JOURNEY_STEPS.items() if last == self.track)
        if self.ending:
            return tuple(length for length, most in JOURNEY_LIMIT.items() if burden >= most)
        outlasts = burden >= JOURNEY_LIMIT["short"] or self.track >= JOURNEY_STEPS["short"]
        return ("long",) if self.was_long or (self.has_card and outlasts) else ("short", "long")


def noted(clues: Clues, event: Event) -> Clues:
    """The same object, if the event tells nothing or is secret. A replay knows of overrides."""
    is_known = event.seen_by == TABLE or event.kind == "unchecked"
    reader = _READERS.get(event.kind) if is_known else None
    return reader(clues, event.facts) if reader else clues


def clues_in(events: Iterable[Event]) -> Clues:
    return reduce(noted, events, Clues())


def _with(clues: Clues, clue: Clue) -> Clues:
    return replace(clues, timeline=(*clues.timeline, clue))


def _eased(clues: Clues, **changes: Any) -> Clues:
    """Frodo falls back or grows stronger, but his card is as long as it has shown itself to be."""
    return replace(clues, was_long=clues.lengths == ("long",), **changes)


def _advanced(clues: Clues, facts: Facts) -> Clues:
    moves = (*clues.moves, clues.next_move)
    return replace(clues, track=facts["track"], moves=moves, next_move=MOVE)


def _unchecked(clues: Clues, facts: Facts) -> Clues:
    if facts["secret"] == "gandalf":
        return replace(clues, next_ride=FREE)
    if facts["secret"] == "deeds":
        return replace(clues, tokens_are_known=False)
    if facts["secret"] == "frodo" and clues.part == 1:
        return replace(clues, next_move=FREE)
    if facts["secret"] == "frodo":
        return replace(clues, free_routes=clues.free_routes | {clues.route})
    freed = (GandalfMoved(FREE) if isinstance(c, GandalfMoved) else c for c in clues.timeline)
    return replace(
        clues,
        timeline=tuple(freed),
        starts=(),
        moves=(FREE,) * len(clues.moves),
        free_routes=frozenset(range(1, clues.route + 1)),
        tokens_are_known=False,
        areas_are_known=False,
    )


def _answered(clues: Clues, facts: Facts) -> Clues:
    moment, answer = checked(facts["moment"], Moment), checked(facts["answer"], Answer)
    return _with(clues, Told(facts["number"], moment, answer))


def _answer_changed(clues: Clues, facts: Facts) -> Clues:
    answer = checked(facts["answer"], Answer)
    timeline = (
        replace(clue, answer=answer)
        if isinstance(clue, Told) and clue.number == facts["number"]
        else clue
        for clue in clues.timeline
    )
    return replace(clues, timeline=tuple(timeline))


def _amended(clues: Clues, facts: Facts) -> Clues:
    """Answers are given again, but nothing is said of where Gandalf was announced."""
    timeline = tuple(clue for clue in clues.timeline if not isinstance(clue, GandalfSeen))
    return replace(clues, timeline=timeline, amended=True, was_long=False, counts_tokens=False)


def _set(clues: Clues, facts: Facts) -> Clues:
    counter, value = facts["counter"], facts["value"]
    if counter in ("corruption", "resistance"):
        return _eased(clues, **{counter: value})
    if counter != "track":
        return clues

    def stands(clue: Clue) -> bool:
        if not isinstance(clue, Told) or clue.moment.track <= value:
            return True
        return clues.part == 2 and clue.moment.route != clues.route

    timeline = tuple(filter(stands, clues.timeline))
    return _eased(clues, track=value, moves=clues.moves[:value], timeline=timeline)


def _new_route(clues: Clues, facts: Facts) -> Clues:
    track = max(0, clues.track - facts["steps_back"])
    return _with(_eased(clues, track=track, route=clues.route + 1), NewRoute())


def _stronger(clues: Clues, facts: Facts) -> Clues:
    """An override may have taken him into Rivendell from anywhere."""
    clues = _eased(clues, resistance=clues.resistance + 1)
    return clues if facts.get("forced") else _with(clues, GandalfSeen(facts.get("location")))


_READERS: dict[str, Callable[[Clues, Facts], Clues]] = {
    "set-out": lambda c, f: replace(c, starts=tuple(f["starts"])),
    "starts": lambda c, f: replace(c, starts=(*c.starts, *f["locations"])) if c.starts else c,
    "advanced": _advanced,
    "escaped": lambda c, f: c if c.next_move == FREE else replace(c, next_move=ESCAPE),
    "unchecked": _unchecked,
    "answered": _answered,
    "answer-changed": _answer_changed,
    "amended": _amended,
    "set": _set,
    "night-move": lambda c, f: replace(c, corruption=c.corruption + 1),
    "suffered": lambda c, f: replace(c, corruption=c.corruption + f["points"]),
    "bree": lambda c, f: c if f["rescued"] else replace(c, ending="bree"),
    "ended": lambda c, f: replace(c, ending=c.ending or f["ending"]),
    "part-two": lambda c, f: Clues(part=2, corruption=c.corruption, resistance=c.resistance),
    "charted": lambda c, f: replace(c, havens=f["havens"]),
    "journey-dealt": lambda c, f: replace(c, dealt=True),
    "journey-taken": lambda c, f: replace(c, has_card=True),
    "new-route": _new_route,
    "gandalf-moved": lambda c, f: _with(replace(c, next_ride=RIDE), GandalfMoved(c.next_ride)),
    "gandalf-hid": lambda c, f: _with(c, GandalfMoved(TOKEN)),
    "gandalf-revealed": lambda c, f: _with(c, GandalfSeen(f["location"])),
    "deed": lambda c, f: _stronger(replace(c, deeds=(*c.deeds, f["location"])), f),
    "override": lambda c, f: replace(c, counts_tokens=False) if c.part == 2 else c,
    "gandalf-out": _stronger,
}
