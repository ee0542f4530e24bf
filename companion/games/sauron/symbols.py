"""The eight symbols of Sauron's cards, and the faces of the die.

A symbol is one word. Two of them carry a number: `rider-3` always, `shields-2` if it is known.
"""

KINDS = ("rider", "sauron", "hobbit", "card", "life", "ring", "shields", "die")
MAX_NUMBER = 15
MAX_SYMBOLS = 8
_LONGEST_USUAL_RIDE = 6
# The deck is not known, so the usual distances are offered and longer ones are accepted.
OFFERED = (*(f"rider-{distance}" for distance in range(1, _LONGEST_USUAL_RIDE + 1)), *KINDS[1:])
FACES = {
    "blank": (),
    "1": ("hobbit",),
    "2": ("hobbit",) * 2,
    "3": ("hobbit",) * 3,
    "sauron": ("sauron",),
    "cards": ("card",) * 2,
}
LONG_RIDES = tuple(
    f"rider-{distance}" for distance in range(_LONGEST_USUAL_RIDE + 1, MAX_NUMBER + 1)
)


def split(symbol: str) -> tuple[str, int]:
    """Its kind, and its number or 0."""
    kind, _dash, number = symbol.partition("-")
    return kind, int(number or 0)
