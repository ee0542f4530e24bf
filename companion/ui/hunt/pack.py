"""Hunt for the Ring, as the rest of the app meets it."""

from collections.abc import Mapping

from companion.core.words import N_, _
from companion.games.hunt.state import BEARER
from companion.ui.hunt import boards, demo
from companion.ui.hunt.lesson import LESSON, ON_SCREEN
from companion.ui.hunt.lore_screen import LoreScreen
from companion.ui.hunt.map_demo import MapPlayer
from companion.ui.hunt.screen import HuntScreen
from companion.ui.opponent import BOT
from companion.ui.packs import Choice, Pack, Showcase, has_bot, lock_choice, numbers, off_on
from companion.ui.sheets import Item
from companion.ui.shell import Shell


def _choices(shell: Shell, chosen: Mapping[str, str]) -> list[Choice]:
    given = {"0": _("None"), "1": _("One (usual)"), "2": _("Two")}
    on_board = boards.choices(shell, chosen)
    is_solo = has_bot(chosen) and any(choice.key == BOT for choice in on_board)
    lock = lock_choice(shell, "hunt", _("The journal’s lock"), may_stay_open=True)
    return [
        *on_board,
        Choice("players", _("Players"), numbers(2, 5)),
        *[lock] * (not is_solo),
        Choice("information", _("Information tokens given to the Ringwraiths"), given),
        Choice("fellowship", _("Fellowship pool"), {"3": _("Three (usual)"), "4": _("Four")}),
        Choice("havens", _("Havens on long Journeys"), off_on()),
        Choice("history", _("House rule: a history of answers"), off_on()),
    ]


def _extras(shell: Shell) -> list[Item]:
    return [
        Item("areas", _("Enter the areas first"), lambda: shell.open(LoreScreen(shell)), "quill"),
        Item("boards", _("Boards"), lambda: boards.open_menu(shell), "flag"),
    ]


PACK = Pack(
    HuntScreen,
    _choices,
    demo.play,
    Showcase(lambda screen, random: MapPlayer(screen, random).taps(), ON_SCREEN),
    LESSON,
    {BEARER: N_("Ring-bearer")},
    _extras,
    for_a_bot={"nazgul": "on", "draw": "app"},
    tiles=lambda: {BEARER: _("The Ring-bearer’s token")},
)
