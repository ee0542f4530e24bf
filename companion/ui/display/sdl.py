"""What Kivy leaves out of SDL 2: fingers, the driver's name, and a choice of sound output."""

import ctypes
import os
from collections import deque
from ctypes import c_float, c_int64, c_uint8, c_uint16, c_uint32, c_void_p
from typing import Any, NamedTuple

from companion.devices.orientation import Point
from companion.ui.display.internals import sdl_library
from companion.ui.kit.touches import Phase

FINGER_PHASES: dict[int, Phase] = {0x700: "down", 0x701: "up", 0x702: "move"}
_TRACKPADS = (1, 2)
_MOST_EVENTS = 1024
_INIT_AUDIO = 0x10
_FULL_VOLUME = 128
_SIGNED_16_BITS = 0x8010


class FingerEvent(ctypes.Structure):
    """SDL_TouchFingerEvent. Its place is in shares of the display, from the top left."""

    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("panel", c_int64),
        ("finger", c_int64),
        ("x", c_float),
        ("y", c_float),
    )


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("rate", ctypes.c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("samples", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("userdata", c_void_p),
    )


_Watch = ctypes.CFUNCTYPE(ctypes.c_int, c_void_p, ctypes.POINTER(FingerEvent))


class PanelTouch(NamedTuple):
    phase: Phase
    finger: object
    point: Point


def video_driver() -> str:
    name = sdl_library().SDL_GetCurrentVideoDriver
    name.restype = ctypes.c_char_p
    return (name() or b"").decode().lower()


class Fingers:
    """On a console SDL makes no mouse of a finger, and on Linux Kivy drops finger events."""

    def __init__(self) -> None:
        self._touches: deque[PanelTouch] = deque(maxlen=_MOST_EVENTS)
        self._watch = _Watch(self._note)
        sdl_library().SDL_AddEventWatch(self._watch, None)

    def touches(self) -> list[PanelTouch]:
        return [self._touches.popleft() for _touch in range(len(self._touches))]

    def close(self) -> None:
        sdl_library().SDL_DelEventWatch(self._watch, None)

    def _note(self, _data: object, pointer: Any) -> int:
        event = pointer.contents
        phase = FINGER_PHASES.get(event.type)
        if phase and sdl_library().SDL_GetTouchDeviceType(c_int64(event.panel)) not in _TRACKPADS:
            finger = (event.panel, event.finger)
            self._touches.append(PanelTouch(phase, finger, (event.x, 1 - event.y)))
        return 0


def softened(samples: bytes, volume: float) -> bytes:
    mixed = ctypes.create_string_buffer(len(samples))
    level = round(volume * _FULL_VOLUME)
    sdl_library().SDL_MixAudioFormat(mixed, samples, _SIGNED_16_BITS, len(samples), level)
    return mixed.raw


class AudioOutput:
    """Mono, 16 bits. With no device it is silent, and `is_open` is false."""

    def __init__(self, card: str, rate: int) -> None:
        sdl, wanted = sdl_library(), _AudioSpec(rate, _SIGNED_16_BITS, 1, samples=512)
        owners_choice = os.environ.get("AUDIODEV")
        if card:
            # SDL's own list has only raw devices, and a Pi's HDMI takes no plain samples.
            os.environ["AUDIODEV"] = f"sysdefault:CARD={card}"
        self._device = 0
        if sdl.SDL_InitSubSystem(_INIT_AUDIO) == 0:
            self._device = sdl.SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, 0)
        os.environ.pop("AUDIODEV", None)
        if owners_choice:
            os.environ["AUDIODEV"] = owners_choice

    @property
    def is_open(self) -> bool:
        return self._device > 0

    def play(self, samples: bytes) -> None:
        """In place of whatever is playing."""
        self.hush()
        self.queue(samples)

    def queue(self, samples: bytes) -> None:
        sdl = sdl_library()
        sdl.SDL_QueueAudio(self._device, samples, len(samples))
        sdl.SDL_PauseAudioDevice(self._device, 0)

    def hush(self) -> None:
        sdl_library().SDL_ClearQueuedAudio(self._device)

    def close(self) -> None:
        sdl_library().SDL_CloseAudioDevice(self._device)
