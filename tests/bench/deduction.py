"""Times the deduction, and checks it against the truth: `python -m tests.bench.deduction [GAMES]`.

The games are on the practice board, with Nazgûl that are told where to look, so that they
gather more answers than real ones would.
"""

import sys
from collections import Counter, defaultdict
from statistics import quantiles
from time import perf_counter

from companion.games.hunt.deduction.whereabouts import Deduction
from tests.games.hunt.maps import PRACTICE, includes, keen_game, truth

TARGET_MS = 50


def measure(games):
    """Only the updates that search anew are timed: the others cost nothing."""
    times, counts = defaultdict(list), Counter()
    for seed in range(games):
        deduction = Deduction(PRACTICE)
        options = {"havens": ("off", "on")[seed % 2], "nazgul": ("on", "off", "off")[seed % 3]}
        for _game, state, log in keen_game(seed, **options):
            before, started = deduction, perf_counter()
            deduction = deduction.after(*log)
            whereabouts = deduction.whereabouts
            if deduction is not before:
                times[state.part].append((perf_counter() - started) * 1000)
            if place := truth(state):
                counts["checked"] += 1
                counts["excluded"] += not includes(whereabouts, PRACTICE.map(state.part), place)
    return times, counts


def main():
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    times, counts = measure(games)
    excluded, checked = counts["excluded"], counts["checked"]
    print(f"{games} games: the truth was excluded after {excluded} of {checked} actions")
    worst = 0
    for part, taken in sorted(times.items()):
        cuts = quantiles(taken, n=100)
        worst = max(worst, cuts[94])
        print(
            f"Part {part}: {len(taken)} updates, median {cuts[49]:.1f} ms, "
            f"p95 {cuts[94]:.1f} ms, slowest {max(taken):.1f} ms"
        )
    return int(excluded > 0 or worst >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
