"""What joins an emulated device to a driver: memory, or a pseudo-terminal. Both can be pulled."""

import os
import select
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from hardware.emulators.devices import Device
from hardware.ports import POLL_SECONDS, HardwareError


class MemoryCable:
    """It is its own port, and works on every system."""

    def __init__(self, device: Device, clock: Callable[[], float] = time.monotonic) -> None:
        self.device = device
        self.is_plugged = True
        self._is_open = False
        self._clock = clock

    def unplug(self) -> None:
        self.is_plugged = self._is_open = False

    def plug(self, boot_seconds: float = 0) -> None:
        self.device.exchange(b"", self._clock())
        self.device.reset(boot_seconds)
        self.is_plugged = True

    def open(self) -> "MemoryCable":
        if not self.is_plugged:
            raise HardwareError("No such device")
        self._is_open = True
        return self

    def wait(self, seconds: float) -> None:
        time.sleep(min(seconds, POLL_SECONDS))

    def read(self) -> bytes:
        self.write(b"")
        return self.device.output()

    def write(self, data: bytes) -> None:
        if not self._is_open:
            raise HardwareError("Input/output error")
        self.device.exchange(data, self._clock())

    def close(self) -> None:
        self._is_open = False


class PtyCable:
    """Any program can open `path` as a serial port. The path outlives an unplugging."""

    def __init__(self, device: Device) -> None:
        if sys.platform == "win32":
            raise HardwareError("Windows has no pseudo-terminals")
        self.device = device
        self._folder = tempfile.TemporaryDirectory(prefix="ringtable-")
        self.path = Path(self._folder.name) / "port"
        self._pulled = threading.Event()
        self._thread: threading.Thread | None = None
        self.plug()

    def plug(self, boot_seconds: float = 0) -> None:
        import tty

        if self._thread:
            return
        ours, theirs = os.openpty()
        tty.setraw(theirs)
        os.set_blocking(ours, False)
        self.device.exchange(b"", time.monotonic())
        self.device.reset(boot_seconds)
        self.path.symlink_to(os.ttyname(theirs))
        self._pulled.clear()
        self._thread = threading.Thread(target=self._serve, args=(ours, theirs), daemon=True)
        self._thread.start()

    def unplug(self) -> None:
        self.path.unlink(missing_ok=True)
        self._pulled.set()
        if self._thread:
            self._thread.join()
        self._thread = None

    def close(self) -> None:
        self.unplug()
        self._folder.cleanup()

    def _serve(self, ours: int, theirs: int) -> None:
        while not self._pulled.is_set():
            is_readable = select.select([ours], [], [], 0.01)[0]
            self.device.exchange(os.read(ours, 4096) if is_readable else b"", time.monotonic())
            # With nobody listening, a real line loses its bytes too.
            with suppress(BlockingIOError):
                os.write(ours, self.device.output())
        os.close(ours)
        os.close(theirs)
