"""What finished games have taught, for later ones to start from."""

from typing import Any

from companion.engine.game import Memory
from companion.saves.store import Store


def memory_of(store: Store, game: str) -> Memory:
    return store.read("memory", game, dict[str, Any]) or {}


def keep_memory(store: Store, game: str, memory: Memory) -> None:
    store.write("memory", game, memory)
