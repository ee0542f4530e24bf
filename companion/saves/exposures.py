"""Whatever may have shown a game's secrets. It is counted apart from the game and all its copies.

So no restore, import or deletion takes it back, and each copy tells its table what it has not yet.
"""

import hashlib
import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from companion.common.errors import StoreError
from companion.common.words import N_
from companion.engine.events import TABLE
from companion.saves.entries import IDENTITY, TOLD, Header
from companion.saves.store import Store

SHELF = "exposures"
EXPOSURES = {
    "lock-forced": N_("The secret screen was opened without its lock."),
    "looked": N_("A secret screen was opened out of turn."),
    "wrong-pin": N_("A wrong PIN was tried."),
    "exported": N_("The game was exported, with all its secrets."),
    "backed-up": N_("A backup was made. It holds all the secrets of this game."),
    "restored": N_("The game was restored from a backup."),
    "copy-laid-open": N_("A copy of this game was ended and laid open."),
}
_Counts = dict[str, int]
_MARK = "untold"
"""An empty file needs no room, so it stands in for a count while the disk is full."""


class Exposure(NamedTuple):
    kind: str
    seat: str
    times: int

    @property
    def as_told(self) -> dict[str, str]:
        """For the header of a copy that tells it."""
        return {f"{TOLD}{self.kind} {self.seat}": str(self.times)}


def new_identity() -> dict[str, str]:
    return {IDENTITY: secrets.token_hex(8)}


def identity_of(header: Header) -> str:
    """Older games have none of their own, and are known by their seed."""
    given = header.choices.get(IDENTITY, f"{header.game} {header.seed}")
    return hashlib.sha256(given.encode()).hexdigest()[:16]


def expose(store: Store, header: Header, kind: str, seat: str = TABLE) -> Exposure:
    key = f"{kind} {seat}"
    with store.transaction():
        counts = _counts(store, identity_of(header))
        times = max(counts.get(key, 0), _times_told(header, key)) + 1
        store.write(SHELF, identity_of(header), counts | {key: times})
    return Exposure(kind, seat, times)


def expose_copies(store: Store, headers: Iterable[Header], kind: str) -> None:
    """Before the copy is made. It is made even from a disk that takes no more."""
    headers = [header for header in headers if "laid-open" not in header.choices]
    try:
        with store.transaction():
            for header in headers:
                expose(store, header, kind)
    except StoreError:
        for header in headers if store.path else ():
            with suppress(OSError):  # On a read-only disk the game cannot go on either.
                (store.folder / f"{_MARK}.{identity_of(header)}.{kind}").touch()


def expose_an_import(store: Store, header: Header) -> None:
    """It was exported, if not from here."""
    if f"exported {TABLE}" not in _counts(store, identity_of(header)):
        expose(store, header, "exported")


def untold(store: Store, header: Header) -> list[Exposure]:
    identity = identity_of(header)
    for mark in store.folder.glob(f"{_MARK}.{identity}.*") if store.path else ():
        expose(store, header, mark.suffix[1:])
        mark.unlink(missing_ok=True)
    counts = _counts(store, identity).items()
    found = (
        (key.partition(" "), times) for key, times in counts if times > _times_told(header, key)
    )
    return [Exposure(kind, seat, times) for (kind, _, seat), times in found if kind in EXPOSURES]


def carry_over(live: Store, restored: Store) -> None:
    """A backup knows nothing of what came after it."""
    for identity, counts in live.read_all(SHELF, _Counts).items():
        older = _counts(restored, identity)
        highest = {key: max(times, older.get(key, 0)) for key, times in counts.items()}
        restored.write(SHELF, identity, older | highest)
    for header in restored.headers_in_play():
        if not any(key.startswith("backed-up") for key in _counts(restored, identity_of(header))):
            expose(restored, header, "backed-up")  # By a release that did not count it.
        expose(restored, header, "restored")


def _counts(store: Store, identity: str) -> _Counts:
    return store.read(SHELF, identity, _Counts) or {}


def _times_told(header: Header, key: str) -> int:
    told = header.choices.get(TOLD + key, "")
    return int(told) if told.isdecimal() and len(told) < 10 else 0
