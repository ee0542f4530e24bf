"""Changes to `config.toml` made on screen. The owner's comments and layout are kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit

from companion.common.files import replace_file
from companion.devices.config import (
    BUTTON_PINS,
    FILE_NAME,
    LIGHT_PINS,
    ReaderPort,
    StripPort,
    config_text,
    load_config,
    parse_config,
)


def add_reader(folder: Path, reader: ReaderPort) -> None:
    with _edited(folder) as document:
        readers = document.setdefault(_spelling(document, "readers"), tomlkit.aot())
        is_inline = isinstance(readers, tomlkit.items.Array)
        entry = tomlkit.inline_table() if is_inline else tomlkit.table()
        entry.update(kind=reader.kind, port=reader.port)
        readers.append(entry)


def remove_reader(folder: Path, reader: ReaderPort) -> None:
    index = load_config(folder).readers.index(reader)
    with _edited(folder) as document:
        readers = document[_spelling(document, "readers")]
        notes = _comments_in(readers[index])
        del readers[index]
        if not readers and not isinstance(readers, tomlkit.items.Array):
            del document[_spelling(document, "readers")]
        # To TOML they were the reader's, though the last ones are often about what follows it.
        for note in notes:
            document.add(tomlkit.comment(note))


def set_strip(folder: Path, strip: StripPort | None) -> None:
    with _edited(folder) as document:
        if not strip:
            document.pop(_spelling(document, "strip"), None)
            return
        table = document.setdefault(_spelling(document, "strip"), tomlkit.table())
        for key, value in strip._asdict().items():
            table[_spelling(table, key)] = value


def move_pin(folder: Path, section: str, name: str, pin: int | None) -> None:
    """None leaves the part out. A part that had the pin takes this one's old pin."""
    config = load_config(folder)
    wiring = {("lights", part): used for part, used in config.lights.items()}
    wiring |= {("buttons", part): used for part, used in config.buttons.items()}
    changes = {part: wiring.get((section, name)) for part, used in wiring.items() if used == pin}
    changes[section, name] = pin
    with _edited(folder) as document:
        for (heading, part), number in changes.items():
            table = document.setdefault(_spelling(document, heading), tomlkit.table())
            table[_spelling(table, part)] = False if number is None else number


def set_wired(folder: Path, section: str, *, is_wired: bool) -> None:
    """All the lights, or all the buttons: on their usual pins where those are free, or left out."""
    config = load_config(folder)
    taken = {*config.lights.values(), *config.buttons.values()}
    with _edited(folder) as document:
        table = document.setdefault(_spelling(document, section), tomlkit.table())
        for part, pin in (LIGHT_PINS if section == "lights" else BUTTON_PINS).items():
            table[_spelling(table, part)] = pin if is_wired and pin not in taken else False


@contextmanager
def _edited(folder: Path) -> Iterator[Any]:
    """A file that cannot be understood is left alone, and so is one that would become so."""
    path, text = folder / FILE_NAME, config_text(folder)
    parse_config(text, path)
    document = tomlkit.parse(text)
    yield document
    text = tomlkit.dumps(document)
    parse_config(text, path)
    replace_file(path, text.encode())


def _spelling(table: Any, key: str) -> str:
    return next((written for written in table if written.lower() == key), key)


def _comments_in(table: Any) -> list[str]:
    items = (item for _key, item in table.value.body) if hasattr(table.value, "body") else ()
    comments = (item for item in items if isinstance(item, tomlkit.items.Comment))
    return [comment.trivia.comment.lstrip("# ") for comment in comments]
