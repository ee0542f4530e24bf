"""What the table chose last time, and the names of those who have played."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from companion.common.errors import StoreError
from companion.saves.store import Store

MOST_NAMES = 24


def last_setup(store: Store, game: str) -> dict[str, str]:
    with suppress(StoreError):  # The usual choices will do.
        return store.read("setups", game, dict[str, str]) or {}
    return {}


def known_names(store: Store) -> list[str]:
    """The latest to have played come first."""
    with suppress(StoreError):
        return store.read("players", "names", list[str]) or []
    return []


def remember_setup(
    store: Store, game: str, chosen: Mapping[str, str], names: Iterable[str]
) -> None:
    with store.transaction():
        store.write("setups", game, dict(chosen))
        store.write(
            "players", "names", [*dict.fromkeys((*names, *known_names(store)))][:MOST_NAMES]
        )
