"""Errors that are meant to be read by a player."""

from collections.abc import Iterable

from companion.common.words import N_, _


class Problem(Exception):
    """Something that cannot be done, and why, in one sentence marked with `N_`."""

    def __init__(self, sentence: str, /, **facts: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.facts = facts

    def __str__(self) -> str:
        return _(self.sentence, **self.facts)


class Refusal(Problem):
    """An input that the game does not accept. Nothing has changed."""


class RuleRefusal(Refusal):
    """An action that breaks a rule, which the table may override."""


class FileFaults(Refusal):
    """A file that is refused whole, with a line for each of its faults."""

    def __init__(self, path: object, faults: Iterable[object]) -> None:
        self.lines = [str(fault) for fault in faults]
        super().__init__(
            N_("{path} is refused.\n{faults}"), path=path, faults="\n".join(self.lines)
        )


class StoreError(Problem):
    """The saves cannot be read or written."""
