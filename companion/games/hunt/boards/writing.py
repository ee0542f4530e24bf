"""Writing TOML, and changing a typed board file without losing its comments."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from companion.games.hunt.boards.source import as_typed, plain_key

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_HEADED_DEPTH = 2
"""Deeper tables stand on one line each."""


def toml_text(tables: Mapping[str, object], comment: str = "") -> str:
    """Not by tomlkit, whose time grows with the square of a table's length."""
    lines = [f"# {comment}"] if comment else []
    return "\n".join([*lines, *_lines(tables, ()), ""]).lstrip("\n")


def one_a_line(rows: Iterable[str]) -> str:
    """For rows with no quote or backslash in them."""
    return "\n".join(["", *rows, ""])


def _lines(table: Mapping[str, object], path: tuple[str, ...]) -> Iterator[str]:
    """The table must list its own values before the tables in it."""
    for key, value in table.items():
        if isinstance(value, dict) and len(path) < _HEADED_DEPTH:
            yield f"\n[{'.'.join((*path, key))}]"
            yield from _lines(value, (*path, key))
        else:
            yield _pair(key, value)


def _pair(key: str, value: object) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else _value(key)} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(_pair(*field) for field in value.items()) + "}"
    if isinstance(value, str) and value.startswith("\n"):
        return f'"""{value}"""'
    return json.dumps(value, ensure_ascii=False)


def with_name(text: str, name: str) -> str:
    import tomlkit

    document = tomlkit.parse(as_typed(text))
    document[_as_typed("name", document)] = name
    return document.as_string()


def with_photo(text: str, part: int, photo: str) -> str:
    """For a Part that names one already."""
    import tomlkit

    document: Any = tomlkit.parse(as_typed(text))
    table = document[_as_typed(f"part{part}", document)]
    table[_as_typed("photo", table)] = photo
    return str(document.as_string())


def _as_typed(key: str, table: Iterable[str]) -> str:
    return next((typed for typed in table if plain_key(typed) == key), key)
