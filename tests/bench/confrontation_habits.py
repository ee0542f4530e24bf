"""What a regular could bank on against `strong` in The Confrontation.

`python -m tests.bench.confrontation_habits GAMES FIRST_SEED` counts where its pieces start in 1,000
set-ups, and Sauron's first secret card in that many games. `steady` plays up to that card.
"""

import sys
import time
from collections import Counter
from random import Random

from companion.engine.chance import dice_for
from companion.engine.events import Log
from companion.games.confrontation.board import MORDOR, ROW
from tests.bench.confrontation_ladder import GAME, OPTIONS, player
from tests.bench.intervals import share_in_words

SET_UPS = 1000


def ranks(seed):
    """Each piece, with how many rows from home it starts."""
    state, strong = GAME.setup(OPTIONS, {}), player("strong", Random(seed))
    while state.step == "place":
        state = GAME.apply(state, strong(state, GAME.seat(state), GAME.actions(state), ()), Log())
    rows = (min(ROW[region], ROW[MORDOR] - ROW[region]) for region in state.where)
    return zip(state.faces, rows, strict=True)


def first_card(seed):
    state, log, random = GAME.setup(OPTIONS, {}), Log(), Random(seed)
    while seat := GAME.seat(state):
        if (seat, state.step) == ("sauron", "card"):
            return player("strong", random)(state, seat, GAME.actions(state), log).words[0]
        if seat == "chance":
            action = GAME.roll(state, dice_for(seed, len(log)))
        else:
            action = player("steady", random)(state, seat, GAME.actions(state), log)
        state = GAME.apply(state, action, log)
    return "none"


def measure(games, first_seed):
    starts = Counter(start for n in range(SET_UPS) for start in ranks(first_seed + n))
    for face in dict.fromkeys(face for face, _rank in starts):
        print(f"{face}: at home, second, in front:", *(starts[face, rank] for rank in range(3)))
    cards = Counter(first_card(first_seed + number) for number in range(games))
    print(cards.most_common())
    print("4 or the Eye:", share_in_words(cards["4"] + cards["eye"], games))


if __name__ == "__main__":
    time.perf_counter = time.process_time
    measure(*map(int, sys.argv[1:]))
