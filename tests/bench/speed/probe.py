"""What is measured inside a running Kivy loop, the same way for the floor and for the app."""

import json
import math
import queue
import sys
import threading
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from tests.sdl_events import push_quit

WARM_UP_SECONDS, IDLE_SECONDS, QUIET_SECONDS = 10, 15, 62
TAPS = 200
MOTIONS, MOTION_SECONDS = 5, 0.6


def p95(values):
    return sorted(values)[int(len(values) * 0.95)]


def megabytes(kind="VmRSS"):
    status = Path("/proc/self/status").read_text().split()
    return int(status[status.index(f"{kind}:") + 1]) / 1024


def load(after):
    """The percentage of a core that this process uses, once it has been left alone so long."""
    time.sleep(after)
    before = time.process_time()
    time.sleep(IDLE_SECONDS)
    return (time.process_time() - before) / IDLE_SECONDS * 100


def after_each_frame(window, listener):
    """Once the pixels are really drawn."""
    from kivy.graphics.opengl import glFinish

    flip = window.flip

    def flip_and_tell():
        flip()
        glFinish()
        listener(time.time())

    window.flip = flip_and_tell


class Probe:
    """A finger on a thread, which puts its touches into SDL's own queue as a touchscreen would.

    `places` yields what to give to `push`, and is asked once the last tap has been drawn.
    Whatever handles a release calls `note_release`. `stir` is called on the loop, and sets
    something moving for a moment. `measures` names what is wanted, beyond the first frame.
    """

    def __init__(self, window, places, push, measures, stir):
        self.stir, self.slowest = stir, 0
        self.window, self.places, self.frames = window, places, queue.SimpleQueue()
        self.push, self.released_at = push, math.inf
        after_each_frame(window, self.frames.put)
        threading.Thread(target=self._run, args=[measures], daemon=True).start()

    def note_release(self, *details):
        self.released_at = time.time()

    def _run(self, measures):
        ways = {"tap": self._tap, "memory": megabytes, "motion": self._motion}
        ways["idle"] = partial(load, WARM_UP_SECONDS)
        ways["asleep"] = partial(load, QUIET_SECONDS - WARM_UP_SECONDS - IDLE_SECONDS)
        try:
            figures = {"first_frame_at": self.frames.get(timeout=30)}
            figures |= {name: way() for name, way in ways.items() if name in measures}
            print(json.dumps(figures | {"slowest": self.slowest}), file=sys.__stdout__)
        finally:
            push_quit()

    def _motion(self):
        """From one frame to the next, while something moves."""
        from kivy.clock import Clock

        gaps = []
        for _round in range(MOTIONS):
            Clock.schedule_once(lambda seconds: self.stir())
            time.sleep(0.1)
            while not self.frames.empty():
                self.frames.get()
            time.sleep(MOTION_SECONDS)
            drawn_at = [self.frames.get() for _frame in range(self.frames.qsize())]
            gaps += [later - earlier for earlier, later in pairwise(drawn_at[1:])]
        return p95(gaps) * 1000

    def _tap(self):
        random, delays = Random(1), []
        time.sleep(1)
        for _tap, (x, y) in zip(range(TAPS), self.places, strict=False):
            self.push(True, x, y)
            time.sleep(random.uniform(0.05, 0.08))
            # A frame counts only if the tap was handled before it.
            self.released_at, lifted_at = math.inf, time.time()
            self.push(False, x, y)
            while (drawn_at := self.frames.get(timeout=5)) < self.released_at:
                pass
            delays.append(drawn_at - lifted_at)
            time.sleep(0.02)
        self.slowest = max(delays) * 1000
        return p95(delays) * 1000
