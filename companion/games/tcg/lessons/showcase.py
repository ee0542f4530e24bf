"""The attract loop's moment: at site 9, a wolf gets past the knight and the Ring goes on."""

from collections.abc import Iterator
from random import Random

from companion.games.tcg.lessons import story
from companion.games.tcg.lessons.story import play
from companion.games.tcg.screens.practice import KNIGHT, TROLL
from companion.ui.frame.script import Showcase
from companion.ui.shell.shell import Shell

_OPENING = (
    *story.OPENING,
    *story.RIVAL_RECRUITS,
    *story.RIVAL_MOVES,
    play(TROLL),
    *story.TO_THE_ASSIGNMENT,
    *story.DWARF_FIGHTS,
    *story.RIVAL_REGROUPS,
    *story.RIVAL_STOPS,
    play(KNIGHT),
    *story.LAST_MARCH,
    *story.BOTH_MINIONS,
    *story.TO_THE_ASSIGNMENT,
    story.HERO_FACES_THE_TROLL,
)


def _taps(shell: Shell, random: Random) -> Iterator[str]:
    yield from ("next", f"card-{story.YOUR_BEARER}")  # The Shadow sets the wolf on the Ring-bearer.
    yield from (f"card-{story.YOUR_HERO}", "next")  # The knight beats the troll.
    yield from ("next", "next")  # The wolf beats the Ring-bearer.
    yield from ("burden", "next")


SHOWCASE = Showcase(_taps, story.OPTIONS, opening=_OPENING, seed=1)
