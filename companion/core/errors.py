"""Errors that are meant to be read by a player."""

from companion.core.words import _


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


class StoreError(Problem):
    """The saves cannot be read or written."""
