"""The actions that many steps offer, built once."""

from functools import cache

from companion.engine.action import Action

USE = Action("use")
PASS = Action("pass")


@cache
def offer(verb: str, *words: str) -> Action:
    """An empty word is left out: in one-pad play a retreat names no region."""
    return Action(verb, tuple(word for word in words if word))
