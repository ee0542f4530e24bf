"""Part 1's Corruption with one side `strong`, against `easy` on the same seeds.

    python -m tests.bench.hunt_strength ringwraiths 200 600000

These are the games that `simulate` plays. It gives the means; the interval needs each game.
"""

import sys
from random import Random
from statistics import fmean, quantiles

from companion.bots import Effort, options_for
from companion.bots.playout import play_bots
from companion.core.options import resolve_options
from companion.games import find_game

RESAMPLES = 10_000


def corruption(levels, seeds):
    rules = find_game("hunt")
    options = rules.complete(resolve_options(rules.options, {"board": "practice"}), None)
    options = options_for("hunt", options, levels.values())
    game = rules.configured(options)
    ends = (play_bots(game, options, seed, levels, Effort(0.2)).state for seed in seeds)
    return [game.measures(end)["corruption"] for end in ends]


def ratio(pairs):
    return sum(strong for strong, _easy in pairs) / sum(easy for _strong, easy in pairs)


def main(seat, games, first):
    seeds, easy = range(first, first + games), {"ringbearer": "easy", "ringwraiths": "easy"}
    usual, strong = corruption(easy, seeds), corruption(easy | {seat: "strong"}, seeds)
    pairs, random = list(zip(strong, usual, strict=True)), Random(0)
    cuts = quantiles((ratio(random.choices(pairs, k=games)) for _n in range(RESAMPLES)), n=40)
    print(f"{seat}: strong {fmean(strong):.2f}, easy {fmean(usual):.2f}")
    print(f"ratio {ratio(pairs):.2f}, 95% interval {cuts[0]:.2f} to {cuts[-1]:.2f}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
