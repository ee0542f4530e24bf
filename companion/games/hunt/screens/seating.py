"""Who is in front of a page, which decides the keys that it needs."""

from contextlib import AbstractContextManager

from companion.common.words import naming
from companion.engine.events import TABLE
from companion.games.hunt.offers.inputs import ANSWER
from companion.games.hunt.terms import BEARER, NAZGUL, WRAITHS, wraith_role
from companion.games.hunt.views import TableView
from companion.ui.game.screen import GameScreen


def by_name(screen: GameScreen[TableView]) -> AbstractContextManager[None]:
    """Sentences made meanwhile call the players by name."""
    roles = (BEARER, WRAITHS, *map(wraith_role, range(1, NAZGUL + 1)))
    return naming({role: screen.seat.name_of(role) for role in roles})


def is_answered_aloud(screen: GameScreen[TableView]) -> bool:
    """Most questions are then never entered, so the app cannot tell whose Nazgûl it is."""
    return screen.seat.choices.get("lock") == "open" and not screen.view.tracking


def is_behind_a_curtain(screen: GameScreen[TableView]) -> bool:
    seat = screen.seat
    return seat.name != TABLE and not seat.keeps_device and not screen.frame.is_own_device


def is_on_a_phone(screen: GameScreen[TableView]) -> bool:
    """One player's own page, while the others have theirs."""
    return screen.frame.is_own_device and screen.seat.name != TABLE and not screen.seat.keeps_device


def is_on_show(screen: GameScreen[TableView]) -> bool:
    """The table's page while one player keeps the touchscreen: it is only looked at."""
    seat = screen.seat
    needs_their_curtain = seat.is_private_step and seat.acting == WRAITHS
    is_kept = seat.choices.get("lock") == "open" and not needs_their_curtain
    return seat.name == TABLE and (is_kept or seat.bot is not None)


def only_watches(screen: GameScreen[TableView]) -> bool:
    if screen.seat.role and screen.seat.waits_for:
        return True
    return is_on_show(screen) or (is_on_a_phone(screen) and not screen.seat.actions())


def asks_at_once(screen: GameScreen[TableView]) -> bool:
    """The answer is a step of its own, since a hidden hand, the app or a phone may cancel it."""
    return bool(screen.view.cards or screen.seat.bot) or not screen.seat.may(ANSWER)
