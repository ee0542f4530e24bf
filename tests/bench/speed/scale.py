"""Resume, undo and the home screen: a usual game alone, and one ten times as long among 1,000."""

import json
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from companion.core.match import Match
from companion.core.pins import hash_pin
from companion.core.store import Store
from companion.games import find_game
from companion.table.rig import Rig
from companion.ui.window import open_window
from tests.bench.speed.screens import SCREENS

USUAL_STEPS, OTHER_GAMES, ROUNDS = 60, 1000, 30


def saved_game(path, game, options, table, scale):
    """Both end in the same position, so that only the length differs."""
    store, random = Store(path), Random(1)
    store.query("PRAGMA synchronous=OFF")
    table = table | {"lock": "pin", "pin-ringbearer": hash_pin("1234")}
    match = Match.start(find_game(game), store, options, seed=1, choices=table)
    while match.step < USUAL_STEPS:
        action = random.choice(match.actions())
        if not match.game.result(match.preview(action)):
            match.play(action)
    header, entries = match.header, store.entries(match.id, with_states=True)
    store.delete_game(match.id)
    for _other in range(OTHER_GAMES * (scale > 1)):
        store.add_game(header, entries)
    longer = [
        replace(e, step=n, parent=n - 1 if n else None) for n, e in enumerate(entries * scale)
    ]
    store.add_game(replace(header, step=len(longer) - 1, head=len(longer) - 1), longer)
    store.query("PRAGMA wal_checkpoint(TRUNCATE)")
    store.query("PRAGMA synchronous=FULL")
    return store


def one_round(window, store):
    from companion.ui.app import build_shell
    from companion.ui.finger import SteppedClock

    def timed(action):
        started = time.perf_counter()
        shell.run(action)
        return time.perf_counter() - started

    def undo():
        shell.top.referee.undo()

    shell = build_shell(window, store, Rig(SteppedClock()))
    figures = {"home": timed(shell.go_home), "resume": timed(shell.page.bindings["next"].on_tap)}
    match = shell.top.referee.match
    match.play(next(a for a in match.actions() if not match.game.result(match.preview(a))))
    figures["undo"] = timed(undo)
    shell.go_home()
    return figures


def main():
    window, ratios = open_window(offscreen=True), {}
    for name, screen in SCREENS.items():
        with TemporaryDirectory() as folder:
            stores = [saved_game(Path(folder) / f"{n}.db", *screen, n) for n in (1, 10)]
            rounds = [[one_round(window, store) for store in stores] for _round in range(ROUNDS)]
        ratios[name] = {
            job: median(big[job] for _, big in rounds) / median(usual[job] for usual, _ in rounds)
            for job in ("resume", "undo", "home")
        }
    print(json.dumps(ratios))


if __name__ == "__main__":
    main()
