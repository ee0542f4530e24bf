"""A game's `strong` against that of an earlier commit, with sides in turn.

`python -m tests.bench.duel GAME COMMIT GAMES FIRST_SEED`. Each version follows the game by its own
rules, in its own process. Each thinks for 0.2 s of CPU time, so a busy machine weakens neither.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

try:
    from companion.engine.action import parse_action
    from companion.engine.bots import Effort, Request, choose
    from companion.engine.catalogue import find_game
    from companion.engine.chance import dice_for
    from companion.engine.events import Log
    from companion.engine.options import resolve_options
except ModuleNotFoundError:
    # This file also runs the earlier commit's side, and the first two releases had these names.
    from companion.bots import Effort, Request, choose
    from companion.core.action import parse_action
    from companion.core.chance import dice_for
    from companion.core.events import Log
    from companion.core.options import resolve_options

    from companion.games import find_game

ON_THE_PRACTICE_BOARD = {"board": "practice", "cards": "practice", "nazgul": "on", "draw": "app"}
CHOSEN, SEATS = {
    "confrontation": ({}, ("fellowship", "sauron")),
    "hunt": (ON_THE_PRACTICE_BOARD | {"order": "book"}, ("ringbearer", "ringwraiths")),
}[sys.argv[1]]
GAME = find_game(sys.argv[1])
OPTIONS = GAME.complete(resolve_options(GAME.options, CHOSEN), lambda shelf, name: None)
GAME = GAME.configured(OPTIONS)
PROJECT = Path(__file__).parents[2]


class Side:
    def begin(self):
        self.state, self.log = GAME.setup(OPTIONS, {}), Log()

    def play(self, line):
        self.state = GAME.apply(self.state, parse_action(line), self.log)

    def choose(self, seed):
        seat, offers = GAME.seat(self.state), GAME.actions(self.state)
        view, seen = GAME.view(self.state, seat), [e for e in self.log if e.is_seen_by(seat)]
        return choose(
            Request(GAME.id, OPTIONS, "strong", seat, view, offers, seen, Effort(0.2), seed)
        )


def obey(side):
    for order in sys.stdin:
        verb, *words = order.strip().split(" ", 1)
        print(getattr(side, verb)(*words), flush=True)


def one_game(new, ask_old, own_seat, seed):
    new.begin()
    ask_old("begin")
    for number in range(10_000):
        seat = GAME.seat(new.state)
        if not seat:
            break
        if seat == "chance":
            action = GAME.roll(new.state, dice_for(seed, number))
        elif seat == own_seat:
            action = new.choose(f"{seed}/{number}")
        else:
            action = ask_old(f"choose {seed}/{number}")
        new.play(str(action))
        ask_old(f"play {action}")
    return GAME.result(new.state).winner == own_seat


def duel(commit, games, first_seed):
    from tests.bench.intervals import share_in_words

    new, wins = Side(), {seat: [] for seat in SEATS}
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "-C", PROJECT, "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        command = [sys.executable, __file__, GAME.id]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": folder}, **pipes) as old:

            def ask_old(order):
                print(order, file=old.stdin, flush=True)
                return old.stdout.readline().strip()

            for number in range(int(games)):
                seat = list(wins)[number % 2]
                wins[seat].append(one_game(new, ask_old, seat, int(first_seed) + number))
                print(int(wins[seat][-1]), end="", file=sys.stderr, flush=True)
    for name, results in {**wins, "both": [won for seat in SEATS for won in wins[seat]]}.items():
        print(f"\n{name}: {share_in_words(sum(results), len(results))}", end="")
    print()


if __name__ == "__main__":
    time.perf_counter = time.process_time
    if len(sys.argv) == 2:
        obey(Side())
    else:
        duel(*sys.argv[2:])
