"""Opening the window. Kivy reads its environment when imported, so nothing may import it first."""

import ctypes
import gc
import logging
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from companion.common.errors import Problem
from companion.common.words import N_
from companion.saves.store import data_folder
from companion.ui.display.internals import skip_default_style

DESIGN_SIZE = (800, 480)
GL_PACKAGES = "libgl1 libegl1 libgl1-mesa-dri"
_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 64 * 1024
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


class NoGraphics(Problem):
    pass


def check_graphics() -> None:
    """Without these libraries Kivy ends the process with no word of why."""
    if sys.platform == "linux" and not all(map(_can_load, ("libGL.so.1", "libEGL.so.1"))):
        raise NoGraphics(
            N_("OpenGL is missing. Install it with: sudo apt-get install {packages}"),
            packages=GL_PACKAGES,
        )


def has_display() -> bool:
    if os.environ.get("SDL_VIDEODRIVER") in _INVISIBLE_DRIVERS:
        return False
    return sys.platform != "linux" or _has_desktop() or _has_console_display()


def open_window(size: tuple[int, int] = DESIGN_SIZE, *, offscreen: bool, full: bool = False) -> Any:
    """A process has one window, whose size is fixed by the first call."""
    if "kivy.core.window" not in sys.modules:
        check_graphics()
        _prepare_environment(offscreen)
        _give_large_blocks_back()
        on_console = is_console() and not offscreen
        _configure(size, full=on_console or (full and not offscreen), on_console=on_console)
        if offscreen and sys.platform != "linux":
            _hide_the_window()
        skip_default_style()
        gc.freeze()  # Kivy runs a full collection as it makes the window.
    from kivy.core.window import Window

    if Window is None:
        raise NoGraphics(N_("The window could not be opened. Run “ringtable doctor”."))
    return Window


def is_invisible() -> bool:
    """SDL falls back to an off-screen window without a word, when a display does not answer."""
    from companion.ui.display.sdl import video_driver

    return video_driver() in _INVISIBLE_DRIVERS


def is_console() -> bool:
    """Linux with no desktop, as Pi OS Lite is."""
    if os.environ.get("SDL_VIDEODRIVER") in _INVISIBLE_DRIVERS:
        return False
    return sys.platform == "linux" and not _has_desktop()


def _can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _give_large_blocks_back() -> None:
    """Once glibc has freed one picture, it would put the next ones on a heap that never shrinks."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def _has_desktop() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _has_console_display() -> bool:
    statuses = Path("/sys/class/drm").glob("card*-*/status")
    return any(status.read_text().strip() == "connected" for status in statuses)


def _prepare_environment(offscreen: bool) -> None:
    os.environ.update(
        KIVY_NO_ARGS="1",
        KIVY_LOG_MODE="PYTHON",
        KIVY_NO_FILELOG="1",
        KIVY_NO_CONFIG="1",
        KIVY_HOME=str(Path(tempfile.gettempdir()) if offscreen else data_folder()),
        KIVY_WINDOW="sdl2",
        KIVY_TEXT="sdl2",
        KIVY_IMAGE="sdl2,tex",
        SDL_TOUCH_MOUSE_EVENTS="0",  # We take the finger itself, and it must act only once.
    )
    if offscreen and sys.platform == "linux":
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    logging.getLogger("kivy").addHandler(logging.NullHandler())


def _hide_the_window() -> None:
    """SDL's off-screen driver has only EGL, which Windows and macOS lack."""
    from kivy.config import Config

    Config.set("graphics", "window_state", "hidden")


def _configure(size: tuple[int, int], *, full: bool, on_console: bool) -> None:
    from kivy.config import Config

    Config.set("graphics", "width", size[0])
    Config.set("graphics", "height", size[1])
    Config.set("graphics", "multisamples", 0)
    Config.set("graphics", "maxfps", 0)  # Our own loop does the sleeping.
    if full:
        Config.set("graphics", "fullscreen", "auto")
    if on_console:
        Config.set("graphics", "show_cursor", 0)
        Config.set("graphics", "vsync", 1)  # Flips without it can garble a Pi's display.
    Config.set("kivy", "exit_on_escape", 0)
