"""The scene for each way that a game can end."""

from companion.common.words import N_, _
from companion.engine.game import Result
from companion.games.confrontation.screens import look
from companion.ui.game.ending import Ending
from companion.ui.kit.sounds import Sound

_RING_TAKEN: tuple[str, str, Sound] = ("ring-taken", N_("The Ring is taken"), "doom")
_SCENES: dict[str, tuple[str, str, Sound]] = {
    "mordor": ("mordor", N_("The Ring is unmade"), "victory"),
    "frodo-defeated": _RING_TAKEN,
    "sam-defeated": _RING_TAKEN,
    "shire": ("shire", N_("The Shire burns"), "doom"),
    "witch-king": ("witch-king", N_("The Witch-king has come"), "doom"),
    "match": ("match", N_("The match is won"), "victory"),
    "match-tied": ("draw", N_("Honours are even"), "nightfall"),
    look.FELLOWSHIP: ("sauron-halted", N_("The Shadow is spent"), "victory"),
    look.SAURON: ("fellowship-halted", N_("The quest is halted"), "doom"),
}
"""By the reason, or by the winner when the other side cannot move."""


def ending_for(result: Result) -> Ending:
    picture, headline, sound = _SCENES.get(result.reason) or _SCENES[result.winner or ""]
    return Ending(f"confrontation/ending-{picture}", _(headline), sound)
