"""Which picture, icon, colour and sound stands for what."""

from companion.common.words import N_, _
from companion.engine.action import Action
from companion.games.sauron.rules.powers import GANDALF_CARDS
from companion.games.sauron.terms import HOBBITS
from companion.games.sauron.views import TableView
from companion.ui.game.ending import Ending
from companion.ui.kit import theme
from companion.ui.kit.sounds import Sound

COLOURS = {
    "frodo": theme.BRIGHT_GOLD,
    "sam": theme.rgb("a4d47e"),
    "pippin": theme.rgb("86c4f0"),
    "merry": theme.TEXT,
    "fatty": theme.rgb("dcaeec"),
    "sauron": theme.EMBER,
    "rider": theme.MORGUL,
}
SOUNDS: dict[str, Sound] = {
    "eliminated": "fall",
    "meeting": "found",
    "volcano": "ring",
    "ring-worn": "ring",
    "rolled": "roll",
    "activation-die": "activation",
    "nazgul": "nightfall",
    "power": "deed",
    "arrived": "arrival",
    "scenario-over": "answer",
    "two-foes": "clash",
    "foe": "clash",
    "sauron-moved": "tile",
    "rider-moved": "rider",
}
"""By the kind of event. Of several in one step, the first here is heard."""
_ENDINGS = {
    "destroyed": ("destroyed", N_("The quest is achieved")),
    "foes-beaten": ("foes-beaten", N_("The foes are routed")),
    "bearer-lost": ("bearer-lost", N_("Sauron has the Ring")),
    "rider": ("rider", N_("The Rider returns")),
    "first-elimination": ("fallen", N_("A friend is lost")),
    "all-lost": ("fallen", N_("None is left standing")),
    "event": ("overrun", N_("Darkness falls")),
}
_POWER_ICONS = {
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


def backdrop(view: TableView) -> str:
    return "sauron/places/" + ("bree" if view.scenario == "extra" else view.scenario)


def ending(view: TableView) -> Ending:
    picture, headline = _ENDINGS[view.ending or "event"]
    return Ending(f"sauron/endings/{picture}", _(headline), "victory" if view.won else "doom")


def figure_icon(name: str, view: TableView) -> str:
    if name == "rider":
        return "rider-right" if view.rider and view.rider.homeward else "rider"
    return "tower" if name == "sauron" else f"sauron/{name}"


def action_icon(action: Action) -> str:
    """Nothing for one that its words tell well enough."""
    if icon := _ACTION_ICONS.get(str(action)) or _ACTION_ICONS.get(action.verb):
        return icon
    return _POWER_ICONS.get(action.words[-1], "") if action.words else ""


def power_icon(name: str) -> str:
    return _POWER_ICONS[name]
