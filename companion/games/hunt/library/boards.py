"""The owner's boards of Hunt for the Ring."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from msgspec.structs import replace

from companion.common.errors import FileFaults, Refusal
from companion.common.files import decode_text, read_bytes, read_text
from companion.engine.memory import memory_of
from companion.games.hunt.boards import bundle, photos, shelf
from companion.games.hunt.boards.draft import Draft
from companion.games.hunt.boards.draft_file import quoted
from companion.games.hunt.boards.export import export_remembered
from companion.games.hunt.boards.map_reader import read_name
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.reader import MAX_BYTES, parse_board, read_board
from companion.games.hunt.boards.shelf import ALIASES, NONE, PRACTICE, SHELF, folded
from companion.games.hunt.library.drafts import DRAFTS, publish, release_corrections
from companion.games.hunt.library.photos import forget_photos, keep_photo, photo, read_photo_file
from companion.games.hunt.remembered import read_remembered
from companion.saves.store import Store

REMEMBERED = "remembered"
"""Stands for what games with no map have taught."""
LONGEST_NAME = 40
_NAME_LINE = re.compile(r"(?im)^[ \t]*name[ \t]*=[^{\n]*$")


class BoardFile(NamedTuple):
    text: str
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
    return _checked(decode_text(opened.board_file), opened.photo, path)


def _checked(text: str, find_photo: Callable[[str], bytes | None], path: object) -> BoardFile:
    text = normalize("NFC", text)
    board = read_board(text)
    if isinstance(board, list):
        raise FileFaults(path, board)
    found = {}
    for name in {chart.photo for chart in board.maps if chart.photo}:
        try:
            if (data := find_photo(name)) is not None:
                found[name] = photos.as_jpeg(photos.read_photo(data))
        except Refusal as refusal:
            raise FileFaults(path, [f"{name}: {refusal}"]) from None
    return BoardFile(text, board, found)


def name_for(store: Store, path: Path) -> str:
    """After its file. A board whose name differs only in its letter case is the same one."""
    kept = " " if path.suffix.lower() == ".zip" else ""
    stem = normalize("NFC", path.stem)
    name = "".join(c if c.isalnum() or c in kept else "-" for c in stem)[:LONGEST_NAME]
    name = name.strip() or "board"
    name += "-copy" if _is_reserved(name) else ""
    return _namesake(store, name) or name


def import_board(store: Store, path: Path) -> str:
    """It replaces an earlier board of that name."""
    text, board, pictures = check_file(path)
    with store.transaction():
        name = name_for(store, path)
        old_photos = _photos_of(store, name)
        for given, jpeg in pictures.items():
            text = re.sub(rf"(?i)(photo\W+){re.escape(given)}", rf"\g<1>{keep_photo(jpeg)}", text)
        parse_board(text)
        store.write(SHELF, name, text)
        store.forget(DRAFTS, name)
        store.write(ALIASES, folded(name), name)
        if folded(board.name) and not (_is_reserved(board.name) or _namesake(store, board.name)):
            store.write(ALIASES, folded(board.name), name)
    forget_photos(store, old_photos)
    return name


def missing_photos(store: Store, name: str) -> list[str]:
    return sorted(given for given in _photos_of(store, name) if not photo(given))


def board_names(store: Store) -> list[str]:
    """Those that can be played on."""
    _catch_up(store)
    return store.names(SHELF)


def all_names(store: Store) -> list[str]:
    """With the drafts that have no location yet."""
    return sorted({*board_names(store), *store.names(DRAFTS)}, key=str.casefold)


def free_name(store: Store, wanted: str) -> str:
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if not _namesake(store, name))


def shown_name(store: Store, name: str) -> str:
    """From any name by which a board is found."""
    if name in store.names(SHELF):
        return name
    if folded(name) == REMEMBERED:
        return REMEMBERED
    return _namesake(store, name) or shelf.kept_as(name, store.read_text)


def _own_board(store: Store, name: str) -> str:
    """By its present name alone, so that an old one cannot delete it."""
    if not (kept := _namesake(store, name)):
        raise Refusal(shelf.NOT_YOURS, name=name)
    return kept


def export_board(store: Store, name: str) -> str:
    _catch_up(store)
    if (name := shown_name(store, name)) == REMEMBERED:
        return export_remembered(read_remembered(memory_of(store, "hunt")))
    if name in store.names(DRAFTS) and name not in store.names(SHELF):
        raise Refusal(shelf.NOTHING_PLACED, name=name)
    return shelf.board_text(name, store.read_text)


def export_bundle(store: Store, name: str) -> bytes:
    text = export_board(store, name)
    named = ((chart.photo, photo(chart.photo)) for chart in parse_board(text).maps)
    return bundle.packed(text, {given: jpeg for given, jpeg in named if jpeg})


def rename_board(store: Store, name: str, new: str) -> None:
    """Its old name still finds it, for the sake of its saved games."""
    new = read_name(" ".join(new.split()))
    if not folded(new) or len(new) > LONGEST_NAME:
        raise Refusal(shelf.NAME_NEEDED, limit=LONGEST_NAME)
    with store.transaction():
        _catch_up(store)
        name = _own_board(store, name)
        if _is_reserved(new) or _namesake(store, new) not in (None, name):
            raise Refusal(shelf.NAME_TAKEN, name=new)
        text, draft = store.read_text(SHELF, name), store.read(DRAFTS, name, Draft)
        aliases = _remove(store, name)
        if text:
            store.write(SHELF, new, _with_name(text, new))
        if draft:
            store.write(DRAFTS, new, replace(draft, name=new))
        for alias in (*aliases, folded(name), folded(new)):
            store.write(ALIASES, alias, new)


def delete_board(store: Store, name: str) -> None:
    with store.transaction():
        name = _own_board(store, name)
        old_photos = _photos_of(store, name)
        _remove(store, name)
    forget_photos(store, old_photos)


def _catch_up(store: Store) -> None:
    release_corrections(store)
    publish(store)


def _remove(store: Store, name: str) -> list[str]:
    """Returns the aliases that it had."""
    aliases = [alias for alias, kept in store.read_all(ALIASES, str).items() if kept == name]
    for alias in (*aliases, folded(name)):
        store.forget(ALIASES, alias)
    store.forget(SHELF, name)
    store.forget(DRAFTS, name)
    return aliases


def _is_reserved(name: str) -> bool:
    return folded(name) in (NONE, PRACTICE, REMEMBERED, *shelf.practice_names())


def _namesake(store: Store, name: str) -> str | None:
    names = (*store.names(SHELF), *store.names(DRAFTS))
    same = (other for other in names if folded(other) == folded(name) != "")
    return name if name in names else next(same, None)


def _photos_of(store: Store, name: str) -> set[str]:
    if draft := store.read(DRAFTS, name, Draft):
        return {sheet.photo for sheet in draft.sheets if sheet.photo}
    with suppress(Refusal):
        return {m.photo for m in parse_board(store.read_text(SHELF, name) or "").maps if m.photo}
    return set()


def _with_name(text: str, name: str) -> str:
    """The rest of a typed file, comments and all, stays as it is."""
    line = f"name = {quoted(name)}"
    for renamed in (f"{line}\n{text}", _NAME_LINE.sub(lambda _found: line, text, count=1)):
        board = read_board(renamed)
        if isinstance(board, Board) and board.name == name:
            return renamed
    return text
