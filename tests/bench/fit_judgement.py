"""Fits the Confrontation bot's weights: `python -m tests.bench.fit_judgement [GAMES]`.

Both sides play by instinct, with a little or a lot of noise, on seeds from 9,000,000 up. Each
position learns from the end of its game, and from the positions that follow it: TD(λ). It needs
NumPy and SciPy, which nothing else does.
"""

import json
import sys
from array import array
from random import Random

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import expit

from companion.engine.game import CHANCE
from companion.engine.options import resolve_options
from companion.games.confrontation.bots import instinct, judgement
from companion.games.confrontation.bots.search import advance
from companion.games.confrontation.rules.game import GAME

MODES = ("classic", "classic", "classic", "classic", "variant", "draft")
HIDDEN_UNITS = 16
BATCH_SIZE = 2048
TRACE_DECAY = 0.8
TURNS_TRACED_BACK = 40
MEAN_UPDATE_RATE = 0.1
SQUARE_UPDATE_RATE = 0.01
ADAM_EPSILON = 0.1
WEIGHT_DECAY = 0.05
FIRST_TRAINING_SEED = 9_000_000
FIRST_TEST_SEED = 8_000_000
LEARNING_RATES = (0.004, 0.003, 0.002, 0.001, 0.001, 0.0005, 0.0002)


def positions(seed):
    random = Random(seed)
    state = GAME.setup(resolve_options(GAME.options, {"mode": MODES[seed % len(MODES)]}), {})
    noise = {seat: random.choice([1, 1.5, 2.5, 4]) for seat in ("fellowship", "sauron")}
    seen = []
    while not state.ending:
        seat, offers = GAME.seat(state), GAME.actions(state)
        if state.step == "move":
            seen.append(judgement.features(state))
        is_luck = seat == CHANCE or state.step == "draft"
        action = (
            random.choice(offers) if is_luck else instinct.pick(state, offers, random, noise[seat])
        )
        state = advance(state, action)
    return seen, state.ending.winner == "fellowship"


def gather(seeds):
    """The features of every position, whether its game was won, and whether it was the last."""
    columns, ends, won, is_last = array("i"), array("i", [0]), [], []
    for seen, has_won in map(positions, seeds):
        for number, features in enumerate(seen, 1):
            columns.extend(features)
            ends.append(len(columns))
            won.append(has_won)
            is_last.append(number == len(seen))
    ones = np.ones(len(columns), np.float32)
    table = csr_matrix((ones, columns, ends), (len(won), judgement.FEATURES))
    return table, np.array(won, np.float32), np.array(is_last)


def chances(sums, outputs):
    return expit(sums[:, 0] + np.maximum(sums[:, 1:], 0) @ outputs)


def traced_targets(judged, won, is_last):
    targets = won.copy()
    for _turns_back in range(TURNS_TRACED_BACK):
        following = np.roll((1 - TRACE_DECAY) * judged + TRACE_DECAY * targets, -1)
        targets = np.where(is_last, won, following)
    return targets


def fit(table, won, is_last, report):
    """By Adam. The first pass learns from the ends alone."""
    random, targets = np.random.default_rng(0), won
    rows = random.normal(0, 0.05, (judgement.FEATURES, 1 + HIDDEN_UNITS)).astype(np.float32)
    outputs = np.resize(np.float32([0.3, -0.3]), HIDDEN_UNITS)
    moments = [(np.zeros_like(weights), np.ones_like(weights)) for weights in (rows, outputs)]
    for rate in LEARNING_RATES:
        for batch in np.array_split(random.permutation(len(won)), max(1, len(won) // BATCH_SIZE)):
            sums = (features := table[batch]) @ rows
            error = chances(sums, outputs) - targets[batch]
            slopes = np.column_stack([error, np.outer(error, outputs) * (sums[:, 1:] > 0)])
            gradients = features.T @ slopes, np.maximum(sums[:, 1:], 0).T @ error
            for weights, slope, (mean, square) in zip(
                (rows, outputs), gradients, moments, strict=True
            ):
                mean += MEAN_UPDATE_RATE * (slope - mean)
                square += SQUARE_UPDATE_RATE * (slope**2 - square)
                weights -= rate * (mean / (np.sqrt(square) + ADAM_EPSILON) + WEIGHT_DECAY * weights)
        report(rows, outputs)
        targets = traced_targets(chances(table @ rows, outputs), won, is_last)
    return rows, outputs


def main(games=60_000):
    unseen, outcomes, _is_last = gather(range(FIRST_TEST_SEED, FIRST_TEST_SEED + games // 20))

    def report(rows, outputs):
        misses = np.abs(chances(unseen @ rows, outputs) - outcomes)
        print(f"log loss on other games: {-np.log(1.000001 - misses).mean():.4f}", flush=True)

    rows, outputs = fit(*gather(range(FIRST_TRAINING_SEED, FIRST_TRAINING_SEED + games)), report)
    whole = np.rint(rows * judgement.WEIGHT_SCALE).astype(int).tolist()
    weights = [*whole, [round(float(weight), 3) for weight in outputs]]
    judgement.WEIGHTS_FILE.write_text(json.dumps(weights, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
