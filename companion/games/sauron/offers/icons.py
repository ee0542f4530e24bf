"""The icon of each action and power."""

from companion.engine.action import Action
from companion.games.sauron.terms import GANDALF_CARDS, HOBBITS

POWER_ICONS = {
    **{name: f"sauron/{name}" for name in HOBBITS},
    **dict.fromkeys(GANDALF_CARDS, "hat"),
    **dict.fromkeys(("narya", "nenya", "vilya"), "sauron/elven-ring"),
    "arrow": "arrow",
    "gwaihir": "sauron/eagle",
    "star": "star",
    "one-ring": "ring",
    "peace": "leaf",
}
_ACTION_ICONS = {
    "end heal": "sun",
    "end push": "rider",
    "tile activity": "walker",
    "tile die": "die",
    "tile volunteer": "people",
    "tile toll": "hourglass",
    "tile sacrifice": "tower",
    "tile bearer": "ring",
    "tile hobbit": "pawn",
    "tile discard": "card",
    "token cards": "card",
    "token shields": "shield",
    "token heal": "sun",
    "token lost": "ring",
    "tile": "sauron/tile",
    "wear": "ring",
    "finish": "flag",
    "nazgul": "sauron/nazgul",
    "empty": "hourglass",
    "spells": "sorcery",
    "defeat": "warning",
    "victory": "cup",
    "again": "people",
    "call": "eye",
}


def action_icon(action: Action) -> str:
    """Empty for an action that has only its label."""
    if icon := _ACTION_ICONS.get(str(action)) or _ACTION_ICONS.get(action.verb):
        return icon
    return POWER_ICONS.get(action.words[-1], "") if action.words else ""
