"""Small records, kept by shelf and name beside the saved games."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class SetUp(NamedTuple):
    """What everyone at the table knew of a saved game before its first move."""

    id: int
    identity: str
    """Its copies have the same, whatever their number."""
    options: Mapping[str, str]
    choices: Mapping[str, str]
    is_finished: bool
    is_put_away: bool
    """Its ending can no longer be undone."""


class Shelves(Protocol):
    def read(self, shelf: str, name: str, kind: type[T]) -> T | None: ...

    def read_text(self, shelf: str, name: str) -> str | None: ...

    def read_all(self, shelf: str, kind: type[T]) -> dict[str, T]: ...

    def names(self, shelf: str) -> list[str]: ...

    def write(self, shelf: str, name: str, value: object) -> None: ...

    def forget(self, shelf: str, name: str) -> None: ...

    def edition(self, shelf: str) -> object:
        """It differs from the last whenever the shelf may have changed, by any process."""

    def transaction(self) -> AbstractContextManager[None]:
        """No other screen or process writes between what is read inside it and what is written."""


class Records(Shelves, Protocol):
    """One game's own: the shelves that its manifest names, and its memory."""

    def set_ups(self, *, in_play_only: bool = False) -> list[SetUp]:
        """Of its saved games; or of those alone that are not put away."""

    def folder(self, name: str) -> Path:
        """`boards` or `pictures`, for files that backups take along."""
