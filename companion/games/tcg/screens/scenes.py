"""The scenery, the endings and the sounds."""

from companion.common.words import N_, _
from companion.games.tcg.views import TableView
from companion.ui.game.ending import Ending
from companion.ui.kit.sounds import Sound

BATTLE = "tcg/battle"
SOUNDS: dict[str, Sound] = {
    "first": "roll",
    "turn": "answer",
    "moved": "arrival",
    "starts-with": "reveal",
    "played-free": "reveal",
    "joined": "reveal",
    "played-shadow": "tile",
    "played-roaming": "tile",
    "ambush": "found",
    "skirmish": "clash",
    "skirmish-off": "retreat",
    "fierce": "rider",
    "healed": "deed",
    "sam": "deed",
    "killed": "fall",
    "companion-killed": "fall",
    "bearer-killed": "fall",
    "ring-on": "ring",
    "burden": "activation",
    "out": "doom",
}
_LANDS = ("tcg/west", "tcg/mountains", "tcg/east")
_SITES_IN_A_LAND = 3
_ENDINGS = {
    "site-9": Ending("tcg/journeys-end", N_("The journey is done"), "victory"),
    "killed": Ending("tcg/fallen", N_("The Ring-bearer falls"), "doom"),
    "corrupted": Ending("tcg/corrupted", N_("The Ring prevails"), "ring"),
    "conceded": Ending("tcg/homeward", N_("The quest is given up"), "nightfall"),
}


def land(view: TableView) -> str:
    """The light changes as the fellowship goes east."""
    return _LANDS[(view.free.site - 1) // _SITES_IN_A_LAND]


def ending(reason: str) -> Ending:
    found = _ENDINGS[reason]
    return found._replace(headline=_(found.headline))
