"""The store's own pictures: its logo, and a photo of each box."""

from contextlib import suppress

from companion.common.errors import StoreError
from companion.common.photos import as_jpeg, read_photo
from companion.engine.game import Frozen
from companion.saves.store import Store

LOGO = "logo"
"""The others are named after their games."""
_SHELF = "pictures"
_LONGEST_SIDE = 720


class StorePicture(Frozen, frozen=True):
    jpeg: bytes
    width: int
    height: int


def load_pictures(store: Store) -> dict[str, StorePicture]:
    with suppress(StoreError):  # The drawings stand in.
        return store.read_all(_SHELF, StorePicture)
    return {}


def keep_picture(store: Store, name: str, data: bytes | None) -> None:
    """None removes it."""
    if data is None:
        store.forget(_SHELF, name)
        return
    picture = read_photo(data)
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    store.write(_SHELF, name, StorePicture(as_jpeg(picture), *picture.size))
