"""What staff choose."""

from companion.core.game import Frozen
from companion.core.store import Store
from companion.core.touch import TouchTurn

FILE_NAME = "kiosk.db"
"""Apart from the saves: if those are damaged and set aside, the staff PIN must still hold."""


class KioskSettings(Frozen, frozen=True):
    hidden_games: tuple[str, ...] = ()
    language: str = "en"
    store_name: str = ""
    message: str = ""
    link: str = ""
    idle_seconds: int = 60
    game_idle_minutes: int = 30
    quiet_from: int = 0
    quiet_until: int = 0
    """The same hour twice means never."""
    rotation: int | None = None
    """None turns an upright display on its side."""
    touch: TouchTurn = TouchTurn()

    def is_quiet(self, hour: int) -> bool:
        return (hour - self.quiet_from) % 24 < (self.quiet_until - self.quiet_from) % 24


def load_kiosk_settings(store: Store, language: str) -> KioskSettings:
    return store.read("settings", "kiosk", KioskSettings) or KioskSettings(language=language)


def save_kiosk_settings(store: Store, settings: KioskSettings) -> None:
    store.write("settings", "kiosk", settings)
