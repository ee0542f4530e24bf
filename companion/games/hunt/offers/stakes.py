"""What an action may reveal or end, as far as the seat that plays it can tell."""

from companion.common.errors import Refusal
from companion.common.words import _
from companion.engine.action import ADJUST, Action
from companion.engine.offers import ENDS_TURN, NO_STAKES, REVEALS, Stakes
from companion.games.hunt.notation import is_exit
from companion.games.hunt.rules import amend, encounter
from companion.games.hunt.terms import JOURNEY_LIMIT, JOURNEY_STEPS, LAST_STEP, NIGHT, Tile
from companion.games.hunt.views import BearerView, TableView

_REVEALING = {"answer", "cancel", "give", "deed", "rivendell", "draw", "reroute", "rescue", "roll"}
_REVEALING |= {"play", "use", "cast", "drop"}
_ENDING_A_TURN = {"end", "rest", "stay", "involved", "open", "pass"}
_MOVES = ("write", "escape", "row", "move")


def stakes(view: TableView, action: Action) -> Stakes:
    try:
        return _of_correction(view, action.rest()) if action.verb == ADJUST else _of(view, action)
    except Refusal:
        return NO_STAKES  # Playing it names the cause.


def _of(view: TableView, action: Action) -> Stakes:
    if action.verb == "reveal":
        warning = _("The whole table will learn where Gandalf is, and a Fellowship token is lost.")
        if not view.tracking:
            question = _("Is a Nazgûl in Gandalf’s location? If not, he cannot be revealed.")
            warning = f"{question} {warning}"
        return Stakes(reveals=True, warning=warning)
    if action.verb == "finish":
        return Stakes(ends="game")
    if action.verb in ("suffer", "flip", "tile"):
        return ENDS_TURN | _of_tiles(view, action)
    if action.verb in _MOVES and view.due == "frodo" and isinstance(view, BearerView):
        return _of_move(view, action)
    if action.verb == "journey" and action.word(0) == "short":
        return _fall(view.corruption, (JOURNEY_LIMIT["short"] + view.resistance,))
    if isinstance(view, BearerView) and view.step == "rows" and view.next_row >= view.track:
        return ENDS_TURN
    if action.verb in _ENDING_A_TURN or view.step in ("hide", "pick-token"):
        return ENDS_TURN
    return REVEALS if action.verb in _REVEALING else NO_STAKES


def _of_move(view: BearerView, action: Action) -> Stakes:
    is_by_night = view.step == "ringbearer" and view.turn == NIGHT
    found = _fall(view.corruption + 1, _limits(view)) if is_by_night else NO_STAKES
    if view.part == 2:
        arrives = view.track + 1 >= JOURNEY_STEPS[view.journeys[-1].length]
        if arrives:
            return found | Stakes(ends="game")
        return found | ENDS_TURN if action.verb == "move" else found
    word = action.word(0)
    if view.track + 1 >= LAST_STEP or (len(word) == 1 and is_exit(word)):
        return found | REVEALS
    return found | ENDS_TURN if view.step == "escape" else found


def _of_tiles(view: TableView, action: Action) -> Stakes:
    tiles: list[Tile] = list(view.tiles)
    if action.verb == "tile":
        tiles.append(encounter.read_tile(action))
        may_cancel = any(not card.flipped for card in view.company) and not all(
            t.red for t in tiles
        )
        if may_cancel or len(tiles) < view.tiles_due:
            return NO_STAKES
    elif action.verb == "flip":
        cancelled = [tile for tile in tiles if encounter.tile_word(tile) == action.word(1)]
        for tile in cancelled[:1]:
            tiles.remove(tile)
    points, _eyes = encounter.tally(tiles, view.eyes)
    return _fall(view.corruption + points, _limits(view))


def _of_correction(view: TableView, action: Action) -> Stakes:
    if action.verb == "corruption":
        value = action.counter(0, view.corruption, 0, 99)
        return _fall(value, _limits(view), was=view.corruption)
    if action.verb == "resistance":
        lost = view.resistance - action.counter(0, view.resistance, 0, 9)
        return _fall(view.corruption + lost, _limits(view), was=view.corruption)
    if action.verb == "length" and action.word(0) == "short":
        return REVEALS | _fall(view.corruption, (JOURNEY_LIMIT["short"] + view.resistance,))
    return REVEALS if action.verb in (*amend.CORRECTIONS, "journey", "recap") else NO_STAKES


def _limits(view: TableView) -> tuple[int, ...]:
    """The Ring-bearer's own is not used either: those who watch him would count his taps."""
    return tuple(limit for limit in view.limits if limit > view.corruption)


def _fall(corruption: int, limits: tuple[int, ...], was: int = -1) -> Stakes:
    if corruption <= was or not limits or corruption < min(limits):
        return NO_STAKES
    if corruption < max(limits):
        warning = _(
            "Corruption will be {value}. On a short Journey, Frodo falls and the game ends.",
            value=corruption,
        )
    else:
        warning = _("Corruption will be {value}. Frodo falls, and the game ends.", value=corruption)
    return Stakes(ends="game", warning=warning)
