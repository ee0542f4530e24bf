"""What the table chose last time."""

from collections.abc import Mapping
from contextlib import suppress

from companion.common.errors import StoreError
from companion.saves.store import Store

SHELF = "setups"


def last_setup(store: Store, game: str) -> dict[str, str]:
    with suppress(StoreError):  # The usual choices will do.
        return store.read(SHELF, game, dict[str, str]) or {}
    return {}


def remember_setup(store: Store, game: str, chosen: Mapping[str, str]) -> None:
    store.write(SHELF, game, dict(chosen))
