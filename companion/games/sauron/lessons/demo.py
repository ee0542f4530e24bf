"""The taps of a whole game, and of the showcase. The cards that its Sauron plays are made up."""

from collections.abc import Iterator
from random import Random

from companion.games.sauron.lessons.lesson import IN_MORDOR, OPTIONS
from companion.ui.frame.frame import game_on
from companion.ui.frame.script import Showcase
from companion.ui.game.entries import control_name
from companion.ui.shell.shell import Shell

_TURNS_A_SCENARIO = 3
_TURNS_BETWEEN_CALLS = 4
_NAZGUL_TURN = 3
_CHANCE_OF_A_DRAW = 0.3
_MILD_SYMBOLS = ("rider-1", "rider-2", "card", "life", "shields", "hobbit")


def _pick(shell: Shell, name: str) -> Iterator[str]:
    """A control that may be in the overflow menu."""
    if name not in shell.keys:
        yield "more"
    yield name


def turns(shell: Shell, random: Random) -> Iterator[str]:
    screen, turns_played = game_on(shell).public, 0
    while not screen.view.over:
        view, keys = screen.view, shell.keys
        if view.step == "turn":
            turns_played += 1
            if turns_played % _TURNS_A_SCENARIO == 0:
                yield from _pick(shell, "finish")
            else:
                yield "eye" if turns_played % _TURNS_BETWEEN_CALLS == 1 else "next"
        elif view.step == "start" and turns_played == _NAZGUL_TURN and "nazgul" in keys:
            yield "nazgul"
        elif view.step in ("start", "nazgul") and "symbol-card" in keys:
            yield (
                "draw"
                if "draw" in keys and random.random() < _CHANCE_OF_A_DRAW
                else f"symbol-{random.choice(_MILD_SYMBOLS)}"
            )
        elif view.step == "die" and "symbol-card" in keys and "next" not in keys:
            yield f"symbol-{random.choice(_MILD_SYMBOLS)}"
            if screen.view.step == "die" and screen.view.agenda[0].symbols:
                yield "symbol-ring"
        elif "next" in keys:
            yield "next"
        else:
            yield from _pick(shell, control_name(screen.seat.actions()[0]))


def play(shell: Shell, random: Random) -> Iterator[str]:
    yield from ("more", "hall", "back", "back", "next")
    screen = game_on(shell).public
    has_toured = False
    for tap in turns(shell, random):
        yield tap
        if not has_toured and screen.view.step == "turn":
            has_toured = True
            yield from ("figure-pippin", "space-1", "powers", "close", "help", "back")
            yield from ("events", "close", "menu", "counters", "close")
            yield from _pick(shell, "wear")
            yield "face-1"
    yield "look-over"


def _at_the_fire(shell: Shell, random: Random) -> Iterator[str]:
    """Frodo survives Sauron's last card by one space, with the Rider one space from home."""
    yield from _pick(shell, "finish")
    yield from ("next", "symbol-hobbit", "symbol-rider-3", "next", "next", "next")


_RIDER_HOMEWARD = ("adjust rider 6", "refill", "adjust rider 11", "adjust frodo 8")
SHOWCASE = Showcase(_at_the_fire, OPTIONS, opening=(*IN_MORDOR, *_RIDER_HOMEWARD))
