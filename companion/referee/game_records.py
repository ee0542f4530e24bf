"""The part of the store that one game's screens and commands may reach."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar

from companion.common.errors import Problem
from companion.engine.catalogue import MANIFESTS, find_game
from companion.engine.memory import SHELF as MEMORY
from companion.engine.options import public_options
from companion.engine.records import SetUp
from companion.saves.entries import Header, public_choices
from companion.saves.exposures import identity_of
from companion.saves.store import FILE_FOLDERS, Store, data_folder

T = TypeVar("T")


class OutOfReach(LookupError):
    """A fault in a game's code, and none of a player's."""


def set_up_of(game_id: int, header: Header, *, is_put_away: bool) -> SetUp:
    options = public_options(find_game(header.game).options, header.options)
    choices = public_choices(header.choices)
    return SetUp(game_id, identity_of(header), options, choices, header.finished, is_put_away)


class GameRecords:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game = store, game
        self._shelves = MANIFESTS[game].shelves if game else ()

    def read(self, shelf: str, name: str, kind: type[T]) -> T | None:
        return self._store.read(self._own(shelf, name), name, kind)

    def read_text(self, shelf: str, name: str) -> str | None:
        return self.read(shelf, name, str)

    def read_all(self, shelf: str, kind: type[T]) -> dict[str, T]:
        return self._store.read_all(self._own(shelf), kind)

    def names(self, shelf: str) -> list[str]:
        return self._store.names(self._own(shelf))

    def write(self, shelf: str, name: str, value: object) -> None:
        self._store.write(self._own(shelf, name), name, value)

    def forget(self, shelf: str, name: str) -> None:
        self._store.forget(self._own(shelf, name), name)

    def edition(self, shelf: str) -> object:
        return self._store.edition(self._own(shelf, self._game))

    def transaction(self) -> AbstractContextManager[None]:
        return self._store.transaction()

    def set_ups(self, *, in_play_only: bool = False) -> list[SetUp]:
        found = []
        for game_id, is_put_away in self._store.games_of(self._game).items():
            if not (in_play_only and is_put_away):
                with suppress(Problem):  # A damaged game cannot be played.
                    header = self._store.header(game_id)
                    found.append(set_up_of(game_id, header, is_put_away=is_put_away))
        return found

    def folder(self, name: str) -> Path:
        if name not in FILE_FOLDERS:
            raise OutOfReach(name)
        return data_folder() / name

    def _own(self, shelf: str, name: str | None = None) -> str:
        if shelf not in self._shelves and (shelf, name) != (MEMORY, self._game):
            raise OutOfReach(shelf)
        return shelf
