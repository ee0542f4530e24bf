"""Opening the kiosk's records. Whatever is damaged, it starts, stays locked and tells the staff."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from companion.common.decoding import decoded
from companion.common.errors import StoreError
from companion.common.words import _
from companion.kiosk.settings import KioskSettings, load_venue, save_venue
from companion.kiosk.staff_pin import LOST_PIN
from companion.saves.recovery.contents import contents_of
from companion.saves.recovery.snapshots import snapshots_of
from companion.saves.store import KIOSK_FILE, Store, open_in

_NEEDED_TO_START: dict[tuple[str, str], type[Any]] = {
    ("settings", "kiosk"): KioskSettings,
    ("settings", "venue"): str,
    ("staff", "pin"): str,
    ("staff", "misses"): int,
    ("staff", "notice"): str,
}
_LONGEST_NOTICE = 2000


def open_records(folder: Path) -> Store:
    """The file is small, so all of it is checked at every start."""
    store = open_in(folder, KIOSK_FILE)
    if store.disk_fault:
        return store
    store.check()
    unreadable = [key for key, kind in _NEEDED_TO_START.items() if not _mend(store, key, kind)]
    if notice := store.damage_notice():
        tell_staff(store, notice)
    if unreadable:
        tell_staff(store, _("A setting of the kiosk was damaged. Please look over them all."))
    if unreadable or any(folder.glob("kiosk.damaged-*.db")):
        _lock_if_the_pin_is_gone(store)
    store.take_snapshot()
    return store


def tell_staff(store: Store, text: str) -> None:
    """They see it when they next give their PIN."""
    with suppress(StoreError):
        told = staff_notice(store)
        if text not in told:
            store.write("staff", "notice", f"{told}\n{text}".strip()[-_LONGEST_NOTICE:])


def staff_notice(store: Store) -> str:
    return store.read_text("staff", "notice") or ""


def clear_staff_notice(store: Store) -> None:
    with suppress(StoreError):
        store.forget("staff", "notice")


def _mend(store: Store, key: tuple[str, str], kind: type[Any]) -> bool:
    """True if it was sound. If not, it comes from the newest snapshot that has it, or goes."""
    with suppress(StoreError):
        store.read(*key, kind)
        return True
    for snapshot in snapshots_of(store.path) if store.path else ():
        with suppress(StoreError, KeyError, OSError):
            store.write(*key, decoded(contents_of(snapshot).records[key], kind))
            return False
    store.forget(*key)
    return False


def _lock_if_the_pin_is_gone(store: Store) -> None:
    """Else whoever is at the screen could choose one. Only the reset file then opens it."""
    has_pin, was_reset = (store.read_text("staff", name) for name in ("pin", "reset"))
    if load_venue(store) != "home" and not has_pin and not was_reset:
        with store.transaction():
            save_venue(store, "store")
            store.write("staff", "pin", LOST_PIN)
