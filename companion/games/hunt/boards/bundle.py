"""One file that carries a board to another owner: a zip of its board file and its photos."""

import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import PurePosixPath

from companion.common.errors import Refusal
from companion.common.photos import MAX_PHOTO_BYTES, too_large
from companion.common.words import N_
from companion.common.zips import check_packing, files_in_zip
from companion.games.hunt.boards import reader

MAX_BYTES = 110_000_000
MAX_FILES = 100
_BOARD_FILE = "board.toml"
_DAMAGED = N_("This zip is damaged, locked or cut short. Send or copy it again.")


def packed(text: str, pictures: Mapping[str, bytes]) -> bytes:
    """Its files carry no date of their own: a Pi's clock may be at 1970, before any zip's."""
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(_BOARD_FILE), text, zipfile.ZIP_DEFLATED)
        for name, jpeg in pictures.items():
            archive.writestr(zipfile.ZipInfo(name), jpeg)
    return file.getvalue()


class Bundle:
    """Nothing is unpacked to the disk, and only what the board file names is read."""

    def __init__(self, data: bytes) -> None:
        try:
            self._archive = zipfile.ZipFile(BytesIO(data))
        except Exception:  # Which one depends on where it is damaged.
            raise Refusal(_DAMAGED) from None
        self._members = files_in_zip(self._archive)
        boards = [path for path in self._members if path.suffix.lower() == ".toml"]
        if len(boards) != 1 or len(self._members) > MAX_FILES:
            sentence = N_("A board’s zip holds one .toml file, and at most {limit} files in all.")
            raise Refusal(sentence, limit=MAX_FILES)
        self._folder = boards[0].parent
        self.board_file = self._read(boards[0], reader.MAX_BYTES, Refusal(reader.TOO_LARGE))

    def photo(self, name: str) -> bytes | None:
        if (path := self._folder / name) not in self._members:
            return None
        return self._read(path, MAX_PHOTO_BYTES, too_large())

    def _read(self, path: PurePosixPath, limit: int, too_large: Refusal) -> bytes:
        member = self._members[path]
        check_packing(member)
        try:
            with self._archive.open(member) as file:
                data = file.read(limit + 1)
        except Exception:  # Which one depends on where it is damaged.
            raise Refusal(_DAMAGED) from None
        if len(data) > limit:
            raise too_large
        return data
