"""What finished games have taught, for later ones to start from."""

from typing import Any

from companion.engine.game import Memory
from companion.engine.records import Shelves

SHELF = "memory"


def memory_of(shelves: Shelves, game: str) -> Memory:
    return shelves.read(SHELF, game, dict[str, Any]) or {}


def keep_memory(shelves: Shelves, game: str, memory: Memory) -> None:
    shelves.write(SHELF, game, memory)
