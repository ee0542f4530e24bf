"""What a screen is offered, and what is at stake in it. All of it comes from a view."""

from collections.abc import Sequence

from companion.common.words import _
from companion.engine.action import ADJUST, Action, act
from companion.engine.offers import ENDS_TURN, NO_STAKES, REVEALS, Offer, Stakes
from companion.games.confrontation.board import MORDOR, SHIRE
from companion.games.confrontation.views import SeatView, TableView
from companion.games.confrontation.words import labels

_PLACES = {"use": 0, "yes": -2, "pass": -1, "no": -1, "done": -1, "stand": -1}
"""Declining is in the same place whether or not there was anything else to do.

Yes is beside No.
"""
_ON_THE_BOARD = ("move", "place", "draft", "card", "pick")
_MAY_BEAR_THE_RING = ("frodo", "frodo-v", "sam", "sam-v")


def draft_action(face: str) -> Action:
    return act("draft", face)


def place_action(face: str, region: str) -> Action:
    return act("place", face, region)


def move_action(face: str, region: str) -> Action:
    return act("move", face, region)


def fighter_action(face: str) -> Action:
    return act("fighter", face)


def card_action(card: str) -> Action:
    return act("card", card)


def offers(view: TableView, listed: Sequence[Action]) -> list[Offer]:
    return [
        Offer(
            action,
            labels.label(action, view),
            "key" if _is_on_the_board(action) else "choice",
            _PLACES.get(action.verb),
        )
        for action in listed
    ]


def _is_on_the_board(action: Action) -> bool:
    """With one pad a retreat names no region, so it is a button."""
    return action.verb in _ON_THE_BOARD or (action.verb == "retreat" and bool(action.words))


def stakes(view: TableView, action: Action) -> Stakes:
    if action.verb == ADJUST:
        return _of_correction(action)
    if action.verb == "ending":
        return Stakes(ends="game", warning=_("This ends the game."))
    if action.verb == "ambush" and set(action.words) & set(_MAY_BEAR_THE_RING):
        return Stakes(ends="game", warning=_("This may end the game."))
    if action.verb == "place":
        is_last = isinstance(view, SeatView) and len(view.unplaced) == 1
        return ENDS_TURN if is_last else NO_STAKES
    if action.verb == "cancel" or (action.verb == "fighter" and view.step == "fighter"):
        return NO_STAKES
    return REVEALS | ENDS_TURN


def _of_correction(action: Action) -> Stakes:
    kind, *words = action.words
    takes_the_ring = kind == "kill" and set(words) & set(_MAY_BEAR_THE_RING)
    reaches_a_home = kind in ("move", "revive") and set(words) & {SHIRE, MORDOR}
    if takes_the_ring or reaches_a_home:
        return Stakes(ends="game", warning=_("This may end the game."))
    return REVEALS | ENDS_TURN if kind in ("kill", "move", "revive", "turn") else NO_STAKES
