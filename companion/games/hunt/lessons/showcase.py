"""For the attract loop: one Nazgûl picks up the trail, and the next finds Frodo."""

from collections.abc import Iterator
from random import Random

from companion.games.hunt.lessons.lesson import DICE, ON_SCREEN, SET_UP
from companion.ui.frame.script import Showcase
from companion.ui.shell.shell import Shell

_OPENING = (
    *SET_UP,
    *(DICE, "write 11", "end", "end", "write 14", "end", "end", "write 15", "end", "end"),
    *(DICE, "write dot", "end", "end", "write 16", "end", "end", "write 28", "end", "end"),
    *(DICE, "write 19", "end", "adjust nazgul 1 29", "adjust nazgul 2 22"),
)


def _taps(shell: Shell, random: Random) -> Iterator[str]:
    yield from ("space-28", "ask-search", "next", "space-19", "ask-hunt", "next")


SHOWCASE = Showcase(_taps, ON_SCREEN, opening=_OPENING, seed=1)
