"""Where the game stands, in the few words that an upright bar holds."""

from companion.common.words import _
from companion.games.confrontation.views import TableView

_SET_UP_STEPS = ("draft", "take", "announce", "deal", "place")


def icon_and_words(view: TableView) -> tuple[str, str]:
    icon, stage = _stage(view)
    if view.rules.games > 1 and view.step != "over":
        game = 2 if view.first_ending else 1
        stage = _("Game {game} · {stage}", stage=stage, game=game)
    return icon, stage


def _stage(view: TableView) -> tuple[str, str]:
    if view.ending:
        return "flag", _("Game over")
    if view.step in _SET_UP_STEPS:
        return "pawn", _("Set-up")
    if not view.rules.pad:
        return "swords" if view.combat else "hourglass", _("Turn {number}", number=view.turns + 1)
    return ("swords", _("Combat")) if view.combat else ("map", _("On the board"))
