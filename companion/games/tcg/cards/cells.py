"""The community's card lists put several facts in one cell. This takes them apart."""

import re
from collections.abc import Iterable, Iterator

from companion.games.tcg.cards.card import card_id, fold
from companion.games.tcg.cards.card_fields import id_in, plain_text, squeezed
from companion.games.tcg.cards.rows import Row

_PRINTING = re.compile(r" \((?:P|T|F|O|D|M|W|H|AI|AFD|SPD)\)$")
"""Promotional, Tengwar, foil and the like."""
_LEADING_KEYWORDS = re.compile(
    r"(?:(?:[\w-]+(?: ?[+(]?[0-9X]\)?)?|[Ss]upport [Aa]rea)(?:\.+ ?| ?(?=\(or )))*"
)
_IS_BORNE = re.compile(r"bearer must be|(?:^|\. )plays on (?![^.]*\bsite)", re.IGNORECASE)
_BEARER_IS = re.compile(
    r"(?:^|(?<=\. ))(?:Bearer|He|She|It) is "
    r"((?:an archer|fierce|(?:damage|defender) \+[0-9]|ambush \([0-9]+\)|,? and |, )+)"
    r"(?:\.| and (?:may|can))"
)


def unpacked(cells: dict[str, str]) -> dict[str, str]:
    """What a column of its own says is kept."""
    fields = {key: cell.replace("\xa0", " ") for key, cell in cells.items()}
    kind, *details = (part.strip() for part in re.split(" [-–•] ", fields.get("type", "")))
    fields |= {"type": kind, "text": plain_text(fields.get("text", ""))}
    text = " ".join(fields["text"].split())
    if fields.get("minion site", "").strip():
        fields["site"] = fields["minion site"]
    elif squeezed(kind) in ("minion", "site") and "homes" in fields:
        fields.setdefault("site", fields["homes"])
    if squeezed(kind) == "event":
        details.append(fields.pop("classes", ""))
    if "signet" in fields and squeezed(kind) in ("minion", "site", "ally"):
        fields.setdefault("site", fields["signet"])
    if details and squeezed(kind) == "ally":
        fields.setdefault("homes", details[0])
    if details and squeezed(kind) in ("possession", "artifact", "condition"):
        fields.setdefault("classes", ", ".join(d for d in details if squeezed(d) != "site"))
    if "keywords" not in fields:
        fields["keywords"] = ", ".join((*details, *_keywords_in(text)))
    fields.setdefault("target", "bearer" if _IS_BORNE.search(text) else "")
    if "imagefile" in fields:
        fields |= _name_and_id(fields)
    return fields


def without_reprints(rows: list[Row]) -> Iterator[Row]:
    """Another printing of a card is left out, unless it has a number or is the only one."""
    cards = [row[1] for row in rows if isinstance(row, tuple)]
    known = {_name(fields) for fields in cards if not fields.get("printing")}
    for row in rows:
        if isinstance(row, tuple) and row[1].get("printing"):
            if _name(row[1]) in known:
                continue
            known.add(_name(row[1]))
        yield row


def line_id(fields: dict[str, str], cells: Iterable[str]) -> str:
    """A deck may give a card's id in any column, or run its set and number together."""
    joined = re.fullmatch("([0-9]{2})([0-9]{3})", fields.get("number", "").strip())
    spellings = (
        id_in(fields),
        *fields.values(),
        *cells,
        "_".join(joined.groups()) if joined else "",
    )
    return next(filter(None, map(card_id, spellings)), "")


def deck_line(fields: dict[str, str], cells: Iterable[str]) -> str:
    """A row or an object, as a deck list would write it."""
    name = " ".join(f"{fields.get('title', '')} {fields.get('subtitle', '')}".split())
    number = line_id(fields, cells)
    named = f"{name} ({number})" if name and number else name or number
    copies = fields.get("count", "").strip(" x").removesuffix(".0") or "1"
    return f"{copies}x {named}" if named else ""


def _name(fields: dict[str, str]) -> str:
    return fold(f"{fields.get('title', '')} {fields.get('subtitle', '')}")


def _keywords_in(text: str) -> Iterator[str]:
    leading = _LEADING_KEYWORDS.match(text)
    rest = text[leading.end() :] if leading else text
    yield text.removesuffix(rest)
    yield from re.findall(r"(?:^|(?<=\. ))(\w+(?: or \w+)*):", rest)
    yield from _BEARER_IS.findall(rest)
    if re.search(r"[Pp]lays? to your support area", rest):
        yield "support"


def _name_and_id(fields: dict[str, str]) -> dict[str, str]:
    """A picture's name, such as `LOTR04012`, is the surest id. Other printings have none."""
    name, number = _PRINTING.sub("", fields.get("title", "").strip()), card_id(fields["imagefile"])
    is_a_printing = not number and name != fields.get("title", "").strip()
    found = {"title": name, "printing": "yes" if is_a_printing else ""}
    if number or is_a_printing:
        found |= {"id": number or "", "set": "", "number": ""}
    may_have_one = fields.get("unique", "").strip() or squeezed(fields["type"]) == "theonering"
    if may_have_one and "subtitle" not in fields and squeezed(fields["type"]) != "site":
        found["title"], _comma, found["subtitle"] = name.partition(", ")
    return found
