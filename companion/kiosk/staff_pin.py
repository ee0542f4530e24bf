"""The staff PIN: hashed, and slower to try after each wrong one."""

from collections.abc import Callable
from pathlib import Path

from companion.common.errors import Refusal
from companion.common.files import written
from companion.common.words import N_
from companion.saves.pins import PinThrottle, hash_pin
from companion.saves.store import Store

DIGITS = 6
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 300
RESET_FILE = "reset-pin"
LOST_PIN = "lost"
"""In place of its hash, once that has been lost to damage."""


class StaffPin:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._throttle = PinThrottle(
            store,
            ("staff", "misses"),
            clock,
            first_wait=FIRST_WAIT_SECONDS,
            longest_wait=LONGEST_WAIT_SECONDS,
        )

    @property
    def is_chosen(self) -> bool:
        return self._store.read_text("staff", "pin") is not None

    def choose(self, pin: str) -> None:
        with self._store.transaction():
            self._store.write("staff", "pin", hash_pin(pin))
            self._store.forget("staff", "reset")
        self._throttle.forgive()
        self._store.take_snapshot()

    def is_reset_asked(self, folder: Path) -> bool:
        return (folder / RESET_FILE).exists()

    def reset(self, folder: Path) -> None:
        with self._store.transaction():
            self._store.forget("staff", "pin")
            self._store.write("staff", "reset", "yes")
        with written(mark := folder / RESET_FILE):
            mark.unlink()

    def check_turn(self) -> None:
        if self._store.read_text("staff", "pin") == LOST_PIN:
            raise Refusal(N_("The staff PIN has to be reset. The manual says how."))
        self._throttle.check_turn()

    def check(self, pin: str) -> None:
        self.check_turn()
        if not self._throttle.accepts(pin, self._store.read_text("staff", "pin") or ""):
            raise Refusal(N_("That is not the PIN."))
