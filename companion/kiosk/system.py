"""The machine under the kiosk: its clock, its power, and systemd's watchdog."""

import os
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from companion.core.errors import Problem
from companion.core.files import written
from companion.core.words import N_

SHUT_DOWN_FILE = "shut-down"


class Machine:
    def __init__(self, stop: Callable[[], object]) -> None:
        self._stop = stop

    def now(self) -> datetime:
        return datetime.now()

    def set_clock(self, moment: datetime) -> None:
        if sys.platform == "linux":
            with suppress(OSError):
                time.clock_settime(time.CLOCK_REALTIME, moment.timestamp())
                return
        raise Problem(N_("Only an installed kiosk may set the clock. Use the system’s settings."))

    def shut_down(self) -> None:
        """The app has no right to cut the power. Its unit does, on finding this file."""
        if folder := os.environ.get("RUNTIME_DIRECTORY"):
            with written(mark := Path(folder) / SHUT_DOWN_FILE):
                mark.touch()
        self._stop()


class Watchdog:
    """It has no thread: pings come from the loop that it vouches for."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        name = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + name[1:] if name.startswith("@") else name
        period = os.environ.get("WATCHDOG_USEC", "")
        self._seconds = int(period) / 4e6 if period.isdecimal() else float("inf")
        self._sent_at: float | None = None

    def ping(self) -> None:
        if self._sent_at is None:
            self._send(b"READY=1")
        elif self._clock() - self._sent_at >= self._seconds:
            self._send(b"WATCHDOG=1")

    def _send(self, state: bytes) -> None:
        self._sent_at = self._clock()
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.setblocking(False)
                line.sendto(state, self._address)
