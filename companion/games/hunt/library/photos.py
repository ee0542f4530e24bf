"""The photos of boards. Each is a file named after its content, which backups take along."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from companion.common.errors import Refusal, StoreError
from companion.common.files import read_bytes, replace_file
from companion.common.photos import MAX_PHOTO_BYTES, too_large
from companion.engine.records import Records
from companion.games.hunt.boards import photos
from companion.games.hunt.boards.shelf import SHELF, TEXT
from companion.games.hunt.library.drafts import DRAFTS

_SETTINGS = "board-settings"
_PREFERS_DRAWN = "drawn"


def read_photo_file(path: Path) -> bytes:
    with suppress(OSError):  # Reading it names the cause.
        if path.stat().st_size > MAX_PHOTO_BYTES:
            raise too_large()
    return read_bytes(path, MAX_PHOTO_BYTES)


def photo_name(jpeg: bytes) -> str:
    return f"{sha256(jpeg).hexdigest()[:16]}.jpg"


def keep_photo(records: Records, jpeg: bytes) -> str:
    replace_file(_folder(records) / (name := photo_name(jpeg)), jpeg)
    return name


def photo(records: Records, name: str) -> bytes | None:
    """None if it is gone or damaged. The same name gives the same object."""
    try:
        path = _folder(records) / name
        return _read(path, path.stat().st_mtime_ns) if name else None
    except (OSError, Refusal):
        return None


def forget_photos(records: Records, names: Iterable[str]) -> None:
    """But for those that a board or a saved game still shows."""
    if not (unwanted := set(filter(None, names))):
        return
    # What a damaged record shows is unknown, so then they all stay.
    with suppress(StoreError), records.transaction():
        texts = [set_up.options.get(TEXT, "") for set_up in records.set_ups()]
        for shelf in (SHELF, DRAFTS):
            texts += map(str, records.read_all(shelf, object).values())
        for name in unwanted:
            if not any(name in text for text in texts):
                with suppress(OSError):
                    (_folder(records) / name).unlink()


def prefers_drawn(records: Records) -> bool:
    return bool(records.read(_SETTINGS, _PREFERS_DRAWN, bool))


def prefer_drawn(records: Records, is_drawn: bool) -> None:
    records.write(_SETTINGS, _PREFERS_DRAWN, is_drawn)


def _folder(records: Records) -> Path:
    return records.folder("boards") / "photos"


@lru_cache(maxsize=4)
def _read(path: Path, changed_at: int) -> bytes | None:
    jpeg = read_bytes(path, MAX_PHOTO_BYTES)
    return jpeg if photos.is_showable(jpeg) else None
