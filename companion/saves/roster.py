"""The names of those who have played here, in any game."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from companion.common.errors import Refusal, StoreError
from companion.common.words import N_
from companion.saves.store import Store

MOST_NAMES = 200
MOST_NAME_LETTERS = 20
NAME_KEY = "name-"
"""It begins each choice of a set-up that holds a name."""
_RECORD = ("players", "names")


def known_names(store: Store) -> list[str]:
    """The latest to have played come first."""
    with suppress(StoreError):
        return store.read(*_RECORD, list[str]) or []
    return []


def keep_names(store: Store, names: Iterable[str]) -> None:
    store.write(*_RECORD, [*dict.fromkeys(filter(None, names))][:MOST_NAMES])


def put_first(store: Store, names: Iterable[str]) -> None:
    with store.transaction():
        keep_names(store, (*names, *known_names(store)))


def as_known(typed: str, known: Iterable[str]) -> str:
    """A name that differs from a known one only by its case or its spaces is that one."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > MOST_NAME_LETTERS:
        raise Refusal(N_("A name has at most {most} letters."), most=MOST_NAME_LETTERS)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refusal(N_("The name holds a character that is not text."))
    return next((other for other in known if other.casefold() == name.casefold()), name)
