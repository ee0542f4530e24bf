"""The scene with which each game ends."""

from companion.common.words import N_, _
from companion.games.hunt.terms import BEARER, BREE, RIVENDELL, WRAITHS
from companion.games.hunt.views import TableView
from companion.ui.game.ending import Ending

_ENDINGS = {
    RIVENDELL: Ending("endings/rivendell", N_("Rivendell at last"), "victory"),
    BREE: Ending("bree", N_("The lights of Bree"), "arrival"),
    "corrupted-in-part-1": Ending("endings/corrupted-in-part-1", N_("The Ring is taken"), "doom"),
    "corrupted-in-rescue": Ending("endings/corrupted-in-rescue", N_("In sight of Bree"), "doom"),
    "corrupted-in-part-2": Ending("endings/corrupted-in-part-2", N_("The Shadow prevails"), "doom"),
    BEARER: Ending("endings/corrupted-in-part-1", N_("The Ring is taken"), "doom"),
    WRAITHS: Ending("endings/rivendell", N_("The road is clear"), "victory"),
}
"""By the ending, or by the seat that conceded."""


def ending_of(table: TableView) -> Ending:
    picture, headline, sound = _ENDINGS[table.conceded_by or table.ending or RIVENDELL]
    return Ending(f"hunt/{picture}", _(headline), sound)
