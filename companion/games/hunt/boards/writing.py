"""Writing TOML, and changing a typed board file without losing its comments."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from companion.games.hunt.boards.source import as_typed, plain_key

if TYPE_CHECKING:
    from tomlkit.items import InlineTable, String


def toml_text(tables: Mapping[str, object], comment: str = "") -> str:
    import tomlkit

    document = tomlkit.document()
    if comment:
        document.add(tomlkit.comment(comment))
    document.update(tables)
    return document.as_string()


def one_a_line(rows: Iterable[str]) -> "String":
    """For rows with no quote or backslash in them."""
    import tomlkit

    return tomlkit.string("\n".join(["", *rows, ""]), multiline=True, escape=False)


def on_one_line(fields: Mapping[str, object]) -> "InlineTable":
    import tomlkit

    table = tomlkit.inline_table()
    table.update(fields)
    return table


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
