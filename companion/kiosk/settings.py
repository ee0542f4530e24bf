"""What staff choose."""

from typing import Literal

from msgspec import field

from companion.devices.orientation import TouchTurn
from companion.engine.game import Frozen
from companion.saves.store import Store

VenueKind = Literal["home", "store"]


class Shelf(Frozen, frozen=True):
    """What the store says of one game, on its end card."""

    price: str = ""
    place: str = ""
    link: str = ""
    is_sold_out: bool = False


class KioskSettings(Frozen, frozen=True):
    hidden_games: tuple[str, ...] = ()
    language: str = "en"
    store_name: str = ""
    message: str = ""
    link: str = ""
    """For a game that has none of its own."""
    link_caption: str = ""
    shelves: dict[str, Shelf] = field(default_factory=dict)
    idle_seconds: int = 60
    game_idle_minutes: int = 30
    quiet_from: int = 0
    quiet_until: int = 0
    """The same hour twice means never."""
    allows_phones: bool = False
    rotation: int | None = None
    touch: TouchTurn = TouchTurn()
    """These two are read only until the computer has a record of its own for them."""

    def is_quiet(self, hour: int) -> bool:
        return (hour - self.quiet_from) % 24 < (self.quiet_until - self.quiet_from) % 24


def load_kiosk_settings(store: Store, language: str) -> KioskSettings:
    return store.read("settings", "kiosk", KioskSettings) or KioskSettings(language=language)


def save_kiosk_settings(store: Store, settings: KioskSettings) -> None:
    store.write("settings", "kiosk", settings)


def load_venue(store: Store) -> VenueKind | None:
    """None until the first start has asked. A kiosk that has a PIN is in a store."""
    if store.read_text("settings", "venue") == "home":
        return "home"
    has_answer = store.read_text("settings", "venue") or store.read_text("staff", "pin")
    return "store" if has_answer else None


def save_venue(store: Store, venue: VenueKind) -> None:
    store.write("settings", "venue", venue)
