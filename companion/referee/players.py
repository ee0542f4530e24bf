"""The locks on the seats. Each follows its owner when sides change."""

from collections.abc import Callable, Collection
from typing import Any

from companion.referee.match import Match
from companion.saves.exposures import identity_of
from companion.saves.pins import PLAYERS_MISSES, PinThrottle, hash_pin

WAIT_SECONDS = 30


def pin_choice(seat: str, pin: str) -> dict[str, str]:
    return {f"pin-{seat}": hash_pin(pin)}


def token_choice(seat: str, uids: Collection[str]) -> dict[str, str]:
    """Kept with the game, so that a sticker enrolled in mid-game opens nothing."""
    return {f"token-{seat}": " ".join(uids)}


class Player:
    """Known by the seat in which they began."""

    def __init__(self, seat: str, match: Match[Any], clock: Callable[[], float]) -> None:
        self.first_seat, choices = seat, match.header.choices
        self._pin = choices.get(f"pin-{seat}", "")
        self._tokens = choices.get(f"token-{seat}", "").split()
        record = PLAYERS_MISSES, f"{identity_of(match.header)} {seat}"
        self._throttle = PinThrottle(
            match.store, record, clock, first_wait=WAIT_SECONDS, longest_wait=WAIT_SECONDS
        )

    def has_lock(self, kind: str) -> bool:
        return bool({"pin": self._pin, "token": self._tokens}.get(kind, True))

    def has_token(self, uid: str) -> bool:
        return uid in self._tokens

    def has_pin(self, pin: str) -> bool:
        return self._throttle.accepts(pin, self._pin)
