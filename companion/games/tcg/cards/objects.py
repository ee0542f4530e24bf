"""JSON and Hjson. The fields of each object say whether it is a card, a deck or a line of one."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.tcg.cards.card import MAX_TEXT, card_id, tidy
from companion.games.tcg.cards.card_fields import (
    NUMBERS,
    fields_of,
    is_known_type,
    is_untracked_type,
    plain_text,
    squeezed,
)
from companion.games.tcg.cards.cells import deck_line, line_id, unpacked, without_reprints
from companion.games.tcg.cards.rows import BadRow, Row, Skipped, within_the_limit

_HJSON_START = re.compile(r"""\{|["']?\w+["']?\s*:\s*\{""")
_COMMENT_OR_SPACE = re.compile(r"\s+|(?:#|//)[^\n]*|/\*.*?\*/", re.DOTALL)
_OBJECT_KEY = re.compile(r"""(?<![^\s{,])["']?([^\s{}\[\],:"']{1,80})["']?\s*:\s*\{""")
_COMMENTED_LINES = re.compile(
    r"^[ \t]*(?:(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL | re.MULTILINE
)
_BARE_KEYWORD = re.compile(r"\b(damage|defender|ambush)(?=\s*(?:,|$))", re.IGNORECASE)
_GRANT_KEYS = {"type", "filter", "keyword", "amount"}
_HJSON_DEFAULTS = {"twilight": "0", "strength": "0", "site": "0"}
_LISTS = ("keywords", "classes", "phases")
_MOST_SEARCHES = 101
"""Each reads the whole text, and no more problems than that are listed."""
_meanings = lru_cache(maxsize=256)(fields_of)
Pairs = tuple[tuple[str, object], ...]


def is_hjson(text: str) -> bool:
    start = _start_of(text)
    is_a_list = text.startswith("[", start) and text.startswith("{", _start_of(text, start + 1))
    return is_a_list or bool(_HJSON_START.match(text, start))


def decks_in(text: str) -> dict[str, str]:
    """Each deck as a list, by its name if it has one. Boosters and choices are no decks."""
    parsed = _parsed(text)
    is_named = isinstance(parsed, tuple)
    holders = [parsed] if is_named else _objects(parsed)
    decks = {} if is_named else {"": _deck_lines(parsed)}
    for holder in map(_named, holders):
        if "items" in holder and str(holder.get("type")).lower() != "pack":
            continue
        name = tidy(_as_text(holder.get("name") or holder.get("title")))[:MAX_TEXT]
        lists = [value for key, value in holder.items() if key == "items" or _objects(value)]
        if lines := [line for listed in lists for line in _deck_lines(listed)]:
            decks[name] = lines
    return {name: "\n".join(lines) for name, lines in decks.items() if lines}


def _deck_lines(listed: object) -> list[str]:
    lines = []
    for entry in _each(listed):
        if isinstance(entry, str) and card_id(entry.partition("x")[2]):
            lines.append(entry)
        elif isinstance(entry, tuple) and not any(isinstance(v, list) for _key, v in entry):
            fields = _fields(entry)
            if "count" in fields or line_id(fields, ()):
                lines.append(deck_line(fields, ()))
    return lines


def _parsed(text: str) -> object:
    """Objects are pairs rather than dicts, so that an id given twice is noticed."""
    import hjson

    with suppress(ValueError, RecursionError):
        return json.loads(text, object_pairs_hook=tuple)  # Far quicker, where it will do.
    try:
        return hjson.loads(f"\n{text}\n", object_pairs_hook=tuple, strict=False)
    except hjson.HjsonDecodeError as error:
        line = min(max(1, error.lineno - 1), text.count("\n") + 1)
        return BadRow(line, _("This is not valid Hjson ({cause}).", cause=error.msg))
    except (IndexError, OverflowError, RecursionError, ValueError):
        raise Refusal(N_("This is not valid Hjson: it is cut short or damaged.")) from None


def _objects(value: object) -> list[Pairs]:
    return [entry for entry in value if isinstance(entry, tuple)] if isinstance(value, list) else []


def _start_of(text: str, start: int = 0) -> int:
    while skipped := _COMMENT_OR_SPACE.match(text, start):
        start = skipped.end()
    return start


def hjson_rows(text: str) -> Iterator[Row]:
    """Cards stand in a list, in an object's lists, or each under its id."""
    parsed = _parsed(text)
    if isinstance(parsed, BadRow):
        return iter([parsed])
    entries = within_the_limit(parsed if isinstance(parsed, tuple) else ())
    is_keyed = any(
        isinstance(value, tuple) and "title" in _fields(value) for _key, value in entries
    )
    listed = _objects(parsed) or [card for _key, value in entries for card in _objects(value)]
    rows = (
        _listed_rows(text, within_the_limit(listed))
        if listed and not is_keyed
        else _keyed_rows(text, entries)
    )
    return without_reprints(list(rows))


def _listed_rows(text: str, entries: list[Pairs]) -> Iterator[Row]:
    if all(NUMBERS.isdisjoint(_fields(entry)) for entry in entries):
        return
    line, position = 1, 0
    for entry in filter(None, entries):
        # The parser gives no positions, so each object is looked for by its first key.
        if (found := text.find(entry[0][0], position + 1)) > 0:
            line, position = line + text.count("\n", position, found), found
        yield _hjson_row(line, "", entry)


def _keyed_rows(text: str, entries: list[tuple[str, object]]) -> Iterator[Row]:
    lines, line, searches = _lines_of_keys(text, {key for key, _entry in entries}), 1, 0
    for key, entry in entries:
        if lines[key]:
            line = lines[key].pop()
        elif (searches := searches + 1) <= _MOST_SEARCHES:
            line = _line_of(key, text, line)
        if isinstance(entry, tuple):
            yield _hjson_row(line, key, entry)
        else:
            yield BadRow(line, _("“{key}” is not a card.", key=tidy(key)[:MAX_TEXT]))


def _lines_of_keys(text: str, keys: set[str]) -> dict[str, list[int]]:
    """The library gives no positions, so those that open an object are looked up. Last first."""
    lines: dict[str, list[int]] = defaultdict(list)
    line, position = 1, 0
    text = _COMMENTED_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    for found in _OBJECT_KEY.finditer(text):
        line += text.count("\n", position, found.start())
        position = found.start()
        if found[1] in keys:
            lines[found[1]].append(line)
    return {key: lines[key][::-1] for key in keys}


def _line_of(key: str, text: str, otherwise: int) -> int:
    found = re.search(rf"""(?m)^[ \t]*["']?{re.escape(key[:80])}["']?[ \t]*:""", text)
    return text.count("\n", 0, found.start()) + 1 if found else otherwise


def _hjson_row(line: int, key: str, entry: Pairs) -> Row:
    """GEMP checks its own cards, so an unknown type in its files is skipped, not refused."""
    fields = _hjson_fields(key, entry)
    kind = fields.get("type", "")
    is_from_gemp = any(squeezed(name) == "cardinfo" for name, _value in entry)
    if is_untracked_type(kind) or (kind and is_from_gemp and not is_known_type(kind)):
        return Skipped(fields.get("title", key))
    return line, fields


def _fields(entry: Pairs) -> dict[str, str]:
    fields: dict[str, str] = {}
    for (name, value), meaning in zip(entry, _meanings(tuple(n for n, _v in entry)), strict=True):
        field = "classes" if name.lower() == "possession" else meaning
        if squeezed(name) == "cardinfo" and isinstance(value, tuple):
            fields["id"] = _as_text({squeezed(k): v for k, v in value}.get("collinfo"))
        elif field and (text := _as_text(value)):
            adds = field in _LISTS and field in fields
            fields[field] = f"{fields[field]}, {text}" if adds else text
    return fields


def _hjson_fields(key: str, entry: Pairs) -> dict[str, str]:
    """Under an id, a number that is left out is 0. A keyword's is 1."""
    fields, named = _fields(entry), _named(entry)
    if named.keys().isdisjoint(("effects", "cardinfo")):
        fields = unpacked(fields)  # With no script to say what the card does, its text must.
    keywords = ", ".join((fields.get("keywords", ""), *_granted(named.get("effects"))))
    fields["keywords"] = _BARE_KEYWORD.sub(r"\1 1", keywords)
    fields["text"] = plain_text(fields.get("text", ""))
    return (
        _HJSON_DEFAULTS | fields | {"id": card_id(key) or fields.get("id") or key}
        if key
        else fields
    )


def _granted(effects: object) -> Iterator[str]:
    """The keywords that a card gives its bearer. Only a grant with no condition is certain."""
    for effect in map(_named, _each(effects)):
        for modifier in map(_named, _each(effect.get("modifier"))):
            kinds = [
                squeezed(_as_text(part)) for part in (modifier.get("type"), modifier.get("filter"))
            ]
            amount = modifier.get("amount", "")
            is_plain = effect.keys() == {"type", "modifier"} and modifier.keys() <= _GRANT_KEYS
            if is_plain and kinds == ["addkeyword", "bearer"] and isinstance(amount, int | str):
                yield f"{_as_text(modifier.get('keyword'))} {amount}"


def _each(value: object) -> list[object]:
    """GEMP takes one value wherever it takes a list."""
    return value if isinstance(value, list) else [value]


def _named(value: object) -> dict[str, object]:
    return {name.lower(): inner for name, inner in value} if isinstance(value, tuple) else {}


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(str(item) for item in value if isinstance(item, str | int | float))
    return "" if value is None or isinstance(value, tuple) else str(value)
