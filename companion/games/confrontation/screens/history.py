"""What the table has seen lately, read back from its events."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Any, NamedTuple

from companion.engine.events import Event
from companion.engine.seat import Seat
from companion.games.confrontation.views import CombatView, TableView

OVER = "combat-over"
_SHOWN_BY_THE_SCENE = ("card-chosen", "cards", "card", "defeated", "strength", "anywhere")
_MOST_EVENTS_SEARCHED = 80
"""More events than a turn of four combats brings."""


class Result(NamedTuple):
    fight: CombatView
    events: list[Event]
    """Those that the scene does not show by itself."""


def last_move(seat: Seat[Any]) -> Event | None:
    for event in islice(seat.recent_events(), _MOST_EVENTS_SEARCHED):
        if event.kind in ("moved", "attacked"):
            return event
        if event.kind == "second-game":
            break
    return None


def story_so_far(seat: Seat[Any]) -> list[str]:
    """Of the combat under way."""
    return told(seat, _back_to_its_start(seat.recent_events()))


def results(seat: Seat[TableView]) -> list[Result]:
    """Each combat that the last step brought to an end, in order."""
    view, count = seat.view, sum(event.kind == OVER for event in seat.latest)
    if not view.last_combat:
        return []
    events, found = seat.recent_events(), []
    for fight in (view.last_combat, *reversed(view.earlier_combats))[:count]:
        next((event for event in events if event.kind == OVER), None)
        found.append(Result(fight, _back_to_its_start(events)))
    return found[::-1]


def told(seat: Seat[Any], events: Iterable[Event]) -> list[str]:
    return list(filter(None, map(seat.narrate, events)))


def _back_to_its_start(newest_first: Iterator[Event]) -> list[Event]:
    since = takewhile(lambda event: event.kind != "combat", newest_first)
    return [event for event in since if event.kind not in _SHOWN_BY_THE_SCENE][::-1]
