"""What a seat has seen lately, read back from its events."""

from itertools import islice
from typing import Any

from companion.engine.events import Event
from companion.engine.seat import Seat
from companion.games.confrontation.board import CARADHRAS, FANGORN
from companion.games.confrontation.content import SEATS, TILE_OF, side_of
from companion.games.confrontation.views import CombatView, TableView, face_in_play

OVER = "combat-over"
_MOST_EVENTS_SEARCHED = 80
"""More events than a turn of four combats brings."""
_SHOW_A_PIECE = ("shown", "forced-march", "ring-passed", "helped")
_LOSE_THE_TRAIL = (
    "swapped", "retreated", "recalled", "shelob-returns", "fixed-move", "fixed-kill", "second-game",
)  # fmt: skip


def last_move(seat: Seat[Any]) -> Event | None:
    for event in islice(seat.recent_events(), _MOST_EVENTS_SEARCHED):
        if event.kind in ("moved", "attacked"):
            return event
        if event.kind == "second-game":
            break
    return None


def results(seat: Seat[TableView]) -> list[CombatView]:
    """Each combat that the last step brought to an end, in order."""
    view, count = seat.view, sum(event.kind == OVER for event in seat.latest)
    return [*view.earlier_combats, view.last_combat][-count:] if view.last_combat and count else []


def lately_revealed(seat: Seat[TableView]) -> dict[str, str]:
    """The region of each piece that the news has shown, though it may be face down again."""
    found: dict[str, str] = {}
    for event, _sentence in seat.news():
        kind, facts = event.kind, event.facts
        if kind in _SHOW_A_PIECE:
            found[facts["piece"]] = facts["region"]
        elif kind == "ambush":
            found["balrog"] = CARADHRAS
        elif kind == "gandalf-returned" and (gandalf := face_in_play(seat.view, "gandalf")):
            found[gandalf] = FANGORN
        elif kind == "defeated":
            found.pop(facts["piece"], None)
        elif kind in ("moved", "attacked"):
            found = _after_a_move(found, event)
        elif kind in _LOSE_THE_TRAIL:
            found = {}
    return found


def lately_played(seat: Seat[TableView]) -> dict[str, str]:
    """By seat, the last special card that the news tells of."""
    played = (told.event.facts for told in seat.news() if told.event.kind == "special")
    return {facts["side"]: facts["special"] for facts in played}


def _after_a_move(found: dict[str, str], move: Event) -> dict[str, str]:
    """A piece that leaves face down could be any of its side's in that region."""
    piece, left = move.facts["piece"], (move.facts["side"], move.facts["origin"])
    if piece:
        return found | {piece: move.facts["region"]} if piece in found else found
    return {f: at for f, at in found.items() if (SEATS[side_of(TILE_OF[f])], at) != left}
