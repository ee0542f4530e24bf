"""TOML values that know their place in the file, and the faults found in them."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection
from textwrap import shorten
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_, _

T = TypeVar("T")
CURLY_QUOTES = "[“”„]"
_Text = str | Annotated[int, msgspec.Meta(gt=-(10**9), lt=10**9)]
_POSITION = re.compile(r" \(at line (\d+), column \d+\)$")
_SIGNS_OF_A_REPEATED_KEY = ("Cannot overwrite", "Cannot declare")
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+[\w"'-]++[ \t]*+){100}""")
"""The parser's time grows with the square of a dotted key's length."""
_NOT_TOML = N_("This is not TOML ({cause}). Check the quotes, commas and brackets here and above.")
_ODD_SPACES = re.compile(r"[^\S\n\t]")
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_MOST_FAULTS = 500
_LONGEST_QUOTE = 80  # In characters.


class Place(NamedTuple):
    """Empty for the whole file."""

    order: tuple[int, ...] = ()
    """Sorts places as the file has them."""
    keys: tuple[str, ...] = ()
    row: str = ""
    """One of several under the same key."""
    line: int = 0
    """Known only for a mistake in the TOML itself."""


class Fault(Struct, frozen=True):
    place: Place
    sentence: str
    facts: dict[str, object] = {}

    def __str__(self) -> str:
        place, cause = self.place, _(self.sentence, **self.facts)
        key = ".".join(name[:_LONGEST_QUOTE] for name in place.keys)
        if place.line:
            return _("Line {line}: {cause}", line=place.line, cause=cause)
        if place.row:
            row = shorten(place.row, _LONGEST_QUOTE, placeholder="…")
            return _("In {key}, at “{row}”: {cause}", key=key, row=row, cause=cause)
        return _("In {key}: {cause}", key=key, cause=cause) if key else cause


class Unreadable(Exception):
    """A fault after which nothing more can be checked."""

    def __init__(self, place: Place, sentence: str, /, **facts: object) -> None:
        self.fault = Fault(place, sentence, facts)


class Value(Struct, frozen=True):
    """Reading it the wrong way notes a fault and gives nothing, so that the reading goes on."""

    raw: Any
    place: Place
    faults: list[Fault]

    def fault(self, sentence: str, /, **facts: object) -> None:
        if len(self.faults) == _MOST_FAULTS:
            raise Unreadable(Place(), N_("There are more faults. Mend these first."))
        self.faults.append(Fault(self.place, sentence, facts))

    def read(self, reader: Callable[[str], T]) -> T | None:
        try:
            return reader(self.text()) if self.is_text() else None
        except Refusal as refusal:
            self.fault(refusal.sentence, **refusal.facts)
            return None

    def text(self) -> str:
        return " ".join(str(self.raw).split()) if self.is_text() else ""

    def converted(self, kind: Any, otherwise: str) -> Any:
        """None, and the fault `otherwise`, if it is not of that type."""
        try:
            return msgspec.convert(self.raw, kind)
        except msgspec.ValidationError:
            self.fault(otherwise)
            return None

    def holding(self, raw: object) -> "Value":
        return replace(self, raw=raw)

    def entries(self) -> list[tuple[str, "Value"]]:
        table = self.converted(dict, N_("A table is expected here, with keys and their values."))
        return [
            (key.strip(), self._part(raw, index, keys=(*self.place.keys, key)))
            for index, (key, raw) in enumerate((table or {}).items())
        ]

    def table(self, keys: Collection[str]) -> dict[str, "Value"]:
        found: dict[str, Value] = {}
        for written, value in self.entries():
            key = plain_key(written)
            if key not in keys:
                sentence = N_("“{key}” does not belong here. Possible: {keys}.")
                value.fault(sentence, key=written, keys=", ".join(keys))
            elif key in found:
                value.fault(N_("“{word}” is given twice."), word=written)
            else:
                found[key] = value
        return found

    def rows(self) -> list["Value"]:
        """The items of a list, or the lines of a text."""
        if isinstance(self.raw, list):
            items = (self._part(raw, index) for index, raw in enumerate(self.raw))
            return [row for item in items if item.is_text() for row in item.rows()]
        lines = str(self.raw).split("\n") if self.is_text() else []
        kept = (line.partition("#")[0].strip() for line in lines)
        return [self._part(row, index, row=row) for index, row in enumerate(kept) if row]

    def words(self, pattern: str = r"[^\s,;]+") -> list["Value"]:
        return [row.holding(word) for row in self.rows() for word in re.findall(pattern, row.raw)]

    def is_text(self) -> bool:
        sentence = N_("A whole number or a text in quotes is expected here.")
        return isinstance(self.raw, str) or self.converted(_Text, sentence) is not None

    def _part(self, raw: object, index: int, keys: tuple[str, ...] = (), row: str = "") -> "Value":
        place = Place((*self.place.order, index), keys or self.place.keys, row)
        return Value(raw, place, self.faults)


def plain_key(typed: str) -> str:
    return re.sub(r"[-_\s]", "", typed.lower()).replace("gray", "grey")


def load(text: str) -> Value:
    text = as_typed(text)
    if _ENDLESS_KEY.search(text):
        raise Unreadable(Place(), _NOT_TOML, cause="a.b.c…")
    try:
        return Value(tomllib.loads(text), Place(), [])
    except (ValueError, RecursionError) as error:
        raise _syntax_fault(error, text) from None


def as_typed(text: str) -> str:
    """Less what pasting adds: unseen characters, odd spaces and code fences."""
    text = _UNSEEN.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return _CODE_FENCE.sub("", _ODD_SPACES.sub(" ", unicodedata.normalize("NFC", text)))


def _syntax_fault(error: Exception, text: str) -> Unreadable:
    position = _POSITION.search(str(error))
    place, cause = Place(line=int(position[1]) if position else 0), _POSITION.sub("", str(error))
    line = "".join(text.split("\n")[place.line - 1 : place.line])
    if cause.startswith(_SIGNS_OF_A_REPEATED_KEY):
        key = line.partition("=")[0].strip(" []")[:_LONGEST_QUOTE]
        return Unreadable(place, N_("“{word}” is given twice, here or above."), word=key)
    if re.search(CURLY_QUOTES, line):
        return Unreadable(place, N_('A quote is curly here. Type straight ones, as in "II-A".'))
    return Unreadable(place, _NOT_TOML, cause=cause[:_LONGEST_QUOTE])
