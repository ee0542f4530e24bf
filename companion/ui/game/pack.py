"""What a game's folder of screens gives to the rest of the app."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from msgspec import Struct

from companion.engine.catalogue import MANIFESTS, load_part
from companion.engine.game import Role
from companion.engine.seat import Seat
from companion.ui.game.choices import Choice, RoleCard
from companion.ui.game.screen import Frame, GameScreen
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import ScreenHost

Choose = Callable[[Mapping[str, str]], object]


class Pack(Struct, frozen=True):
    screen: Callable[[Frame, Seat[Any]], GameScreen[Any]]
    """The page for a seat: the table's, a player's, or that of a game laid open."""
    choices: Callable[[ScreenHost, Mapping[str, str]], Sequence[Choice]]
    """Given what is chosen so far."""
    secret_seats: Collection[str] = ()
    extras: Callable[[ScreenHost, Mapping[str, str]], Sequence[Item]] = lambda host, chosen: ()
    """More to do under More, given what is chosen so far."""
    role_card: Callable[[Role, Mapping[str, str]], RoleCard] | None = None
    offer: Callable[[ScreenHost, Mapping[str, str], Choose], Item | None] | None = None
    """One thing that is worth a key beside Start."""
    tiles: Callable[[], Mapping[str, str]] = dict
    """What can carry a tag, with its label. A seat's token has that seat's name."""
    regions: Callable[[], Mapping[str, str]] = dict
    """What a hub's antennas can lie under."""
    phone_screen: Callable[[Frame, Seat[Any]], GameScreen[Any]] | None = None
    """For a player's phone, if that is not `screen`."""
    files: Callable[[ScreenHost], Sequence[Item]] = lambda host: ()
    """Its own ways to take files in and give them out."""


def find_pack(game: str) -> Pack:
    pack: Pack = load_part(game, MANIFESTS[game].pack)
    return pack
