"""A usual history, card library and shelf of boards, beside ten times as much of each."""

import json
import time
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from companion.devices.rig import Rig
from companion.engine.action import parse_action
from companion.engine.catalogue import find_game
from companion.games.hunt.boards.shelf import SHELF
from companion.games.hunt.library.boards import export_board
from companion.games.tcg.cards.card import Card, checked_card
from companion.referee.game_records import GameRecords
from companion.referee.match import Match
from companion.saves.pins import hash_pin
from companion.saves.store import Store
from companion.ui.display.window import open_window
from companion.ui.shell.services import Services
from tests.bench.speed.screens import SCREENS
from tests.games.tcg.library.importing import library_of

USUAL_STEPS, OTHER_GAMES, ROUNDS = 60, 1000, 30
USUAL_CARDS, USUAL_BOARDS = 400, 10


def fill_the_library(store, scale):
    kinds = [("Marsh Stalker", "minion"), ("Ford Warden", "companion"), ("Old Miller", "ally")]
    cards = [
        checked_card(Card(f"{title} {n}", kind, twilight=n % 7, strength=3, vitality=2))
        for n, (title, kind) in zip(range(USUAL_CARDS * scale), cycle(kinds))
    ]
    library_of(store).keep(cards, {}, {})
    board = export_board(GameRecords(store, "hunt"), "practice")
    for n in range(USUAL_BOARDS * scale):
        store.write(SHELF, f"Board {n}", f"# Copy {n}\n{board}")


def saved_game(path, game, options, table, scale):
    """Both end in the same position, so that only the length differs."""
    store, random = Store(path), Random(1)
    store.query("PRAGMA synchronous=OFF")
    fill_the_library(store, scale)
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
    from companion.ui.app.assembly import build_shell
    from companion.ui.shell.finger import SteppedClock

    def timed(action):
        started = time.perf_counter()
        shell.run(action)
        return time.perf_counter() - started

    def undo():
        shell.stack.top.referee.undo()

    shell = build_shell(window, Services(store, Rig(SteppedClock())))
    figures = {"home": timed(shell.go_home), "resume": timed(shell.page.bindings["next"].on_tap)}
    match = shell.stack.top.referee.match
    match.play(next(a for a in match.actions() if not match.game.result(match.preview(a))))
    figures["undo"] = timed(undo)
    shell.go_home()
    return figures


def library_round(window, store):
    """Taps that list cards or boards, each up to its finished frame."""
    from kivy.graphics.opengl import glFinish

    from companion.ui.app.assembly import build_shell
    from companion.ui.frame.frame import open_game
    from companion.ui.shell.finger import Finger, SteppedClock

    def timed(key):
        for _tick in range(20):
            finger.wait(0.1)
        shell.stage.pixels()
        finger.press(key)
        started = time.perf_counter()
        finger.lift()
        window.dispatch("on_draw")
        glFinish()
        return time.perf_counter() - started

    shell = build_shell(window, Services(store, Rig(SteppedClock())))
    finger = Finger(shell)
    figures = {"set-up": timed("game-hunt"), "variants": timed("more"), "boards": timed("boards")}
    match = Match.start(find_game("tcg"), store, {"depth": "full"}, seed=1)
    match.play(parse_action("first 1"))
    shell.go_home()
    shell.run(lambda: open_game(shell, match.id))
    return figures | {"cards": timed("play"), "search": timed("search"), "letter": timed("key-r")}


def ratios_of(play, window, stores):
    rounds = [[play(window, store) for store in stores] for _round in range(ROUNDS)]
    return {
        job: median(big[job] for _, big in rounds) / median(usual[job] for usual, _ in rounds)
        for job in rounds[0][0]
    }


def main():
    window, ratios = open_window(offscreen=True), {}
    for name, screen in SCREENS.items():
        with TemporaryDirectory() as folder:
            stores = [saved_game(Path(folder) / f"{n}.db", *screen, n) for n in (1, 10)]
            ratios[name] = ratios_of(one_round, window, stores)
    stores = [Store(None), Store(None)]
    for store, scale in zip(stores, (1, 10), strict=True):
        fill_the_library(store, scale)
    ratios["the library"] = ratios_of(library_round, window, stores)
    print(json.dumps(ratios))


if __name__ == "__main__":
    main()
