"""The menu in a game's bar, and what it opens."""

from functools import partial
from typing import TYPE_CHECKING

from companion.common.words import _
from companion.engine.seat import FREE_PLAY
from companion.ui.frame.stopping import stopping_items
from companion.ui.parts.menus import Menu, in_group
from companion.ui.parts.sheets import Item, Lines

if TYPE_CHECKING:
    from companion.ui.frame.frame import GameFrame


def open_menu(frame: "GameFrame") -> None:
    own = () if FREE_PLAY in frame.public.seat.choices else frame.page.menu_items()
    items = [
        *in_group(_("This game"), [*own, *_hint_items(frame)]),
        *in_group("Ringtable", [_log_item(frame), *stopping_items(frame), *frame.app_items()]),
    ]
    frame.host.open(Menu(frame.host, _("Menu"), items))


def _log_item(frame: "GameFrame") -> Item:
    note = frame.referee.game.log_note(frame.public.view)

    def open_log() -> None:
        lines = [*frame.page.seat.log(), *filter(None, [note])]
        frame.host.open(Lines(frame.host, _("Log"), lines, at_end=True))

    about = _("What may be looked up again.") if note else _("All that has happened so far.")
    return Item("log", _("Log"), open_log, "quill", about=about)


def _hint_items(frame: "GameFrame") -> list[Item]:
    """For a seat whose secrets, if it has any, are on this page already."""
    referee, acting = frame.referee, frame.public.seat.acting
    if acting not in referee.humans or not referee.game.can_advise(frame.public.view):
        return []
    seat = referee.seat(acting or "")
    if seat.view != frame.page.view or frame.page.seat.waits_for:
        return []
    about = _("What the app would do here.")
    return [Item("hint", _("A hint"), partial(frame.adviser.ask, seat), "star", about=about)]
