"""What a browser's key opens. Keys are kept only as digests, so a backup holds none."""

import hashlib
import secrets
from typing import Literal

from companion.engine.game import Frozen
from companion.saves.store import Store

SHELF = "phones"
CODES_SHELF = "table-codes"
"""By the game's number."""
LASTS_SECONDS = 2 * 24 * 3600
"""From a pass's last use. After that, a start no longer listens for its browser."""
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 6
Role = Literal["seat", "table", "files", "owner"]


class Pass(Frozen, frozen=True):
    role: Role
    game: int = 0
    seed: int = 0
    """The game's. A restored backup may give its number to another."""
    seat: str = ""
    """Where its player began, since players may change sides. At the table, their role if any."""
    language: str = ""
    used_at: float = 0


class TableCode(Frozen, frozen=True):
    """Anyone may use it, all game long. It opens no secret, so it is kept as it is shown."""

    code: str
    gives: Pass


def new_code() -> str:
    """Short enough to type on a television, so the server limits guesses at it."""
    return "".join(secrets.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))


def as_meant(typed: str) -> str:
    """Whatever its case, and with no spaces or dashes."""
    return "".join(filter(str.isalnum, typed.lower()))


def is_a_code(token: str) -> bool:
    return len(token) == _CODE_LENGTH


def new_key() -> str:
    return secrets.token_hex(16)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def stored_passes(store: Store, now: float) -> dict[str, Pass]:
    """By digest. Those that have run out are forgotten."""
    passes = store.read_all(SHELF, Pass)
    for name in [name for name, held in passes.items() if now - held.used_at > LASTS_SECONDS]:
        store.forget(SHELF, name)
        del passes[name]
    return passes
