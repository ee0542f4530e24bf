"""The demo's taps: a few combats with one pad, then a whole game by touch."""

from collections.abc import Iterator
from random import Random

from companion.engine.action import Action
from companion.games.confrontation.board import MORDOR, SHIRE
from companion.ui.frame.frame import GameFrame, game_on
from companion.ui.game.entries import control_name
from companion.ui.shell.shell import Shell


def taps_for(game: GameFrame, action: Action) -> Iterator[str]:
    """Through the curtain, if the step has one."""
    keys, seat = game.shell.keys, game.public.seat.acting
    while game.page.lingers:
        yield "next"
    if "curtain" in keys:
        yield "curtain"
    if action.verb == "place":
        yield from ("at-random", "next")
    elif action.verb == "move":
        yield from (f"piece-{action.word(0)}", f"region-{action.word(1)}")
    elif action.verb == "card":
        yield f"card-{seat}-{action.word(0)}"
    elif action.verb == "pick":
        yield "draw"
    else:
        if control_name(action) not in keys:
            yield "more"
        yield control_name(action)


def _choose(game: GameFrame, random: Random) -> Action:
    offered = [action for action in game.referee.match.actions() if action.verb != "special"]
    if offered[0].verb == "move":
        # The Ring hangs back, so that there is a game to watch.
        brave = [a for a in offered if a.word(0) != "frodo" and a.word(1) not in (SHIRE, MORDOR)]
        return random.choice(brave or offered)
    return random.choice(offered)


def whole_game(game: GameFrame, random: Random) -> Iterator[str]:
    while not game.public.seat.result:
        yield from taps_for(game, _choose(game, random))
    while game.page.lingers:
        yield "next"


def brisk_game(shell: Shell, random: Random) -> Iterator[str]:
    yield from whole_game(game_on(shell), random)


def _one_pad(shell: Shell) -> Iterator[str]:
    yield from ("more", "reference", "entry-5", "tab-cards", "entry-6", "back", "next")
    yield from ("fighter-aragorn", "fighter-shelob")
    yield from ("card-fellowship-4", "card-sauron-eye", "record", "close", "menu", "home")


def play(shell: Shell, random: Random) -> Iterator[str]:
    yield from _one_pad(shell)
    yield from ("game-confrontation", "play-full", "more", "cards-screen", "next")
    yield from whole_game(game_on(shell), random)
    yield from ("look-over", "agree-0", "agree-1", "frame", "page-later")
