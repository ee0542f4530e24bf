"""TOML values that remember their line, and the faults found in them."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from companion.common.errors import Refusal
from companion.common.words import N_, _

T = TypeVar("T")
Path = tuple[str | int, ...]
_TOKEN = re.compile(
    r'#.*|"""(?:\\[\s\S]|[^\\])*?"{3,5}|\'\'\'[\s\S]*?\'{3,5}'
    r'|"(?:\\.|[^"\\\n])*"?|\'[^\'\n]*\'?|[\[\]{}=,.\n]|[^\s\[\]{}=,.#"\']+'
)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_ODD_SPACES = re.compile(r"[^\S\n\t]")
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
_CURLY_QUOTES = re.compile("[“”„]")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_DEEPEST = 16
_MOST_FAULTS = 500


@dataclass(frozen=True)
class Fault:
    line: int
    """0 for a fault of the whole file."""
    sentence: str
    facts: dict[str, object] = field(default_factory=dict)

    @property
    def cause(self) -> str:
        return _(self.sentence, **self.facts)

    def __str__(self) -> str:
        if not self.line:
            return self.cause
        return _("Line {line}: {cause}", line=self.line, cause=self.cause)


class Unreadable(Exception):
    """A fault after which nothing more can be checked."""

    def __init__(self, line: int, sentence: str, /, **facts: object) -> None:
        self.fault = Fault(line, sentence, facts)


@dataclass(frozen=True)
class Value:
    """Reading it the wrong way notes a fault and gives nothing, so that the reading goes on."""

    raw: Any
    line: int
    path: Path
    lines: dict[Path, int]
    faults: list[Fault]

    def fault(self, sentence: str, /, **facts: object) -> None:
        if len(self.faults) == _MOST_FAULTS:
            raise Unreadable(0, N_("There are more faults. Mend these first."))
        self.faults.append(Fault(self.line, sentence, facts))

    def read(self, reader: Callable[[str], T]) -> T | None:
        try:
            return reader(self.text()) if self.is_text() else None
        except Refusal as refusal:
            self.fault(refusal.sentence, **refusal.facts)
            return None

    def text(self) -> str:
        return " ".join(str(self.raw).split()) if self.is_text() else ""

    def holding(self, raw: object, lines_down: int = 0) -> "Value":
        return Value(raw, self.line + lines_down, self.path, self.lines, self.faults)

    def entries(self) -> list[tuple[str, "Value"]]:
        if not isinstance(self.raw, dict):
            self.fault(N_("A table is expected here, with keys and their values."))
            return []
        return [(key.strip(), self._child(key)) for key in self.raw]

    def table(self, keys: Collection[str]) -> dict[str, "Value"]:
        found: dict[str, Value] = {}
        for written, value in self.entries():
            key = re.sub(r"[-_ ]", "", written.lower()).replace("gray", "grey")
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
            items = (self._child(index) for index in range(len(self.raw)))
            return [row for item in items if item.is_text() for row in item.rows()]
        lines = str(self.raw).split("\n") if self.is_text() else []
        kept = (line.partition("#")[0].strip() for line in lines)
        return [self.holding(line, down) for down, line in enumerate(kept) if line]

    def words(self, pattern: str = r"[^\s,;]+") -> list["Value"]:
        return [row.holding(word) for row in self.rows() for word in re.findall(pattern, row.raw)]

    def _child(self, key: str | int) -> "Value":
        path = (*self.path, key)
        return Value(self.raw[key], self.lines.get(path, self.line), path, self.lines, self.faults)

    def is_text(self) -> bool:
        if type(self.raw) is str or (type(self.raw) is int and abs(self.raw) < 10**9):
            return True
        self.fault(N_("A whole number or a text in quotes is expected here."))
        return False


def load(text: str) -> Value:
    text = _UNSEEN.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    text = _CODE_FENCE.sub("", _ODD_SPACES.sub(" ", unicodedata.normalize("NFC", text)))
    try:
        return _load(text)
    except Unreadable:
        # A word processor curls the quotes. They are left alone in a file that reads as it is.
        if not _CURLY_QUOTES.search(text):
            raise
        return _load(_CURLY_QUOTES.sub('"', text))


def _load(text: str) -> Value:
    tokens = list(_tokens(text))
    try:
        raw = tomllib.loads(text)
    except ValueError as error:
        raise _syntax_fault(str(error), text) from None
    return Value(raw, 0, (), _Locator(tokens).lines, [])


def _syntax_fault(message: str, text: str) -> Unreadable:
    position = _POSITION.search(message)
    line = int(position[1]) if position and position[1] else text.rstrip().count("\n") + 1
    if "overwrite" in message or "twice" in message or "Duplicate" in message:
        return Unreadable(line, N_("This key or heading is given twice."))
    return Unreadable(
        line,
        N_("This is not TOML ({cause}). Check the quotes, commas and brackets here and above."),
        cause=_POSITION.sub("", message)[:80],
    )


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    """Deep nesting is stopped here: it costs the TOML parser its stack, or minutes."""
    line, depth, dots = 1, 0, 0
    for token in _TOKEN.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        dots = 0 if token in ("=", ",", "\n") else dots + (token == ".")
        if max(depth, dots) > _DEEPEST:
            raise Unreadable(line, N_("Too many brackets or dots stand outside quotes."))
        if not token.startswith("#"):
            yield token, line
        line += token.count("\n")


class _Locator:
    """Finds the line of each value in valid TOML, which `tomllib` does not keep."""

    def __init__(self, tokens: list[tuple[str, int]]) -> None:
        self._tokens = [("", 0), *reversed(tokens)]
        self.lines: dict[Path, int] = {}
        table: Path = ()
        while self._skip("\n"):
            if self._tokens[-1][0] == "[":
                self._skip("[")
                table = self._key((), until="]")
                self._skip("]")
            else:
                self._value(self._key(table, until="="))

    def _skip(self, *tokens: str) -> str:
        while self._tokens[-1][0] in tokens:
            self._tokens.pop()
        return self._tokens[-1][0]

    def _key(self, path: Path, until: str) -> Path:
        while (token := self._tokens.pop())[0] != until:
            if token[0] != ".":
                path = (*path, token[0].strip("\"'"))
                self.lines.setdefault(path, token[1])
        return path

    def _value(self, path: Path) -> None:
        token, line = self._tokens.pop()
        # TOML drops a line break that follows the opening quotes.
        self.lines[path] = line + token.startswith(('"""\n', "'''\n"))
        if token == "[":
            index = 0
            while self._skip("\n", ",") != "]":
                self._value((*path, index))
                index += 1
            self._tokens.pop()
        elif token == "{":
            while self._skip("\n", ",") != "}":
                self._value(self._key(path, until="="))
            self._tokens.pop()
        while self._tokens[-1][0] not in ("", "\n", ",", "]", "}"):
            self._tokens.pop()
