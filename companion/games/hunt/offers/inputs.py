"""The actions that pads and maps send, made from what was typed or tapped."""

from collections.abc import Sequence

from companion.engine.action import ADJUST, Action, act
from companion.games.hunt.notation import DOT, SLASH
from companion.games.hunt.rules import encounter, journey
from companion.games.hunt.terms import LAST_STEP, MARKERS, Journey, Kind, Tile
from companion.games.hunt.views import BearerView, TableView

END = act("end")
PASS = act("pass")
FINISH = act("finish")
REST = act("rest")
MOVE = act("move")
ANSWER = act("answer")
CANCEL = act("cancel")
KEEP_ROUTE = act("stay")
CHANGE_ROUTE = act("reroute")
LAY_PART_ONE_OPEN = act(ADJUST, "recap")
RESCUES = tuple(act("rescue", moves) for moves in range(1, LAST_STEP))


# The journal.


def write(entry: str) -> Action:
    return act("write", "dot" if entry == DOT else entry)


def escape(entry: str) -> Action:
    return act("escape", "stay" if entry == SLASH else entry)


def write_row(entry: str) -> Action:
    return act("row", "dot" if entry == DOT else entry)


def as_a_haven(entry: str) -> str:
    return entry + journey.HAVEN


def name_area(area: str) -> Action:
    return act("area", area)


def take_card(card: Journey) -> Action:
    return journey.card_action(card)


def keep_dealt_card(length: str) -> Action:
    return act("journey", length)


def enter_numbers(view: TableView, numbers: Sequence[str]) -> Action:
    """The starts, the Information tokens or the Deed tokens: each step is named as its verb."""
    return act(view.step, *numbers)


def amend(kind: str, where: str, entry: str) -> Action:
    return act(ADJUST, kind, where, entry)


def swap_deck(view: BearerView) -> Action:
    return act(ADJUST, "length", "long" if view.journeys[-1].length == "short" else "short")


# Dice, questions and Encounters.


def roll(faces: Sequence[str]) -> Action:
    return act("roll", *faces)


def roll_shadows(count: int, lords_face: Sequence[str] = ()) -> Action:
    return act("roll", "shadows", count, *lords_face)


def mark_spent(face: str) -> Action:
    return act(ADJUST, "spent", face)


def put_back(view: TableView, index: int) -> Action:
    return act(ADJUST, "die", index + 1, view.dice[index].face)


def ask(kind: Kind, target: str, paid: Sequence[str]) -> Action:
    return act(kind, target, *paid)


def count_involved(count: int, *, with_lord: bool) -> Action:
    return act("involved", count, "lord") if with_lord else act("involved", count)


def enter_tile(tile: Tile) -> Action:
    return encounter.tile_action(tile)


# The map.


def place_figure(space: str) -> Action:
    return act("place", space)


def ride(figure: int, space: str) -> Action:
    return act("nazgul", figure, "move", space)


def move_by_card(figure: int, space: str) -> Action:
    return act(ADJUST, "nazgul", figure, space)


def free_marker(view: TableView) -> int | None:
    used = {marker.number for marker in view.markers}
    return next((number for number in range(1, MARKERS + 1) if number not in used), None)


def put_marker(view: TableView, face: str, place: str) -> Action:
    return act(ADJUST, "marker", free_marker(view), face, place)
