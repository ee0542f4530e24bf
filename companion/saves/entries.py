"""What is saved of a game: its header, and one entry per accepted line."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Struct

from companion.common.decoding import checked
from companion.common.errors import StoreError
from companion.common.words import N_
from companion.engine.events import Event
from companion.engine.game import Game

S = TypeVar("S")
IDENTITY = "identity"
"""Among a header's choices: what all copies of a game share."""
TOLD = "told-"
"""It begins the choices that count the exposures which this copy has told."""
_PRIVATE_CHOICES = ("pin-", "token-", IDENTITY, TOLD)


class Header(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    seed: int
    options: dict[str, str]
    choices: dict[str, str] = msgspec.field(name="table")
    """Those outside the rules, such as the lock and the players' names."""
    step: int = 0
    head: int = 0
    """The entry that holds the current state. After an undo it is behind `step`."""
    finished: bool = False
    saved_at: int = 0
    seconds: Annotated[float, msgspec.Meta(ge=0, le=1e9)] = 0
    """For which it has been played."""
    is_shelved: bool = False
    """The table has stopped with no result. The next step takes it up again."""


def public_choices(choices: Mapping[str, str]) -> dict[str, str]:
    return {key: value for key, value in choices.items() if not key.startswith(_PRIVATE_CHOICES)}


class Played(Struct, frozen=True, array_like=True):
    seat: str
    action: str


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    step: int
    parent: int | None
    """Where an undo of this entry leads."""
    played: tuple[Played, ...]
    events: tuple[Event, ...]
    rolls: int
    needs_consent: bool
    state: dict[str, Any] | None
    """None for an undo, and for all but the last state of a finished game."""
    undone: bool = False


def pack_state(game: Game[S, Any], state: S) -> dict[str, Any]:
    return {"version": game.version, "fields": msgspec.to_builtins(state)}


def unpack_state(game: Game[S, Any], packed: dict[str, Any] | None) -> S:
    stored = checked(packed, _PackedState)
    if stored.version > game.version:
        raise StoreError(N_("This game was saved by a newer Ringtable. Update to open it."))
    fields = stored.fields
    for migrate in game.migrations[max(stored.version, 1) - 1 :]:
        fields = migrate(fields)
    return checked(fields, game.state_type)


class _PackedState(Struct, forbid_unknown_fields=True):
    version: int
    fields: dict[str, Any]
