"""The Sauron expansion, as the rest of the app meets it."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.sauron.lessons import demo
from companion.games.sauron.lessons.lesson import LESSON
from companion.games.sauron.screens.fame import HallOfFame
from companion.games.sauron.screens.screen import SauronScreen
from companion.games.sauron.words import names
from companion.ui.game.pack import Choice, Pack, labelled_choices, numbers
from companion.ui.parts.sheets import Item
from companion.ui.shell.shell import Shell


def _choices(shell: Shell, chosen: Mapping[str, str]) -> list[Choice]:
    choices = labelled_choices(names.OPTIONS, {**names.OPTION_VALUES, "hobbits": numbers(2, 5)})
    return [choice for choice in choices if choice.key != "rider" or chosen["opponent"] == "player"]


def _extras(shell: Shell, chosen: Mapping[str, str]) -> list[Item]:
    return [Item("hall", _("Hall of fame"), lambda: shell.open(HallOfFame(shell)), "cup")]


PACK = Pack(SauronScreen, _choices, demo.play, demo.SHOWCASE, LESSON, extras=_extras)
