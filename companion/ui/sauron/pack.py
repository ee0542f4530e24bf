"""The Sauron expansion, as the rest of the app meets it."""

from collections.abc import Mapping

from companion.core.words import _
from companion.games.sauron.words import names
from companion.ui.packs import Choice, Pack, labelled_choices, numbers
from companion.ui.sauron.fame import HallOfFame
from companion.ui.sauron.learning import demo
from companion.ui.sauron.learning.lesson import LESSON
from companion.ui.sauron.screen import SauronScreen
from companion.ui.sheets import Item
from companion.ui.shell import Shell


def _choices(shell: Shell, chosen: Mapping[str, str]) -> list[Choice]:
    choices = labelled_choices(names.OPTIONS, {**names.OPTION_VALUES, "hobbits": numbers(2, 5)})
    return [choice for choice in choices if choice.key != "rider" or chosen["opponent"] == "player"]


def _extras(shell: Shell, chosen: Mapping[str, str]) -> list[Item]:
    return [Item("hall", _("Hall of fame"), lambda: shell.open(HallOfFame(shell)), "cup")]


PACK = Pack(SauronScreen, _choices, demo.play, demo.SHOWCASE, LESSON, extras=_extras)
