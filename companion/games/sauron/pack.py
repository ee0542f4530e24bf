"""The Sauron expansion, as the rest of the app meets it."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.sauron.screens.fame import HallOfFame
from companion.games.sauron.screens.screen import SauronScreen
from companion.games.sauron.words import names
from companion.ui.game.choices import Choice, labelled_choices, numbers
from companion.ui.game.pack import Pack
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost


def _choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    choices = labelled_choices(names.OPTIONS, {**names.OPTION_VALUES, "hobbits": numbers(2, 5)})
    return [choice for choice in choices if choice.key != "rider" or chosen["opponent"] == "player"]


def _extras(host: ScreenHost, chosen: Mapping[str, str]) -> list[Item]:
    return [Item("hall", _("Hall of fame"), lambda: host.open(HallOfFame(host)), "cup")]


PACK = Pack(SauronScreen, _choices, extras=_extras)
