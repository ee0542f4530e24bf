"""GEMP's Hjson files: sets of cards, and products, which hold its starter decks."""

import re
from collections import defaultdict
from collections.abc import Iterator

from companion.common.errors import Refusal
from companion.common.words import N_, _
from companion.games.tcg.cards.card import MAX_TEXT, card_id, tidy
from companion.games.tcg.cards.card_fields import (
    FIELDS,
    is_known_type,
    is_untracked_type,
    plain_text,
    squeezed,
)
from companion.games.tcg.cards.rows import BadRow, Row, Skipped, within_the_limit

_HJSON_START = re.compile(r"""\{|["']?\w+["']?\s*:\s*\{""")
_COMMENT_OR_SPACE = re.compile(r"\s+|(?:#|//)[^\n]*|/\*.*?\*/", re.DOTALL)
_OBJECT_KEY = re.compile(r"""(?<![^\s{,])["']?([^\s{}\[\],:"']{1,80})["']?\s*:\s*\{""")
_COMMENTED_LINES = re.compile(
    r"^[ \t]*(?:(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL | re.MULTILINE
)
_BARE_KEYWORD = re.compile(r"\b(damage|defender|ambush)(?=\s*(?:,|$))", re.IGNORECASE)
_GRANT_KEYS = {"type", "filter", "keyword", "amount"}
_HJSON_FIELDS = FIELDS | {"possession": "classes"}
_HJSON_DEFAULTS = {"twilight": "0", "strength": "0", "site": "0"}
_LISTS = ("keywords", "classes", "phases")
_MOST_SEARCHES = 101
"""Each reads the whole text, and no more problems than that are listed."""
Pairs = tuple[tuple[str, object], ...]


def is_hjson(text: str) -> bool:
    return bool(_HJSON_START.match(text, _start_of(text)))


def is_products(text: str) -> bool:
    start = _start_of(text)
    return text.startswith("[", start) and text.startswith("{", _start_of(text, start + 1))


def packs_in(text: str) -> dict[str, str]:
    """Each fixed pack of cards, by name, as a deck list. Boosters and choices are no decks."""
    import hjson

    try:
        products = hjson.loads(text, object_pairs_hook=dict)
    except (hjson.HjsonDecodeError, IndexError, OverflowError, RecursionError, ValueError):
        raise Refusal(N_("This is not valid Hjson: it is cut short or damaged.")) from None
    packs = {}
    for product in products:
        is_pack = isinstance(product, dict) and str(product.get("type")).lower() == "pack"
        items = list(map(str, _each(product.get("items")))) if is_pack else []
        if cards := [item for item in items if card_id(item.partition("x")[2])]:
            packs[tidy(str(product.get("name", "")))[:MAX_TEXT]] = "\n".join(cards)
    return packs


def _start_of(text: str, start: int = 0) -> int:
    while skipped := _COMMENT_OR_SPACE.match(text, start):
        start = skipped.end()
    return start


def hjson_rows(text: str) -> Iterator[Row]:
    import hjson

    try:
        # Pairs rather than a dict, so that an id given twice is noticed.
        entries = hjson.loads(f"\n{text}\n", object_pairs_hook=tuple, strict=False)
    except hjson.HjsonDecodeError as error:
        line = min(max(1, error.lineno - 1), text.count("\n") + 1)
        yield BadRow(line, _("This is not valid Hjson ({cause}).", cause=error.msg))
        return
    except (IndexError, OverflowError, RecursionError, ValueError):
        raise Refusal(N_("This is not valid Hjson: it is cut short or damaged.")) from None
    entries = within_the_limit(entries if isinstance(entries, tuple) else ())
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


def _hjson_fields(key: str, entry: Pairs) -> dict[str, str]:
    """As GEMP reads them: a number that is left out is 0, and a keyword's is 1."""
    fields = dict(_HJSON_DEFAULTS)
    for name, value in entry:
        if squeezed(name) == "cardinfo" and isinstance(value, tuple):
            fields["id"] = _as_text({squeezed(k): v for k, v in value}.get("collinfo"))
        elif (field := _HJSON_FIELDS.get(squeezed(name))) and (text := _as_text(value)):
            adds = field in _LISTS and field in fields
            fields[field] = f"{fields[field]}, {text}" if adds else text
    keywords = ", ".join((fields.get("keywords", ""), *_granted(_named(entry).get("effects"))))
    fields["keywords"] = _BARE_KEYWORD.sub(r"\1 1", keywords)
    fields["text"] = plain_text(fields.get("text", ""))
    return fields | {"id": card_id(key) or fields.get("id") or key}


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
