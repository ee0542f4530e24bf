"""Classic games of The Confrontation between two levels or scripts, with the sides in turn.

`python -m tests.bench.confrontation_ladder ONE OTHER GAMES FIRST_SEED`
gives the first one's wins. `strong` has `--think 0.2`, counted in CPU time.
"""

import sys
import time
from collections import Counter
from random import Random

from companion.engine.bots import Effort, Request, choose
from companion.engine.catalogue import find_game
from companion.engine.options import resolve_options
from companion.engine.playout import play_out
from tests.bench.confrontation_scripts import SCRIPTS
from tests.bench.intervals import share_in_words

GAME = find_game("confrontation")
OPTIONS = resolve_options(GAME.options, {})
SEATS = ("fellowship", "sauron")


def player(name, random):
    def decide(state, seat, offers, log):
        view = GAME.view(state, seat)
        if name in SCRIPTS:
            return max(offers, key=lambda action: (SCRIPTS[name](view, action), random.random()))
        seen, seed = [event for event in log if event.is_seen_by(seat)], random.getrandbits(63)
        return choose(Request(GAME.id, {}, name, seat, view, offers, seen, Effort(0.2), seed))

    return decide


def measure(one, other, games, first_seed):
    wins = Counter()
    for number in range(int(games)):
        seed, seat = int(first_seed) + number, SEATS[number % 2]
        players = {s: player(one if s == seat else other, Random(f"{seed}/{s}")) for s in SEATS}
        has_won = GAME.result(play_out(GAME, OPTIONS, seed, players).state).winner == seat
        wins[seat] += has_won
        print(int(has_won), end="", file=sys.stderr, flush=True)
    print(f"\n{one} against {other}: {share_in_words(wins.total(), int(games))}")
    print(", ".join(f"{wins[seat]} as {seat}" for seat in SEATS))


if __name__ == "__main__":
    time.perf_counter = time.process_time
    measure(*sys.argv[1:])
