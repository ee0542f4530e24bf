"""Where a typing reader's keys come from: its own input device, or whatever has the keyboard."""

import os
import queue
import select
import struct
import sys
import threading
from contextlib import suppress

from hardware.ports import HardwareError

ANY = "any"
"""The port of a reader that simply types into the window, or the terminal."""
_EVENT = struct.Struct("llHHi")
_KEY_EVENT = 1
_PRESSED = 1
_GRAB = 0x40044590
# Linux's key codes, from input-event-codes.h: the top row, the number pad, letters and Enter.
_KEYS = {
    **dict(zip(range(2, 12), "1234567890", strict=True)),
    **dict(zip((82, 79, 80, 81, 75, 76, 77, 71, 72, 73), "0123456789", strict=True)),
    **dict(zip((30, 16, 48, 46, 32, 18, 33), "AABCDEF", strict=True)),
    **dict.fromkeys((28, 96), "\n"),
}


def is_device(port: str) -> bool:
    return port.startswith("/dev/input/")


class DeviceKeys:
    """The device is taken over, so that what it types reaches no other program."""

    def __init__(self, path: str) -> None:
        if sys.platform != "linux":
            raise HardwareError(f"only Linux has input devices; use keyboard:{ANY}")
        import fcntl

        try:
            self._device = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        except OSError as error:
            raise HardwareError(error.strerror) from error
        with suppress(OSError):  # Its tags are still read if another program has it too.
            fcntl.ioctl(self._device, _GRAB, 1)

    def wait(self, seconds: float) -> None:
        select.select([self._device], [], [], seconds)

    def typed(self) -> str:
        try:
            data = os.read(self._device, 256 * _EVENT.size)
        except BlockingIOError:
            return ""
        except OSError as error:
            raise HardwareError(error.strerror) from error
        return "".join(
            _KEYS.get(code, "")
            for _seconds, _microseconds, kind, code, value in _EVENT.iter_unpack(data)
            if (kind, value) == (_KEY_EVENT, _PRESSED)
        )

    def close(self) -> None:
        os.close(self._device)


class PassedKeys:
    """Keys that the program receives as a keyboard's, and passes on with `put`."""

    def __init__(self) -> None:
        self._waiting: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._has_news = threading.Event()

    def put(self, text: str) -> None:
        self._waiting.put(text)
        self._has_news.set()

    def wait(self, seconds: float) -> None:
        self._has_news.wait(seconds)

    def typed(self) -> str:
        self._has_news.clear()
        return "".join(self._waiting.get() for _text in range(self._waiting.qsize()))

    def close(self) -> None:
        self.typed()
