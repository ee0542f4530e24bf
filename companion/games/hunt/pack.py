"""Hunt for the Ring, as the rest of the app meets it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.common.words import _
from companion.engine.events import REPLAY
from companion.engine.seat import BOT, Seat
from companion.games.hunt.screens.ending import LaidOpen
from companion.games.hunt.screens.journal.screen import JournalScreen
from companion.games.hunt.screens.public.screen import TableScreen
from companion.games.hunt.screens.setup import boards
from companion.games.hunt.screens.setup.remembered_screen import RememberedScreen
from companion.games.hunt.terms import BEARER
from companion.ui.game.choices import Choice, has_bot, lock_choice, numbers, off_on
from companion.ui.game.pack import Pack
from companion.ui.game.screen import Frame, GameScreen
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost


def _screen(frame: Frame, seat: Seat[Any]) -> GameScreen[Any]:
    if seat.name == REPLAY:
        return LaidOpen(frame, seat)
    return JournalScreen(frame, seat) if seat.name == BEARER else TableScreen(frame, seat)


def _choices(host: ScreenHost, chosen: Mapping[str, str]) -> list[Choice]:
    given = {"0": _("None"), "1": _("One (usual)"), "2": _("Two")}
    on_board = boards.choices(host, chosen)
    is_solo = has_bot(chosen) and any(choice.key == BOT for choice in on_board)
    lock = lock_choice(host, [BEARER], _("The journal’s lock"), may_stay_open=True)
    lock = replace(lock, values={**lock.values, "open": _("Answer aloud")})
    return [
        *on_board,
        Choice("players", _("Players"), numbers(2, 5)),
        *([] if is_solo else [lock]),
        Choice("information", _("Information tokens given to the Ringwraiths"), given),
        Choice("fellowship", _("Fellowship pool"), {"3": _("Three (usual)"), "4": _("Four")}),
        Choice("havens", _("Havens on long Journeys"), off_on()),
        Choice("history", _("House rule: a history of answers"), off_on()),
    ]


def _open_boards(host: ScreenHost) -> None:
    # Slow to import, and seldom wanted.
    from companion.games.hunt.screens.editor.menu import open_menu

    open_menu(host)


def _extras(host: ScreenHost, chosen: Mapping[str, str]) -> list[Item]:
    return [
        Item(
            "areas",
            _("Enter the areas first"),
            lambda: host.open(RememberedScreen(host)),
            "quill",
        ),
        Item("boards", _("Boards"), lambda: _open_boards(host), "map"),
    ]


PACK = Pack(
    _screen,
    _choices,
    (BEARER,),
    _extras,
    files=lambda host: _extras(host, {})[-1:],
    tiles=lambda: {BEARER: _("The Ring-bearer’s token")},
)
