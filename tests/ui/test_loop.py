"""The real main loop, with a finger that comes through SDL's own queue."""

import subprocess
import sys

import pytest

APP = """
import threading, time
from companion.ui.window import open_window
window = open_window(offscreen=True)
from kivy.base import EventLoop
from companion.ui.app import run_shell, start_shell
from tests.bench.speed.probe import mouse_event, sdl

shell = start_shell(window)

def touch(is_down, name, until):
    sdl().SDL_PushEvent(mouse_event(is_down, *shell.stage.keys[name].box.centre))
    deadline = time.monotonic() + 30
    while not until() and time.monotonic() < deadline:
        time.sleep(0.01)
    print(bool(until()))

def play():
    try:
        time.sleep(1)  # Long enough for it to doze.
        touch(True, "peek", lambda: shell.top.curtain.is_peek)
        touch(False, "menu", lambda: not shell.top.curtain.is_peek)
        touch(True, "language", lambda: True)
        touch(False, "language", lambda: shell.settings.language == "fr")
    finally:
        EventLoop.quit = True

shell.press("next")
threading.Thread(target=play).start()
run_shell(window, shell)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It finds SDL through /proc")
def test_a_dozing_loop_wakes_for_a_hold_and_a_tap(graphics, ringtable):
    ringtable("play", "hunt", typed="starts 1 2 3\n")

    done = subprocess.run([sys.executable, "-c", APP], capture_output=True, text=True, check=True)

    assert done.stdout.split() == ["True"] * 4
