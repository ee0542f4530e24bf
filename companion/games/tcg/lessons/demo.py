"""The demo's taps: a turn with invented cards in full depth, then a whole light game."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from companion.games.tcg.cards import examples
from companion.games.tcg.library.cards import CardLibrary
from companion.games.tcg.screens.screen import TcgScreen
from companion.referee.game_records import GameRecords
from companion.ui.frame.frame import game_on
from companion.ui.game.entries import control_name
from companion.ui.shell.shell import Shell

_CULTURES = ("Shire", "Shire", "Gondor", "Elven", "Gondor", "Dunland", "Moria", "Isengard")


def _screen(shell: Shell) -> TcgScreen:
    screen = game_on(shell).public
    assert isinstance(screen, TcgScreen)
    return screen


def _usual_taps(shell: Shell, random: Random) -> Iterator[str]:
    """One step, by whatever gets on with the game."""
    screen = _screen(shell)
    keys, view, step = shell.keys, screen.view, screen.seat.step
    if "pick-left" in keys or "number-other" in keys:
        yield from {"pick-left"} & keys.keys()
        if screen.seat.step == step:
            yield f"number-{random.randint(2, 4)}"
    elif "next" in keys:
        yield "next"
    elif view.actions[0].verb in ("wound", "skirmish"):
        yield f"card-{view.actions[0].word(0)}"
    else:
        yield control_name(view.actions[0])


def _full_turn(shell: Shell, random: Random) -> Iterator[str]:
    def play(*titles: str) -> Iterator[str]:
        yield "play"
        yield from (f"pick-example {title}" for title in titles)

    screen = _screen(shell)
    while screen.view.turn < 2:
        view = screen.view
        if view.step == "starting":
            yield from play("ring bearer", "scout")
        elif view.step == "fellowship":
            yield from ("play", "new-card", *(f"key-{letter}" for letter in "ranger"), "next")
            yield from ("twilight-more", *["strength-more"] * 6, "vitality-more", "next")
            yield from ("search", "key-g", "key-u", "pick-example guard")
        elif view.step == "shadow" and view.pool >= 6:
            yield from play("brute", "raider")
        elif view.step == "assignment" and (
            pairs := [a for a in view.actions if a.verb == "assign"]
        ):
            yield f"card-{pairs[-1].word(1)}"
            continue
        elif view.step == "skirmish" and view.defender and not view.fierce:
            yield from (f"card-{view.defender}", "close", f"strength-{view.defender}+2")
        yield from _usual_taps(shell, random)


def light_game(shell: Shell, random: Random) -> Iterator[str]:
    screen, keys = _screen(shell), shell.keys
    while not screen.seat.result:
        view = screen.view
        if view.step == "regroup" and view.active == 1 and "move" in keys:
            yield "move"
            continue
        if view.turn == 1 and view.moves == 1:
            yield from _first_turn(screen)
        if not screen.seat.result:
            yield from _usual_taps(shell, random)


def _first_turn(screen: TcgScreen) -> Iterator[str]:
    view = screen.view
    if view.step == "shadow" and view.pool > 2:
        yield from ("form-spend", "number-2", "pool", "close", "events", "close")
    elif view.step == "archery":
        yield from ("archery", "shadow-archers-more", "close")
    elif view.step == "skirmish" and not view.fierce:
        yield from ("form-fight", "key-6", "next", "key-4", "key-plus", "key-3", "next", "fierce")


def play(shell: Shell, random: Random) -> Iterator[str]:
    library = CardLibrary(GameRecords(shell.services.store, "tcg"))
    for card, culture in zip(examples.CARDS, _CULTURES, strict=True):
        library.add(replace(card, culture=culture))
    yield from ("depth-full", "next")
    yield from _full_turn(shell, random)
    yield from ("menu", "home", "game-tcg", "depth-light", "add-person", "close", "next")
    yield from light_game(shell, random)
