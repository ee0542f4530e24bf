"""What is measured inside a running Kivy loop, the same way for the floor and for the app."""

import ctypes
import json
import math
import queue
import struct
import sys
import threading
import time
from pathlib import Path
from random import Random

WARM_UP_SECONDS, IDLE_SECONDS = 2.5, 6
TAPS = 200


def p95(values):
    return sorted(values)[int(len(values) * 0.95)]


def megabytes(kind="VmRSS"):
    status = Path("/proc/self/status").read_text().split()
    return int(status[status.index(f"{kind}:") + 1]) / 1024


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

    `places` yields the pixels to tap, and is asked once the last tap has been drawn.
    """

    def __init__(self, window, places, is_quick):
        self.window, self.places, self.frames = window, places, queue.SimpleQueue()
        after_each_frame(window, self.frames.put)
        threading.Thread(target=self._run, args=[is_quick], daemon=True).start()

    def _run(self, is_quick):
        from kivy.base import EventLoop

        try:
            figures = {"first_frame_at": self.frames.get(timeout=30)}
            print(json.dumps(figures | ({} if is_quick else self._play())), file=sys.__stdout__)
        finally:
            EventLoop.quit = True

    def _play(self):
        random, delays, push = Random(1), [], sdl().SDL_PushEvent
        time.sleep(1)
        for _tap, (x, y) in zip(range(TAPS), self.places, strict=False):
            push(mouse_event(True, x, self.window.height - y))
            time.sleep(random.uniform(0.06, 0.1))
            # A frame counts only if the tap was handled before it.
            handled = []
            watch = self.window.fbind("on_touch_up", lambda *_, to=handled: to.append(time.time()))
            lifted_at = time.time()
            push(mouse_event(False, x, self.window.height - y))
            while (drawn_at := self.frames.get(timeout=5)) < min(handled, default=math.inf):
                pass
            self.window.unbind_uid("on_touch_up", watch)
            delays.append(drawn_at - lifted_at)
            time.sleep(0.05)
        figures = {"tap": p95(delays) * 1000, "memory": megabytes()}
        time.sleep(WARM_UP_SECONDS)
        before = time.process_time()
        time.sleep(IDLE_SECONDS)
        return figures | {"idle": (time.process_time() - before) / IDLE_SECONDS * 100}


def sdl():
    maps = Path("/proc/self/maps").read_text().split()
    return ctypes.CDLL(next(word for word in maps if "/libSDL2-2" in word))


def mouse_event(is_down, x, y):
    kind, window, left_button = 0x401 if is_down else 0x402, 1, 1
    fields = struct.pack("IIIIBBBxii", kind, 0, window, 0, left_button, is_down, 1, int(x), int(y))
    return fields.ljust(56, b"\0")
