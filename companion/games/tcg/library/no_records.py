"""Records that hold nothing and keep nothing, for a game that is never saved."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TypeVar

from companion.engine.records import SetUp

T = TypeVar("T")


class NoRecords:
    def read(self, shelf: str, name: str, kind: type[T]) -> T | None:
        return None

    def read_text(self, shelf: str, name: str) -> str | None:
        return None

    def read_all(self, shelf: str, kind: type[T]) -> dict[str, T]:
        return {}

    def names(self, shelf: str) -> list[str]:
        return []

    def write(self, shelf: str, name: str, value: object) -> None:
        pass

    def forget(self, shelf: str, name: str) -> None:
        pass

    def edition(self, shelf: str) -> object:
        return None

    def transaction(self) -> AbstractContextManager[None]:
        return nullcontext()

    def set_ups(self, *, in_play_only: bool = False) -> list[SetUp]:
        return []

    def folder(self, name: str) -> Path:
        raise LookupError(name)
