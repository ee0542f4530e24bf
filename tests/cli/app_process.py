"""The real app with no window, in a process of its own. It obeys one JSON order a line."""

import json
import sys
import threading
from pathlib import Path

from companion.common.errors import Problem
from companion.devices.rig import Rig
from companion.engine.action import parse_action
from companion.saves.store import open_store
from companion.ui.app.assembly import PLACES
from companion.ui.browser.shell import BrowserShell
from companion.ui.frame.frame import game_on, open_game
from companion.ui.shell.finger import Finger, SteppedClock
from companion.ui.shell.services import Services

AN_HOUR = 3600


class App:
    def __init__(self):
        store = open_store()
        self.shell = BrowserShell(Services(store, Rig(SteppedClock())), PLACES)
        self.finger, self.game = Finger(self.shell), None

    def play(self, game, line):
        """A game stays open, however stale, until a step is refused."""
        try:
            if game != self.game:
                self.shell.go_home()
                open_game(self.shell, game)
            self.game = game
            game_on(self.shell).referee.seat().play(parse_action(line))
        except Problem:
            self.game = None
            return False
        return True

    def back_up(self):
        self._open_backups("back-up")
        self._wait_for_the_job()
        return self.shell.download and str(self.shell.download)

    def restore(self, file):
        self._open_backups("restore")
        self.shell.run(lambda: self.shell.stack.top.on_file(Path(file)))
        self.finger.tap("confirm")
        self._wait_for_the_job()

    def snapshot(self):
        """It goes on beside whatever comes next."""
        self.finger.press_at(-1, -1)
        self.finger.lift()
        self.finger.wait(AN_HOUR)

    def _open_backups(self, key):
        self.game = None
        self.shell.run(self.shell.go_home)
        self.finger.tap("settings", "backup", key)

    def _wait_for_the_job(self):
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join()
        self.finger.wait(0)


if __name__ == "__main__":
    app = App()
    for order in sys.stdin:
        verb, *arguments = json.loads(order)
        print(json.dumps(getattr(app, verb)(*arguments)), flush=True)
