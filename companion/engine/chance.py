"""Where the app's own dice come from."""

import secrets
from random import Random


def dice_for(seed: int, rolls: int) -> Random:
    """A roll depends on the seed and on the number of rolls before it, and on nothing else."""
    return Random(f"{seed}/{rolls}")


def new_seed() -> int:
    return secrets.randbits(63)
