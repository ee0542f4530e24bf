"""What is measured inside a running Kivy loop, the same way for the floor and for the app."""

import json
import sys
import time
from random import Random

WARM_UP_SECONDS, IDLE_SECONDS = 2.5, 6
TAPS = 200


def p95(values):
    return sorted(values)[int(len(values) * 0.95)]


def resident_megabytes():
    with open("/proc/self/status") as status:  # noqa: PTH123 (pathlib would slow the start)
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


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
    """An input provider. `places` yields the pixels to tap, and is asked after each frame."""

    def __init__(self, window, places, is_quick):
        from kivy.base import EventLoop

        self.window, self.figures, self.frames = window, {}, []
        self.script = self._start_only() if is_quick else self._whole(places)
        self.dispatch = None
        after_each_frame(window, self.frames.append)
        EventLoop.add_input_provider(self)

    def start(self):
        pass

    stop = start

    def update(self, dispatch_fn):
        from kivy.base import stopTouchApp

        self.dispatch = dispatch_fn
        if next(self.script, "over") == "over":
            print(json.dumps(self.figures), file=sys.__stdout__, flush=True)
            stopTouchApp()

    def _start_only(self):
        while not self.frames:
            yield
        self.figures["first_frame_at"] = self.frames[0]

    def _wait(self, seconds):
        due = time.time() + seconds
        while time.time() < due:
            yield
        return due

    def _whole(self, places):
        random, delays = Random(1), []
        yield from self._wait(1)
        for _tap, (x, y) in zip(range(TAPS), places, strict=False):
            touch = _touch(x / self.window.width, y / self.window.height)
            self.dispatch("begin", touch)
            # The finger lifts at any moment between two frames, and the wait for one counts.
            lifted_at = yield from self._wait(random.uniform(0.04, 0.08))
            self.frames.clear()
            self.dispatch("end", touch)
            while not self.frames:
                yield
            delays.append(self.frames[0] - lifted_at)
            yield from self._wait(0.03)
        self.figures |= {"tap": p95(delays) * 1000, "memory": resident_megabytes()}
        yield from self._wait(WARM_UP_SECONDS)
        before = time.process_time()
        yield from self._wait(IDLE_SECONDS)
        self.figures["idle"] = (time.process_time() - before) / IDLE_SECONDS * 100


def _touch(x, y):
    from kivy.input.motionevent import MotionEvent

    class Touch(MotionEvent):
        def depack(self, args):
            self.sx, self.sy = args
            self.profile = ["pos"]
            super().depack(args)

    return Touch("bench", 1, (x, y), is_touch=True, type_id="touch")
