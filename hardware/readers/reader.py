"""A reader that looks after itself: it opens its port, notices a loss, and comes back."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from firmware_protocol.pico.mfrc522 import USUAL_GAIN
from hardware.ports import SILENT, HardwareError, Link, ReaderEvent, Sweep
from hardware.readers.drivers import DRIVERS, Driver
from hardware.readers.presence import RESTART_SECONDS, Presence, Repeats

SILENCE_SECONDS = 1.5
FIRST_RETRY = 0.1
LONGEST_RETRY = 1.0
_MOST_EVENTS = 4096


class SerialReader:
    """A reader of any kind. `start` pumps it on a thread; tests call `pump` themselves.

    `on_change` is called on that thread, when a sweep differs from the one before.
    """

    def __init__(
        self,
        kind: str,
        path: str,
        clock: Callable[[], float] = time.monotonic,
        open_port: Callable[[], Link] | None = None,
        gain: int = USUAL_GAIN,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self._driver_type = DRIVERS[kind]
        self.kind = kind
        self.name = self._identity = f"{kind}:{path}"
        self.senses_removal = self._driver_type.senses_removal
        self.is_online = False
        self.fault = ""
        self.sweep: Sweep = ()
        self._clock, self._on_change = clock, on_change
        self._open_port = open_port or partial(_open, kind, path, gain)
        self._driver: Driver[Any] | None = None
        self._presence = self._new_presence()
        self._events: deque[ReaderEvent] = deque(maxlen=_MOST_EVENTS)
        self._opened_at = self._retry_at = clock()
        self._retry_after = FIRST_RETRY
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def identity(self) -> str:
        return self._identity

    def start(self) -> "SerialReader":
        self._thread = threading.Thread(target=self._run, name=self.name, daemon=True)
        self._thread.start()
        return self

    def events(self) -> list[ReaderEvent]:
        return [self._events.popleft() for _event in range(len(self._events))]

    def close(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join(timeout=2)
        self._close_port()

    def pump(self) -> None:
        now = self._clock()
        try:
            if not self._driver and now >= self._retry_at:
                self._driver, self._opened_at = self._driver_type(self._open_port()), now
            if self._driver:
                self._listen(self._driver, now)
        except HardwareError as error:
            self._close_port()
            self._retry_at = now + self._retry_after
            self._retry_after = min(2 * self._retry_after, LONGEST_RETRY)
            self._go_offline(str(error), now)

    def _run(self) -> None:
        while not self._stopping.is_set():
            self.pump()
            if not self._driver:
                self._stopping.wait(FIRST_RETRY / 2)
            elif rest := self._driver.rest(self._clock()):
                time.sleep(rest)
            else:
                with suppress(HardwareError):  # The next read names it.
                    self._driver.port.wait(self._driver.patience(self._clock()))

    def _new_presence(self) -> Presence | Repeats:
        return Presence(self._driver_type.sightings) if self.senses_removal else Repeats()

    def _listen(self, driver: Driver[Any], now: float) -> None:
        sweeps = driver.step(now)
        # A silent port stays open: opening it again could reset the board once more.
        if driver.heard_at is None:
            if now - self._opened_at > RESTART_SECONDS + 1:
                self._go_offline(SILENT, now)
        elif now - driver.heard_at > SILENCE_SECONDS:
            self._go_offline(SILENT, now)
        else:
            self._go_online(driver.identity or self.name, now)
        for sweep in sweeps:
            last, self.sweep = self.sweep, sweep
            self._events.append(ReaderEvent("swept", self.identity, sweep=sweep))
            for kind, uid, antenna, crowd in self._presence.see(sweep, now):
                self._events.append(ReaderEvent(kind, self.identity, uid, antenna, crowd))
            if sweep != last or not self.senses_removal:
                self._on_change()

    def _go_online(self, identity: str, now: float) -> None:
        if identity != self._identity:
            self._identity, self._presence, self.is_online = identity, self._new_presence(), False
        if not self.is_online:
            self.is_online, self.fault, self._retry_after = True, "", FIRST_RETRY
            self._presence.resume(now)
            self._events.append(ReaderEvent("online", identity))

    def _go_offline(self, fault: str, now: float) -> None:
        is_news, self.fault = not self.fault, fault
        if is_news:
            self.is_online = False
            self._presence.interrupt(now)
            self._events.append(ReaderEvent("offline", self.identity))

    def _close_port(self) -> None:
        if self._driver:
            self._driver.port.close()
        self._driver = None


def _open(kind: str, path: str, gain: int) -> Link:
    """Each kind's library is loaded only by a table that has such a reader."""
    if kind == "rc522":
        from hardware.readers.rc522 import Rc522

        return Rc522(path, gain)
    if kind == "pcsc":
        from hardware.readers.pcsc import PcscReader

        return PcscReader(path)
    if kind == "keyboard":
        from hardware.readers.keys import DeviceKeys

        return DeviceKeys(path)
    from hardware.readers.serial_port import SerialPort

    return SerialPort(path, DRIVERS[kind].baud)
