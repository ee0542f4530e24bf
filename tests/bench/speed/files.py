"""Every file that comes in or goes out by touch: the slowest frame of each tap and of its job.

Its argument is a data folder. The sweep has no files to choose, so it does not come here.
"""

import json
import os
import shutil
import sys
import time
from pathlib import Path

from PIL import Image

from companion.common.files import cache_folder
from companion.devices.rig import Rig
from companion.saves.store import data_folder, open_store
from companion.ui.app.assembly import build_shell
from companion.ui.display.window import open_window
from companion.ui.parts.progress import Waiting
from companion.ui.shell.finger import SteppedClock
from companion.ui.shell.garbage import put_off_full_collections
from companion.ui.shell.services import Services
from tests.bench.card_import import FILES
from tests.bench.speed.screens import TRACED, linger_at_home
from tests.bench.speed.sweep import Walk

FRAME_SECONDS = 1 / 60
CAMERA = (4032, 3024)
BOARDS = ("game-hunt", "more", "boards")
BACKUP = ("settings", "backup", "back-up", "next")
RESTORE = ("settings", "backup", "restore", "file-ringtable-backup", "confirm")
JOBS = {
    "photo": (*BOARDS, "new", "choose-photo", "file-map.jpg", "whole", "next"),
    "board out": (*BOARDS, f"more-{TRACED}", "send", "next"),
    "board in": (*BOARDS, "import", "file-Board", "confirm"),
    "picture": (*BOARDS, f"draw-{TRACED}", "save", "next"),
    "csv cards": ("game-tcg", "more", "import", "file-cards.csv"),
    "hjson cards": ("game-tcg", "more", "import", "file-cards.hjson"),
    "game out": ("saves", "export-", "confirm", "next"),
    "game in": ("saves", "import", "file-ringtable-"),
    "backup": BACKUP,
    "restore": RESTORE,
}
CANCELLED = {"backup": BACKUP, "restore": RESTORE}


class Hand(Walk):
    def find(self, beginning):
        return min((key for key in self.shell.keys if key.startswith(beginning)), default=beginning)

    def frame(self, step):
        began = time.perf_counter()
        step()
        if self.shell.stage.window.canvas.needs_redraw:
            self.finish_the_frame()
        return (time.perf_counter() - began) * 1000

    def touch(self, name):
        self.finger.press(self.find(name))
        return self.frame(self.finger.lift)

    def frames_of_the_job(self, up_to=2):
        while (sheet := self.shell.stack.find(Waiting)) and (sheet.job.share or 0) < up_to:
            time.sleep(FRAME_SECONDS)
            yield self.frame(lambda: self.finger.wait(FRAME_SECONDS))

    def slowest_frames(self, names):
        self.shell.run(self.shell.go_home)
        self.rest()
        for number, name in enumerate(names, 1):
            yield f"{number}. {name}", max([self.touch(name), *self.frames_of_the_job()])
            self.rest()

    def time_to_cancel(self, names, share):
        list(self.slowest_frames(names[:-1]))
        self.touch(names[-1])
        list(self.frames_of_the_job(up_to=share))
        self.shell.services.clock.now += 1  # Or it would be taken for a double tap.
        began = time.perf_counter()
        if "close" in self.shell.keys:
            self.touch("close")
        list(self.frames_of_the_job())
        return (time.perf_counter() - began) * 1000


def main(history):
    shutil.copytree(history, data_folder(), dirs_exist_ok=True)
    (home := data_folder() / "user").mkdir()
    os.environ.update(CACHE_DIRECTORY=str(cache_folder()), HOME=str(home))
    Image.effect_noise(CAMERA, 9).convert("RGB").save(home / "map.jpg")
    for kind, text in FILES.items():
        (home / f"cards.{kind}").write_text(text)
    window = open_window(offscreen=True)
    from kivy.graphics.opengl import glFinish

    shell = build_shell(window, Services(open_store(), Rig(SteppedClock())))
    hand = Hand(shell, lambda: (window.dispatch("on_draw"), glFinish()))
    put_off_full_collections()
    linger_at_home(shell)
    frames = {
        f"{job}: {tap}": milliseconds
        for job, names in JOBS.items()
        for tap, milliseconds in hand.slowest_frames(names)
    }
    cancels = {
        job: max(hand.time_to_cancel(names, share) for share in (0, 0.2, 0.4, 0.6))
        for job, names in CANCELLED.items()
    }
    shell.services.close()
    print(json.dumps({"frame": frames, "cancel": cancels}), file=sys.__stdout__)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
