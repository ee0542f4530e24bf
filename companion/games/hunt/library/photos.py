"""The photos of boards. Each is a file named after its content, which backups take along."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from companion.common.errors import Refusal
from companion.common.files import read_bytes, replace_file
from companion.games.hunt.boards import photos
from companion.saves.store import Store, data_folder

_PREFERENCE = ("board-settings", "drawn")


def read_photo_file(path: Path) -> bytes:
    with suppress(OSError):  # Reading it names the cause.
        if path.stat().st_size > photos.MAX_BYTES:
            raise photos.too_large()
    return read_bytes(path, photos.MAX_BYTES)


def keep_photo(jpeg: bytes) -> str:
    name = f"{sha256(jpeg).hexdigest()[:16]}.jpg"
    replace_file(_folder() / name, jpeg)
    return name


def photo(name: str) -> bytes | None:
    """None if it is gone or damaged. The same name gives the same object."""
    try:
        path = _folder() / name
        return _read(path, path.stat().st_mtime_ns) if name else None
    except (OSError, Refusal):
        return None


def forget_photos(store: Store, names: Iterable[str]) -> None:
    """But for those that a board or a saved game still shows."""
    sql = (
        "SELECT 1 FROM records WHERE instr(value, ?) "
        "UNION ALL SELECT 1 FROM options WHERE instr(options, ?) LIMIT 1"
    )
    for name in filter(None, names):
        with store.transaction(), suppress(OSError):
            if not store.query(sql, name, name):
                (_folder() / name).unlink()


def prefers_drawn(store: Store) -> bool:
    return bool(store.read(*_PREFERENCE, bool))


def prefer_drawn(store: Store, is_drawn: bool) -> None:
    store.write(*_PREFERENCE, is_drawn)


def _folder() -> Path:
    return data_folder() / "boards" / "photos"


@lru_cache(maxsize=4)
def _read(path: Path, changed_at: int) -> bytes | None:
    jpeg = read_bytes(path, photos.MAX_BYTES)
    return jpeg if photos.is_showable(jpeg) else None
