"""Scripts that play a game by touch, for demos. Unlike a screen, a script plays every seat."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from companion.engine.catalogue import MANIFESTS, load_part
from companion.ui.parts.sheets import Confirm
from companion.ui.shell.shell import Shell

Script = Callable[[Shell, Random], Iterator[str]]
"""Yields the names of the controls to tap, looking at the screen between taps."""


@dataclass(frozen=True)
class Showcase:
    """A game that plays itself, for the kiosk's attract loop."""

    taps: Script
    """From where the opening leaves off."""
    options: Mapping[str, str] = field(default_factory=dict)
    choices: Mapping[str, str] = field(default_factory=dict)
    opening: Sequence[str] = ()
    """Actions that lead to the game's best moment."""
    seed: int | None = None


@dataclass(frozen=True)
class Demos:
    whole_game: Script
    """From the new-game screen to the end."""
    showcase: Showcase


def find_demos(game: str) -> Demos:
    demos: Demos = load_part(game, MANIFESTS[game].demos)
    return demos


def confirming(shell: Shell, taps: Iterator[str]) -> Iterator[str]:
    """A script means what it taps, so it says yes when it is asked whether it is sure."""
    for name in taps:
        yield name
        if isinstance(shell.stack.top, Confirm):
            yield "confirm"
