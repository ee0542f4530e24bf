"""Which picture, icon, colour and sound stands for what."""

from companion.common.words import N_, _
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
NAZGUL_TINT = theme.rgb("ff9c88")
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
    "hobbits-conceded": ("overrun", N_("Darkness falls")),
    "sauron-conceded": ("foes-beaten", N_("The Shadow withdraws")),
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
