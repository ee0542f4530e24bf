"""The one form that every input takes: a verb and its words."""

import re
import shlex
from collections.abc import Collection

from msgspec import Struct

from companion.common.errors import Refusal, RuleRefusal
from companion.common.words import N_

MAX_LINE = 2000
ADJUST = "adjust"
"""The verb of every correction."""
CONCEDE = "concede"
"""With a seat. It is accepted at any step, and never listed."""
_FORCE = "force"
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")
_NEEDS_QUOTES = re.compile(r'[\s"\\]|^$')


class Action(Struct, frozen=True, gc=False):
    verb: str
    words: tuple[str, ...] = ()
    forced: bool = False

    def __str__(self) -> str:
        start = [_FORCE, self.verb] if self.forced else [self.verb]
        return " ".join([*start, *map(_quoted, self.words)])

    def overridden(self) -> "Action":
        return Action(self.verb, self.words, forced=True)

    def rest(self) -> "Action":
        """Read the first word as a verb: `adjust pool 3` becomes `pool 3`."""
        return Action(self.word(0), self.words[1:], self.forced)

    def word(self, index: int) -> str:
        if index >= len(self.words):
            raise Refusal(N_("“{action}” needs more words after it."), action=self)
        return self.words[index]

    def at_most(self, count: int) -> None:
        if len(self.words) > count:
            raise Refusal(N_("“{word}” is one word too many."), word=self.words[count])

    def choice(self, index: int, among: Collection[str]) -> str:
        word = self.word(index)
        if word not in among:
            raise Refusal(
                N_("“{word}” is not one of: {choices}."), word=word, choices=", ".join(among)
            )
        return word

    def number(self, index: int, low: int, high: int) -> int:
        word = self.word(index)
        if not _NUMBER.fullmatch(word) or not low <= int(word) <= high:
            raise _not_a_number(word, low, high)
        return int(word)

    def counter(self, index: int, current: int, low: int, high: int) -> int:
        """A counter's new value: `3` sets it, `+1` and `-1` move it."""
        word = self.word(index)
        if not _NUMBER.fullmatch(word):
            raise _not_a_number(word, low, high)
        value = current + int(word) if word[0] in "+-" else int(word)
        if not low <= value <= high:
            raise _not_a_number(str(value), low, high)
        return value

    def require(self, allowed: object, rule: str, /, **facts: object) -> None:
        """Refuse with the rule, unless it is kept or the table overrides it."""
        if not allowed and not self.forced:
            raise RuleRefusal(rule, **facts)


def act(verb: str, *words: object) -> Action:
    return Action(verb, tuple(map(str, words)))


def parse_action(line: str) -> Action:
    if len(line) > MAX_LINE:
        raise Refusal(N_("An action has at most {limit} characters."), limit=MAX_LINE)
    if not "".join(line.split()).isprintable():
        raise Refusal(N_("The action holds a character that is not text."))
    # Only double quotes group words, so that a name may hold an apostrophe.
    lexer = shlex.shlex(line, posix=True)
    lexer.quotes, lexer.commenters, lexer.whitespace_split = '"', "", True
    try:
        words = list(lexer)
    except ValueError:
        raise Refusal(N_("A quotation mark is not closed.")) from None
    forced = len(words) > 1 and words[0].lower() == _FORCE
    if forced:
        del words[0]
    if not words:
        raise Refusal(N_("The line is empty: type an action."))
    return Action(words[0].lower(), tuple(words[1:]), forced)


def _quoted(word: str) -> str:
    if not _NEEDS_QUOTES.search(word):
        return word
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _not_a_number(word: str, low: int, high: int) -> Refusal:
    return Refusal(
        N_("“{word}” is not a whole number from {low} to {high}."), word=word, low=low, high=high
    )
