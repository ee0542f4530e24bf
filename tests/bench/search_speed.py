"""Iterations a second of the Confrontation's search: `python -m tests.bench.search_speed`."""

import time
from random import Random

from companion.engine.bots.request import Effort, Request
from companion.engine.events import Log
from companion.engine.options import resolve_options
from companion.games.confrontation.bots.search import best_action
from companion.games.confrontation.rules.game import GAME

ITERATIONS = 200


def requests(games):
    options = resolve_options(GAME.options, {})
    for seed in range(games):
        state, random, log = GAME.setup(options, {}), Random(seed), Log()
        while seat := GAME.seat(state):
            offers = GAME.actions(state)
            if state.step == "move":
                view, effort = GAME.view(state, seat), Effort(iterations=ITERATIONS)
                yield Request(GAME.id, {}, "strong", seat, view, offers, [], effort, seed)
            state = GAME.apply(state, random.choice(offers), log)


if __name__ == "__main__":
    asked = list(requests(3))
    began = time.process_time()
    for request in asked:
        best_action(request, Random(0))
    rate = len(asked) * ITERATIONS / (time.process_time() - began)
    print(f"{rate:,.0f} iterations a CPU second, over {len(asked)} moves")
