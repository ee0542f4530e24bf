"""Every screen and sheet that a curious finger finds, each tap timed up to its finished frame.

Its arguments are `window` or `browser`, and a data folder. The walk is the same in every run.
A browser's tap is timed up to the page that is ready to send.
It imports nothing that the app itself loads late, or a first sight would seem quicker than it is.
"""

import json
import os
import re
import shutil
import sys
import threading
import time
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random

from companion.common.files import cache_folder
from companion.devices.rig import Rig
from companion.engine.catalogue import find_game
from companion.referee.match import Match
from companion.saves.store import data_folder, open_store
from companion.ui.app.assembly import PLACES, build_shell
from companion.ui.display.window import open_window
from companion.ui.frame.frame import GameFrame, open_game
from companion.ui.shell.finger import Finger, SteppedClock
from companion.ui.shell.garbage import collect_if_due, put_off_full_collections
from companion.ui.shell.services import Services
from tests.bench.speed.screens import SCREENS, TRACED, linger_at_home

APP_TAPS, GAME_TAPS, TAPS_A_STEP = 800, 250, 4
ALSO = {
    "hunt, cards": ("hunt", SCREENS["hunt, map"][1] | {"cards": "practice"}, {}),
    "hunt, photo": ("hunt", {"board": TRACED, "nazgul": "on"}, {}),
    "tcg, full": ("tcg", {"depth": "full"}, {}),
}
NEVER = re.compile(r"quit|shut-down|restore|rotation-|test$|virtual-table|hint|speak-fr|port-")
LEAVES_A_GAME = re.compile(r"home|stop|done|later|again|hardware")


class Walk:
    """On each screen it takes the kind of control that it has taken least."""

    def __init__(self, shell, finish_the_frame):
        self.shell, self.finger, self.finish_the_frame = shell, Finger(shell), finish_the_frame
        self.taken, self.times = Counter(), []
        shell.on_crash = self._fail

    @staticmethod
    def _fail(error):
        raise error

    def step(self, barred=NEVER):
        scene = self.shell.stack.top.scene()
        names = [n for n in self.shell.keys if not NEVER.match(n) and not barred.match(n)]
        if not names:
            return self.shell.run(self.shell.go_home)
        name = min(names, key=lambda name: (self.taken[scene, kind_of(name)], self.taken[name]))
        self.taken.update([(scene, kind_of(name)), name])
        self.finger.press(name)
        began = time.perf_counter()
        self.finger.lift()
        self.finish_the_frame()
        self.times.append((f"{scene}: {name}", (time.perf_counter() - began) * 1000))
        return self.rest()

    def rest(self):
        """What the loop does between taps, and a long job's end."""
        self.finger.wait(2)
        for thread in threading.enumerate():
            if thread.name == "background":
                thread.join()
        self.finger.wait(2)
        if stage := not self.shell.is_in_a_browser and self.shell.stage:
            stage.settle()
            stage.work_ahead()
            stage.pictures.background.finish()
            if stage.window.canvas.needs_redraw:
                self.finish_the_frame()
            import_module("kivy.clock").Clock.tick()  # It frees textures.
        collect_if_due()

    def through_the_app(self):
        for _tap in range(APP_TAPS):
            if self.shell.stack.find(GameFrame) or len(self.shell.stack) > 6:
                self.shell.run(self.shell.go_home)
                self.rest()
            self.step()

    def through_a_game(self, game, options, table):
        shell, random = self.shell, Random(1)
        for tap in range(GAME_TAPS):
            frame = shell.stack.find(GameFrame)
            if not frame or not tap:
                seed = random.randrange(99)
                match = Match.start(
                    find_game(game), shell.services.store, options, seed=seed, choices=table
                )
                shell.run(lambda match=match: open_game(shell, match.id))
                self.rest()
            elif tap % TAPS_A_STEP == 0 and frame is shell.stack.top:
                self.skip_ahead(frame.referee, random)
            self.step(LEAVES_A_GAME)

    def skip_ahead(self, referee, random):
        """Touches at random seldom get far, so some steps come as if from another display."""
        match = referee.match
        if match.result:
            self.shell.run(self.shell.go_home)
        for _step in range(random.randrange(8)):
            if not match.result:
                action = random.choice(match.actions())
                self.shell.run(lambda action=action: referee.make(lambda: match.play(action)))
        self.rest()


def kind_of(name):
    return re.sub(r"^key-.$|\d+", "#", name)


def main(display, history):
    shutil.copytree(history, data_folder(), dirs_exist_ok=True)
    (home := data_folder() / "user").mkdir()  # The walk saves files.
    os.environ.update(CACHE_DIRECTORY=str(cache_folder()), HOME=str(home))
    os.environ["RINGTABLE_LISTEN"] = "127.0.0.1:0"
    services = Services(open_store(), Rig(SteppedClock()))
    services.fix_the_seed(1)
    if display == "window":
        window = open_window(offscreen=True)
        from kivy.graphics.opengl import glFinish

        walk = Walk(build_shell(window, services), lambda: (window.dispatch("on_draw"), glFinish()))
    else:
        from companion.phones.line import Line
        from companion.ui.browser.shell import BrowserShell

        walk = Walk(BrowserShell(services, PLACES), lambda: None)
        walk.shell.connect(Line("", lambda: None))
    put_off_full_collections()
    walk.shell.run(walk.shell.go_home)
    linger_at_home(walk.shell)
    walk.rest()
    walk.through_the_app()
    for screen in (SCREENS | ALSO).values():
        walk.through_a_game(*screen)
    services.close()
    print(json.dumps({"taps": walk.times}), file=sys.__stdout__)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
