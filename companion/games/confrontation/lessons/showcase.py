"""For the attract loop: Gandalf meets the Balrog."""

import json
from collections.abc import Iterator
from random import Random

from companion.ui.frame.script import Showcase
from companion.ui.shell.shell import Shell

_PIECES = {
    **{"frodo": "rhudaur", "sam": "rhudaur", "gandalf": "eregion", "aragorn": "high-pass"},
    **{"gimli": "enedwaith", "legolas": "enedwaith", "boromir": "cardolan"},
    **{"merry": "arthedain", "pippin": "shire"},
    **{"balrog": "caradhras", "orcs": "mirkwood", "warg": "fangorn", "saruman": "rohan"},
    **{"black-rider": "rohan", "shelob": "gondor", "witch-king": "dagorlad"},
    **{"flying-nazgul": "mordor", "cave-troll": "mordor"},
}


def _taps(shell: Shell, random: Random) -> Iterator[str]:
    yield from ("piece-frodo", "piece-gandalf", "region-caradhras")
    yield from ("card-sauron-4", "card-fellowship-5")


SHOWCASE = Showcase(
    _taps,
    {"position": json.dumps({"to_move": "fellowship", "pieces": _PIECES})},
    {"cards": "screen", "lock": "open"},
)
