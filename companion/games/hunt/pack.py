"""Hunt for the Ring, as the rest of the app meets it."""

from collections.abc import Mapping
from typing import Any

from companion.common.words import _
from companion.engine.events import REPLAY
from companion.engine.seat import Seat
from companion.games.hunt.boards.shelf import PRACTICE
from companion.games.hunt.library.boards import board_names
from companion.games.hunt.screens.journal.screen import JournalScreen
from companion.games.hunt.screens.photo_map import start
from companion.games.hunt.screens.public.screen import TableScreen
from companion.games.hunt.screens.setup.choices import choices
from companion.games.hunt.screens.setup.remembered_screen import RememberedScreen
from companion.games.hunt.screens.setup.role_cards import role_card
from companion.games.hunt.terms import BEARER
from companion.ui.game.pack import Choose, Pack
from companion.ui.game.screen import Frame, GameScreen
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost


def _screen(frame: Frame, seat: Seat[Any]) -> GameScreen[Any]:
    if seat.name == REPLAY:
        # It brings the deduction with it, for which no start should wait.
        from companion.games.hunt.screens.ending import LaidOpen

        return LaidOpen(frame, seat)
    return JournalScreen(frame, seat) if seat.name == BEARER else TableScreen(frame, seat)


def _open_boards(host: ScreenHost) -> None:
    # Slow to import, and seldom wanted.
    from companion.games.hunt.screens.editor.menu import open_menu

    open_menu(host)


def _boards_item(host: ScreenHost) -> Item:
    return Item("boards", _("Boards"), lambda: _open_boards(host), "map")


def _extras(host: ScreenHost, chosen: Mapping[str, str]) -> list[Item]:
    return [
        Item(
            "areas", _("Enter the areas first"), lambda: host.open(RememberedScreen(host)), "quill"
        ),
        _boards_item(host),
        start.offer(host),
    ]


def _offer(host: ScreenHost, chosen: Mapping[str, str], choose: Choose) -> Item | None:
    """To an owner who has no map."""
    if chosen.get("way") == PRACTICE or board_names(host.records):
        return None
    return start.offer(host, lambda name: choose({"board": name}))


PACK = Pack(
    _screen,
    choices,
    (BEARER,),
    _extras,
    role_card,
    _offer,
    files=lambda host: [_boards_item(host)],
    tiles=lambda: {BEARER: _("The Ring-bearer’s token")},
)
