"""Whole Hunts between bots, with `--think 0.2` counted in CPU time.

`python -m tests.bench.hunt_strength BEARER WRAITHS GAMES FIRST_SEED [CARDS [BOARD]]`
A player is a level, or the script `dodger` or `camper`. BOARD is `practice` or a seed.
"""

import sys
import time
from statistics import fmean
from unittest.mock import patch

from companion.engine.bots import Effort, options_for, playout
from companion.engine.catalogue import find_game
from companion.engine.options import resolve_options
from tests.bench.hunt_boards import generated_board
from tests.bench.hunt_scripts import script_or_level
from tests.bench.intervals import share_in_words


def hunts(bearer, wraiths, seeds, cards="practice", board="practice"):
    """Yields the game and its last state, for each seed."""
    game, levels = find_game("hunt"), {"ringbearer": bearer, "ringwraiths": wraiths}
    chosen = {"board": board, "nazgul": "on", "order": "book", "cards": cards}
    text = None if board == "practice" else generated_board(int(board))
    options = game.complete(resolve_options(game.options, chosen), lambda shelf, name: text)
    options = options_for("hunt", options, levels.values())
    game = game.configured(options)
    for seed in seeds:
        with patch.object(playout, "choose", script_or_level):
            state = playout.play_bots(game, options, seed, levels, Effort(0.2)).state
        yield game, state


def measure(bearer, wraiths, games, first_seed, cards="practice", board="practice"):
    seeds = range(int(first_seed), int(first_seed) + int(games))
    wins, corruption, rescues = [], [], 0
    for game, state in hunts(bearer, wraiths, seeds, cards, board):
        wins.append(game.result(state).winner == "ringbearer")
        corruption.append(game.measures(state)["corruption"])
        rescues += state.rescued
        print(int(wins[-1]), end="", file=sys.stderr, flush=True)
    print(f"\n{bearer} against {wraiths}, cards={cards}, board={board}: ", end="")
    print(share_in_words(sum(wins), len(wins)))
    print(f"Corruption in Part 1: {fmean(corruption):.1f}")
    print(f"Rescues: {share_in_words(rescues, len(wins))}")


if __name__ == "__main__":
    time.perf_counter = time.process_time
    measure(*sys.argv[1:])
