"""Events put into SDL's own queue, laid out as in SDL_events.h."""

import struct

from companion.ui.display.internals import sdl_library

_EVENT_BYTES, _WINDOW = 56, 1


def _push(fields):
    sdl_library().SDL_PushEvent(fields.ljust(_EVENT_BYTES, b"\0"))


def push_finger(is_down, x, y, finger=1):
    """In shares of the display from its top left, and with no window, as on a console."""
    _push(struct.pack("IIqqfffffI", 0x700 if is_down else 0x701, 0, 7, finger, x, y, 0, 0, 1, 0))


def push_mouse(is_down, x, y):
    kind, left = 0x401 if is_down else 0x402, 1
    _push(struct.pack("IIIIBBBxii", kind, 0, _WINDOW, 0, left, is_down, 1, int(x), int(y)))


def push_motion(x, y):
    _push(struct.pack("IIIIIiiii", 0x400, 0, _WINDOW, 0, 0, int(x), int(y), 0, 0))


def push_text(text):
    _push(struct.pack("III32s", 0x303, 0, _WINDOW, text.encode()))


def push_enter():
    _push(struct.pack("IIIBBxxiiH", 0x300, 0, _WINDOW, 1, 0, 40, 13, 0))


def push_quit():
    _push(struct.pack("I", 0x100))
