"""PINs, kept salted and hashed, and slow to guess."""

import hashlib
import hmac
import math
import secrets
from collections.abc import Callable
from contextlib import suppress

from companion.common.errors import Refusal, StoreError
from companion.common.words import N_
from companion.saves.store import Store

PIN_DIGITS = 4
FREE_TRIES = 3
PLAYERS_MISSES = "pin-misses"
"""A shelf."""
_ROUNDS = 20_000
_MOST_DOUBLINGS = 10


def hash_pin(pin: str, salt: str = "") -> str:
    salt = salt or secrets.token_hex(8)
    return f"{salt}${hashlib.pbkdf2_hmac('sha256', pin.encode(), salt.encode(), _ROUNDS).hex()}"


def pin_matches(pin: str, hashed: str) -> bool:
    return hmac.compare_digest(hash_pin(pin, hashed.partition("$")[0]).encode(), hashed.encode())


class PinThrottle:
    """A wait after too many wrong PINs. It doubles with each, up to the longest.

    The count is stored, and no time is: a Pi may have no clock. So a restart begins the wait again.
    """

    def __init__(
        self,
        store: Store,
        record: tuple[str, str],
        clock: Callable[[], float],
        *,
        first_wait: float,
        longest_wait: float,
    ) -> None:
        self._store, self._record, self._clock = store, record, clock
        self._first_wait, self._longest_wait = first_wait, longest_wait
        self._misses, self._missed_at = self._stored_misses(), clock()

    def check_turn(self) -> None:
        if (stored := self._stored_misses()) > self._misses:  # On another copy of the game.
            self._misses, self._missed_at = stored, self._clock()
        if self._misses < FREE_TRIES:
            return
        doublings = min(self._misses - FREE_TRIES, _MOST_DOUBLINGS)
        wait = min(self._longest_wait, self._first_wait * 2**doublings)
        if (left := self._missed_at + wait - self._clock()) > 0:
            raise Refusal(
                N_("Too many wrong PINs. Try again in {seconds} s."), seconds=math.ceil(left)
            )

    def accepts(self, pin: str, hashed: str) -> bool:
        self.check_turn()
        is_right = pin_matches(pin, hashed)
        self._count(0 if is_right else self._misses + 1)
        return is_right

    def forgive(self) -> None:
        self._count(0)

    def _stored_misses(self) -> int:
        return self._store.read(*self._record, int) or 0

    def _count(self, misses: int) -> None:
        if misses or self._misses:
            with suppress(StoreError):  # A full disk must lock nobody out.
                self._store.write(*self._record, misses)
        self._misses, self._missed_at = misses, self._clock()
