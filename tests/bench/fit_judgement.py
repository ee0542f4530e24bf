"""Fits the Confrontation bot's weights: `python -m tests.bench.fit_judgement [GAMES]`.

Both sides play by instinct, with a little or a lot of noise, on seeds from 9,000,000 up.
"""

import json
import math
import sys
from random import Random

from companion.bots.confrontation import instinct, judgement
from companion.bots.confrontation.search import advance
from companion.core.game import CHANCE
from companion.core.options import resolve_options
from companion.games.confrontation.game import GAME

MODES = ("classic", "classic", "classic", "variant", "draft")


def positions(seed):
    random = Random(seed)
    state = GAME.setup(resolve_options(GAME.options, {"mode": MODES[seed % len(MODES)]}), {})
    noise = {seat: random.choice([1, 2.5, 2.5, 6]) for seat in ("fellowship", "sauron")}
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
    return [(features, state.ending.winner == "fellowship") for features in seen]


def fit(samples):
    weights, random = [0.0] * judgement.FEATURES, Random(0)
    for rate in (0.02, 0.005, 0.001):
        random.shuffle(samples)
        loss = 0
        for features, won in samples:
            chance = 1 / (1 + math.exp(-sum(map(weights.__getitem__, features))))
            loss -= math.log(chance if won else 1 - chance)
            change = rate * (won - chance)
            for feature in features:
                weights[feature] += change
        print(f"rate {rate}: log loss {loss / len(samples):.4f}")
    return weights


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    samples = [sample for seed in range(games) for sample in positions(9_000_000 + seed)]
    print(f"{len(samples)} positions, {sum(won for _f, won in samples) / len(samples):.0%} won")
    judgement.WEIGHTS_FILE.write_text(json.dumps([round(w, 3) for w in fit(samples)]) + "\n")
