"""What the settings screen keeps."""

import locale
import os

from companion.engine.game import Frozen
from companion.saves.store import Store

LOUDEST = 4


class Settings(Frozen, frozen=True):
    language: str = "en"
    curtain_seconds: int = 30
    virtual_table: bool = False
    volume: int = 3
    motion: bool = True
    shows_lamps: bool = False
    explains_rules: bool = True
    speaks: bool = False

    @property
    def loudness(self) -> float:
        """From 0 to 1."""
        return (self.volume / LOUDEST) ** 2


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "fr" if chosen.lower().startswith("fr") else "en"


def load_settings(store: Store) -> Settings:
    return store.read("settings", "app", Settings) or Settings(language=system_language())


def save_settings(store: Store, settings: Settings) -> None:
    store.write("settings", "app", settings)
