"""PINs, kept salted and hashed."""

import hashlib
import hmac
import secrets

PIN_DIGITS = 4
_ROUNDS = 20_000


def hash_pin(pin: str, salt: str = "") -> str:
    salt = salt or secrets.token_hex(8)
    return f"{salt}${hashlib.pbkdf2_hmac('sha256', pin.encode(), salt.encode(), _ROUNDS).hex()}"


def pin_matches(pin: str, hashed: str) -> bool:
    return hmac.compare_digest(hash_pin(pin, hashed.partition("$")[0]).encode(), hashed.encode())
