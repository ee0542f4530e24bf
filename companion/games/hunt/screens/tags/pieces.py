"""Which piece a tag is on. Only this game's own shelf says, so no shared screen can name one."""

from typing import Literal

from companion.devices.tags import Tag
from companion.engine.game import Frozen
from companion.games.hunt.terms import Journey, Tile
from companion.ui.shell.screen import ScreenHost
from hardware.ports import ReaderEvent

TokenKind = Literal["start", "information", "deed"]
_SHELF = "tagged-pieces"
_FACE_DOWN = Tag("hunt", "•••", is_card=True)
"""All that the app's book of tags is told, whatever the piece."""


class Token(Frozen, frozen=True):
    kind: TokenKind
    number: str


class Piece(Frozen, frozen=True):
    """One of the three."""

    token: Token | None = None
    tile: Tile | None = None
    card: Journey | None = None
    has_its_havens: bool = False
    """A game without Havens does not ask for a card's."""


def piece_under(host: ScreenHost, uid: str) -> Piece | None:
    """None for a new tag, and a blank piece for a tag that has some other job."""
    tag = host.tags.find(uid)
    if tag == _FACE_DOWN:
        return host.records.read(_SHELF, uid, Piece)
    return Piece() if tag else None


def teach(host: ScreenHost, arrival: ReaderEvent, piece: Piece) -> None:
    if host.tags.find(arrival.uid) in (None, _FACE_DOWN):
        with host.records.transaction():
            host.tags.teach(arrival, _FACE_DOWN)
            host.records.write(_SHELF, arrival.uid, piece)
