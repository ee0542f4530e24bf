"""Ending an evening early: a side concedes, or the game is put away with no result."""

from functools import partial
from typing import TYPE_CHECKING

from companion.common.words import _
from companion.engine.action import CONCEDE, act
from companion.referee.match import SHELVED
from companion.ui.frame.lock import Lock
from companion.ui.parts.menus import Menu
from companion.ui.parts.sheets import Confirm, Item

if TYPE_CHECKING:
    from companion.ui.frame.frame import GameFrame


def stopping_items(frame: "GameFrame") -> list[Item]:
    table = frame.public.seat
    if table.result or not table.saved_as:
        return []
    items = [
        Item(
            f"concede-{seat}",
            _("Concede: {player}", player=table.player(seat)),
            partial(_ask_concede, frame, seat),
            "flag",
            about=_("It counts as a game lost."),
        )
        for seat in frame.referee.game.contenders(frame.referee.match.state)
        if frame.speaks_for(seat) and frame.page.seat.may(act(CONCEDE, seat))
    ]
    if frame.is_at_the_table:
        about = _("No result. It stays among the saved games.")
        put_away = partial(_put_away, frame)
        items.append(Item("put-away", _("Put the game away"), put_away, "moon", about=about))
    menu = Menu(frame.host, _("Stop here"), items)
    about = _("Concede, or end with no result.") if frame.is_at_the_table else _("Concede.")
    stop = Item("stop", _("Stop here"), partial(frame.host.open, menu), "flag", about=about)
    return [stop] if items else []


def _ask_concede(frame: "GameFrame", seat: str) -> None:
    own = frame.page.seat
    concede = partial(own.play, act(CONCEDE, seat))
    if own.name != seat:
        concede = partial(Lock(frame.shell, frame.referee).ask, seat, concede)
    title = _("Concede: {player}", player=own.player(seat))
    text = _("Give the game up? It goes into the results as lost.")
    frame.host.open(Confirm(frame.host, title, text, _("Concede"), concede))


def _put_away(frame: "GameFrame") -> None:
    frame.host.refuse_a_repeat()
    frame.referee.note(SHELVED)
    frame.shell.go_home()
