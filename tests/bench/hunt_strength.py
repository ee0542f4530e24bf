"""Whole Hunts between bots.

`python -m tests.bench.hunt_strength BEARER WRAITHS GAMES FIRST_SEED [CARDS]`
is `ringtable simulate` on the practice board, with `--think 0.2` counted in CPU time.
"""

import sys
import time
from statistics import fmean

from companion.engine.bots import Effort, options_for
from companion.engine.bots.playout import play_bots
from companion.engine.catalogue import find_game
from companion.engine.options import resolve_options
from tests.bench.intervals import share_in_words


def measure(bearer, wraiths, games, first_seed, cards="practice"):
    game, levels = find_game("hunt"), {"ringbearer": bearer, "ringwraiths": wraiths}
    chosen = {"board": "practice", "nazgul": "on", "order": "book", "cards": cards}
    options = game.complete(resolve_options(game.options, chosen), None)
    options = options_for("hunt", options, levels.values())
    game, wins, corruption = game.configured(options), [], []
    for seed in range(int(first_seed), int(first_seed) + int(games)):
        state = play_bots(game, options, seed, levels, Effort(0.2)).state
        wins.append(game.result(state).winner == "ringbearer")
        corruption.append(game.measures(state)["corruption"])
        print(int(wins[-1]), end="", file=sys.stderr, flush=True)
    print(f"\n{bearer} against {wraiths}, cards={cards}: {share_in_words(sum(wins), len(wins))}")
    print(f"Corruption in Part 1: {fmean(corruption):.1f}")


if __name__ == "__main__":
    time.perf_counter = time.process_time
    measure(*sys.argv[1:])
