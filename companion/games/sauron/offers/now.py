"""The actions of the current step, each with its label, group and stakes."""

from companion.common.words import _
from companion.engine.action import Action, act
from companion.engine.offers import ENDS_TURN, NO_STAKES, Group, Offer, Stakes
from companion.games.sauron.offers.icons import action_icon
from companion.games.sauron.offers.labels import label_of
from companion.games.sauron.rules import steps
from companion.games.sauron.rules.turn import tile_is_owed
from companion.games.sauron.views import TableView
from companion.games.sauron.words import names

_USUAL_CELLS = {
    "end heal": 0,
    "end push": 1,
    "wear": 2,
    "finish": -1,
    "nazgul": 0,
    "prevent": 0,
    "cancel all": -1,
    "draw": -1,
    "refill": -1,
}
_VERBS_THAT_END_A_STEP = {
    "begin",
    "onward",
    "draw",
    "refill",
    "prevent",
    "done",
    "apply",
    "again",
    "end",
    "finish",
    "add",
    "attempt",
    "roll",
    "destroy",
}
_GROUPS: dict[str, Group] = {
    "call": "eye",
    "symbol": "key",
    "target": "key",
    "roll": "key",
    "use": "power",
    **dict.fromkeys(("tile", "token", "empty", "spells", "defeat", "victory"), "event"),
}


def offers(view: TableView) -> list[Offer]:
    """Every offer, listed or not. At most one is `next`, and at most one `eye`."""
    if view.over:
        return []
    actions = steps.current(view).offers(view)
    usual = _usual(view, actions[0])
    return [
        Offer(
            action,
            label_of(view, action),
            "next" if action == usual else _group(view, action),
            _USUAL_CELLS.get(str(action)),
            icon=action_icon(action),
        )
        for action in actions
    ]


def stakes(view: TableView, action: Action) -> Stakes:
    return ENDS_TURN if action.verb in _VERBS_THAT_END_A_STEP else NO_STAKES


def loss(before: TableView, after: TableView) -> str:
    if after.ending and not before.ending and not after.won:
        return _("This ends the game. {ending}", ending=_(names.ENDINGS[after.ending]))
    return ""


def _usual(view: TableView, first: Action) -> Action | None:
    """None where a real choice is due, so that pressing Next cannot skip an activation."""
    if view.step == "turn" and tile_is_owed(view):
        return act("tile", "event")
    if first.verb == "draw":
        return None if view.hand or view.nazgul_up else first
    if first.verb == "refill":
        return None if view.hand else first
    return None if first.verb in ("symbol", "roll", "volunteer") else first


def _group(view: TableView, action: Action) -> Group:
    if view.step == "verdict" and action.verb in ("again", "call"):
        return "event"  # So that Mount Doom shows only one button.
    return _GROUPS.get(action.verb, "choice")
