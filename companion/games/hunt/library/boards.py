"""The owner's boards of Hunt for the Ring."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from msgspec.structs import replace

from companion.common.errors import FileFaults, Refusal
from companion.common.files import decode_text, read_bytes, read_text
from companion.common.photos import as_jpeg, read_photo
from companion.common.words import N_
from companion.engine.memory import memory_of
from companion.engine.records import Records
from companion.games.hunt.boards import bundle
from companion.games.hunt.boards.draft import Draft
from companion.games.hunt.boards.export import export_remembered
from companion.games.hunt.boards.map_reader import read_name
from companion.games.hunt.boards.migration import migrated
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.reader import MAX_BYTES, parse_board, read_board
from companion.games.hunt.boards.shelf import (
    ALIASES,
    NAME_NEEDED,
    NAME_TAKEN,
    NONE,
    NOT_YOURS,
    NOTHING_PLACED,
    PRACTICE,
    SHELF,
    board_text,
    folded,
    kept_as,
    practice_names,
)
from companion.games.hunt.boards.writing import with_name, with_photo
from companion.games.hunt.library.corrections import release_corrections
from companion.games.hunt.library.drafts import DRAFTS, publish
from companion.games.hunt.library.photos import (
    forget_photos,
    keep_photo,
    photo,
    photo_name,
    read_photo_file,
)
from companion.games.hunt.remembered import read_remembered

REMEMBERED = "remembered"
"""Stands for what games with no map have taught."""
LONGEST_NAME = 40
_EDITED = N_("“{name}” has been changed in the app. Rename the file, or add --replace.")


class BoardFile(NamedTuple):
    text: str
    """As it is kept, with each photo's new name."""
    board: Board
    photos: dict[str, bytes]
    """Those that it names and that came with it, as they are kept."""


def check_file(path: Path) -> BoardFile:
    """A board file with its photos beside it, or a zip of them."""
    if path.suffix.lower() == ".zip":
        return read_bundle(read_bytes(path, bundle.MAX_BYTES), path)

    def beside(name: str) -> bytes | None:
        # A Mac keeps the accents of a name apart from their letters.
        alike = (file for file in path.parent.glob("*") if normalize("NFC", file.name) == name)
        found = next(filter(Path.is_file, chain([path.with_name(name)], alike)), None)
        return read_photo_file(found) if found else None

    return _checked(read_text(path, MAX_BYTES), beside, path)


def read_bundle(data: bytes, path: object) -> BoardFile:
    opened = bundle.Bundle(data)
    return _checked(migrated(decode_text(opened.board_file)), opened.photo, path)


def _checked(text: str, find_photo: Callable[[str], bytes | None], path: object) -> BoardFile:
    text = normalize("NFC", text)
    board = read_board(text)
    if isinstance(board, list):
        raise FileFaults(path, board)
    found = {}
    for name in {chart.photo for chart in board.maps if chart.photo}:
        try:
            if (data := find_photo(name)) is not None:
                found[name] = as_jpeg(read_photo(data))
        except Refusal as refusal:
            raise FileFaults(path, [f"{name}: {refusal}"]) from None
    for chart in board.maps:
        if jpeg := found.get(chart.photo):
            text = with_photo(text, chart.part, photo_name(jpeg))
    parse_board(text)
    return BoardFile(text, board, found)


def name_for(records: Records, path: Path) -> str:
    """After its file. A board whose name differs only in its letter case is the same one."""
    kept = " " if path.suffix.lower() == ".zip" else ""
    stem = normalize("NFC", path.stem)
    name = "".join(c if c.isalnum() or c in kept else "-" for c in stem)[:LONGEST_NAME]
    name = name.strip() or "board"
    name += "-copy" if _is_reserved(name) else ""
    return _namesake(records, name) or name


def import_board(records: Records, path: Path, *, spares_edits: bool = False) -> str:
    return keep_board(records, path, check_file(path), spares_edits=spares_edits)


def keep_board(records: Records, path: Path, file: BoardFile, *, spares_edits: bool = False) -> str:
    """It replaces an earlier board of that name. What the editor has changed is in no file."""
    text, board, pictures = file
    with records.transaction():
        name = name_for(records, path)
        if spares_edits and name in records.names(DRAFTS):
            raise Refusal(_EDITED, name=name)
        old_photos = _photos_of(records, name)
        for jpeg in pictures.values():
            keep_photo(records, jpeg)
        records.write(SHELF, name, text)
        records.forget(DRAFTS, name)
        records.write(ALIASES, folded(name), name)
        if folded(board.name) and not (_is_reserved(board.name) or _namesake(records, board.name)):
            records.write(ALIASES, folded(board.name), name)
    forget_photos(records, old_photos)
    return name


def missing_photos(records: Records, name: str) -> list[str]:
    return sorted(given for given in _photos_of(records, name) if not photo(records, given))


def board_names(records: Records) -> list[str]:
    """Those that can be played on."""
    _update_files(records)
    return records.names(SHELF)


def all_names(records: Records) -> list[str]:
    """With the drafts that have no location yet."""
    return sorted({*board_names(records), *records.names(DRAFTS)}, key=str.casefold)


def free_name(records: Records, wanted: str) -> str:
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if not _namesake(records, name))


def shown_name(records: Records, name: str) -> str:
    """From any name by which a board is found."""
    if name in records.names(SHELF):
        return name
    if folded(name) == REMEMBERED:
        return REMEMBERED
    return _namesake(records, name) or kept_as(name, records.read_text)


def _own_board(records: Records, name: str) -> str:
    """By its present name alone, so that an old one cannot delete it."""
    if not (kept := _namesake(records, name)):
        raise Refusal(NOT_YOURS, name=name)
    return kept


def export_board(records: Records, name: str) -> str:
    _update_files(records)
    if (name := shown_name(records, name)) == REMEMBERED:
        return export_remembered(read_remembered(memory_of(records, "hunt")))
    if name in records.names(DRAFTS) and name not in records.names(SHELF):
        raise Refusal(NOTHING_PLACED, name=name)
    return board_text(name, records.read_text)


def export_bundle(records: Records, name: str) -> bytes:
    text = export_board(records, name)
    named = ((chart.photo, photo(records, chart.photo)) for chart in parse_board(text).maps)
    return bundle.packed(text, {given: jpeg for given, jpeg in named if jpeg})


def rename_board(records: Records, name: str, new: str) -> None:
    """Its old name still finds it, for the sake of its saved games."""
    new = read_name(" ".join(new.split()))
    if not folded(new) or len(new) > LONGEST_NAME:
        raise Refusal(NAME_NEEDED, limit=LONGEST_NAME)
    with records.transaction():
        _update_files(records)
        name = _own_board(records, name)
        if _is_reserved(new) or _namesake(records, new) not in (None, name):
            raise Refusal(NAME_TAKEN, name=new)
        text, draft = records.read_text(SHELF, name), records.read(DRAFTS, name, Draft)
        aliases = _remove(records, name)
        if text:
            records.write(SHELF, new, with_name(migrated(text), new))
        if draft:
            records.write(DRAFTS, new, replace(draft, name=new))
        for alias in (*aliases, folded(name), folded(new)):
            records.write(ALIASES, alias, new)


def delete_board(records: Records, name: str) -> None:
    with records.transaction():
        name = _own_board(records, name)
        old_photos = _photos_of(records, name)
        _remove(records, name)
    forget_photos(records, old_photos)


def _update_files(records: Records) -> None:
    release_corrections(records)
    publish(records)


def _remove(records: Records, name: str) -> list[str]:
    """Returns the aliases that it had."""
    aliases = [alias for alias, kept in records.read_all(ALIASES, str).items() if kept == name]
    for alias in (*aliases, folded(name)):
        records.forget(ALIASES, alias)
    records.forget(SHELF, name)
    records.forget(DRAFTS, name)
    return aliases


def _is_reserved(name: str) -> bool:
    return folded(name) in (NONE, PRACTICE, REMEMBERED, *practice_names())


def _namesake(records: Records, name: str) -> str | None:
    names = (*records.names(SHELF), *records.names(DRAFTS))
    same = (other for other in names if folded(other) == folded(name) != "")
    return name if name in names else next(same, None)


def _photos_of(records: Records, name: str) -> set[str]:
    if draft := records.read(DRAFTS, name, Draft):
        return {sheet.photo for sheet in draft.sheets if sheet.photo}
    with suppress(Refusal):
        return {m.photo for m in parse_board(records.read_text(SHELF, name) or "").maps if m.photo}
    return set()
