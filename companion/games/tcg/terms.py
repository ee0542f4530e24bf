"""The game's fixed numbers."""

LIGHT = "light"
FULL = "full"
LAST_SITE = 9
SANCTUARIES = (3, 6)
SANCTUARY_HEALS = 5
FRODO_RESISTANCE = 10
SAM_RESISTANCE = 5
MOST_COMPANIONS = 9
"""In play and in the dead pile together."""
OVERWHELM = 2
MAX_POOL = 999
MAX_COUNT = 99


def seat_of(player: int) -> str:
    return f"player{player}"


def number_of(seat: str) -> int:
    return int(seat.removeprefix("player"))


def deck_choice(player: int) -> str:
    """The key of a player's deck among the choices made at set-up."""
    return f"deck-{player}"
