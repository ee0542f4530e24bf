"""For the attract loop: one Nazgûl senses Frodo, the next finds him, and an Encounter follows."""

from collections.abc import Iterator
from random import Random

from companion.games.hunt.lessons.lesson import DICE, ON_SCREEN, SET_UP
from companion.ui.frame.script import Showcase
from companion.ui.shell.shell import Shell

_OPENING = (
    *SET_UP,
    *(DICE, "write 11", "end", "end", "write 14", "end", "end", "write 15", "end", "end"),
    *(DICE, "write dot", "end", "end", "write 16", "end", "end", "write 28", "end", "end"),
    *(DICE, "adjust nazgul 1 17", "adjust nazgul 2 22", "adjust nazgul 3 15"),
    *("write 19", "end", "nazgul 1 move 18", "nazgul 1 perceive area", "answer"),
)


def _taps(shell: Shell, random: Random) -> Iterator[str]:
    yield "zoom"
    yield from ("space-19", "ask-hunt", "next", "space-28", "end")


SHOWCASE = Showcase(_taps, ON_SCREEN, opening=_OPENING, seed=1)
