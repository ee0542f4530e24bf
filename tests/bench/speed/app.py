"""The app under the probe: it starts, resumes the newest game, and is played by its demo."""

import queue
import sys
import time
from functools import partial
from importlib import import_module
from itertools import cycle
from random import Random

from companion.__main__ import main
from companion.cli import screen
from companion.ui.display import window as windows
from companion.ui.kit.box import around
from companion.ui.kit.marks import Pose
from tests.bench.speed.probe import Probe
from tests.bench.speed.screens import linger_at_home
from tests.sdl_events import push_finger

MODE = sys.argv[1:]
WHOLE_GAMES = {
    "confrontation": ("demo", "brisk_game"),
    "sauron": ("demo", "turns"),
    "tcg": ("demo", "light_game"),
}


def demo_for(shell, random):
    """The taps of a whole game, from its first step."""
    from companion.ui.frame.script import confirming

    seat = shell.stack.top.public.seat
    if seat.options.get("board") == "none":
        from companion.games.hunt.lessons.demo import Player

        return confirming(shell, Player(shell.stack.top, random).taps())
    if seat.game_id == "hunt":
        from companion.games.hunt.lessons.map_demo import MapPlayer

        return confirming(shell, MapPlayer(shell.stack.top, random).taps())
    module, script = WHOLE_GAMES[seat.game_id]
    taps = getattr(import_module(f"companion.games.{seat.game_id}.lessons.{module}"), script)
    return confirming(shell, taps(shell, random))


def keep_a_bot_thinking():
    from companion.devices.tags import TagBook
    from companion.engine.bots import Effort
    from companion.engine.bots.thinker import Thinker
    from companion.engine.catalogue import find_game
    from companion.games.confrontation.lessons.lesson import LESSON
    from companion.referee.match import Match
    from companion.referee.opponent import request_for
    from companion.referee.referee import Referee
    from companion.saves.store import Store

    match, thinker = Match.start(find_game("confrontation"), Store(None), LESSON.options), Thinker()
    seat = Referee(match, TagBook(match.store), time.monotonic).seat("fellowship")
    thinker.ask(request_for(seat, "strong", Effort(3600), 1))
    return thinker


def on_the_loop(job):
    from kivy.clock import Clock

    done = queue.SimpleQueue()
    Clock.schedule_once(lambda seconds: done.put(job()))
    return done.get()


def places(shell):
    from companion.referee.match import Match
    from companion.ui.frame.frame import open_game
    from companion.ui.shell import repeats

    repeats.DOUBLE_SECONDS = repeats.REPEAT_SECONDS = 0  # The probe taps faster than a person.
    assert [reader.is_online for reader in shell.services.rig.readers] == [True, True]
    _thinker = keep_a_bot_thinking() if "bot" in MODE else None
    game, header, random = (
        shell.stack.top.referee.match.game,
        shell.stack.top.referee.match.header,
        Random(1),
    )

    def begin_again():
        options = {option.key: header.options[option.key] for option in game.options}
        seed = random.randrange(99)
        open_game(
            shell,
            Match.start(game, shell.services.store, options, seed=seed, choices=header.choices).id,
        )

    while True:
        boxes = (shell.keys[name].box for name in demo_for(shell, random))
        spots = ((box.centre[0] / 800, box.centre[1] / 480) for box in boxes)
        while spot := on_the_loop(partial(next, spots, None)):
            yield spot
        on_the_loop(lambda: shell.run(begin_again))


def stirrer(shell):
    """A figure glides over whatever the game's screen shows, as its own pieces do."""
    places = cycle((100, 700))

    def stir():
        x, game = next(places), shell.stack.top

        def draw_over(page):
            with page.group("figure", Pose(x), enters_from=Pose(400), seconds=0.9):
                page.icon(around(0, 240, 96), "rider")

        game.draws_over, game.draw_over = True, draw_over
        shell.invalidate()

    return stir


def run_under_the_probe(window):
    from companion.ui.app.assembly import run_shell, start_shell

    shell = start_shell(window)
    if "memory" in MODE:
        linger_at_home(shell)
    shell.input.press("next")  # Resume.
    probe, touch = (
        Probe(window, places(shell), push_finger, MODE, stirrer(shell)),
        shell.input.touch,
    )

    def touch_and_note(event):
        touch(event)
        if event.phase == "up":
            probe.note_release()

    shell.input.touch = touch_and_note
    run_shell(window, shell)


def open_screen():
    """As the real one does, but content with a window off screen."""
    window = windows.open_window(offscreen=True)
    windows.is_invisible()
    run_under_the_probe(window)


if __name__ == "__main__":
    sys.argv, screen.open_screen = sys.argv[:1], open_screen
    main()
