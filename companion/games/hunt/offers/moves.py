"""What goes with a secret entry: its area if that is new, and the end of the turn."""

from companion.engine.action import ADJUST, Action, act
from companion.games.hunt.notation import DOT, is_exit, is_location, read_entry
from companion.games.hunt.rules.journey import HAVEN, card_action
from companion.games.hunt.terms import JOURNEY_STEPS, LAST_STEP, NIGHT
from companion.games.hunt.views import BearerView, TableView

_NAMES_A_PLACE = ("start", "write", "escape", "row")


def needs_area(view: BearerView, action: Action) -> bool:
    """Whether it writes a location whose area a Perception could ask for, and which is new."""
    if action.verb == ADJUST and action.word(0) in ("journal", "row"):
        word = action.word(2)
    elif action.verb == ADJUST or _falls_by_night(view):
        return False
    elif action.verb in _NAMES_A_PLACE:
        word = action.word(0)
    elif action.verb == "move" and view.next_row < len(view.journey):
        word = view.journey[view.next_row]
    else:
        return False
    word = word.removesuffix(HAVEN)
    if not is_location(word) or word in ("dot", "stay") or word.strip("0") == "":
        return False
    place = read_entry(word)
    is_a_row = action.verb in ("row", "move") or action.word(0) == "row"
    is_gandalfs = view.part == 2 and not is_a_row
    return place not in view.areas and (is_gandalfs or not is_exit(place))


def with_area(action: Action, area: str) -> list[Action]:
    if action.verb == ADJUST:
        return [act(ADJUST, *action.words, area)]
    return [action, act("area", area)]


def may_close_the_turn(view: BearerView, entry: str = DOT) -> bool:
    """Whether, once that entry is written, nothing more has to be done in this turn."""
    if view.step != "ringbearer" or not view.due or _falls_by_night(view):
        return False
    if view.due == "gandalf":
        return True
    if view.part == 1:
        return not is_exit(entry) and view.track + 1 < LAST_STEP
    return not view.gandalf_is_due and view.track + 1 < JOURNEY_STEPS[view.journeys[-1].length]


def rest_actions(view: TableView) -> list[Action]:
    """A rest leaves nothing secret to enter, unless Gandalf has yet to ride or Sam can heal."""
    has_sam = any(card.name == "sam" and not card.flipped for card in view.company)
    sam_can_heal = view.cards and has_sam and view.corruption and view.fellowship
    return [act("rest")] if view.gandalf_is_due or sam_can_heal else [act("rest"), act("end")]


def known_row(view: BearerView) -> Action:
    """It takes Frodo to the next row of a card that is known whole."""
    if view.step != "rows":
        return act("move")
    return act("row", card_action(view.journeys[-1]).words[1 + view.next_row])


def could_be_announced(view: BearerView, entry: str) -> bool:
    """Whether Gandalf, riding there, could do a Deed or enter Rivendell."""
    return view.due == "gandalf" and (entry in view.deeds or is_exit(entry))


def _falls_by_night(view: BearerView) -> bool:
    moves_by_night = view.step == "ringbearer" and view.turn == NIGHT and not view.moved
    return moves_by_night and view.corruption + 1 >= view.limit
