"""The app beside bare Kivy, in one run: `make bench`. It needs Linux and an idle machine.

Name parts to run those alone: start, play, bot, phones, snapshot, rest, lights, scale. One more
part, soak, is long and runs only if it is named. It fails if a target is missed.
"""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from companion.engine.catalogue import find_game
from companion.referee.match import Match
from companion.saves.store import SAVES_FILE, Store
from companion.ui.display.gallery import render_all
from hardware.emulators.cables import PtyCable
from hardware.emulators.devices import HubDevice, Pn532Device
from tests.bench.speed.screens import SCREENS

STARTS = 5
IN_PLAY, AT_REST = ("tap", "motion", "memory"), ("idle", "asleep")
TARGETS = {"start": 1.25, "tap": 0.9, "motion": 1.5, "idle": 1.0, "asleep": 0.5, "memory": 1.4}
UNITS = {"idle": "% CPU", "asleep": "% CPU", "memory": "MB"}
missed = []


def run(module, screen=None, *arguments):
    """In a data folder of its own, with mock pins. With a game, two readers are plugged in."""
    with TemporaryDirectory() as home:
        config, cables = '[gpio]\nbackend = "mock"\n', {}
        if screen:
            game, options, table = SCREENS[screen]
            store = Store(Path(home) / SAVES_FILE)
            Match.start(find_game(game), store, options, seed=1, choices=table)
            store.close()
            cables = {"pn532": PtyCable(Pn532Device()), "hub": PtyCable(HubDevice())}
        for kind, cable in cables.items():
            config += f'[[readers]]\nkind = "{kind}"\nport = "{cable.path}"\n'
        (Path(home) / "config.toml").write_text(config)
        settings = {"RINGTABLE_HOME": home, "KIVY_HOME": home, "KIVY_NO_ARGS": "1"}
        settings |= {"SDL_VIDEODRIVER": "offscreen"}
        command = [sys.executable, "-m", f"tests.bench.speed.{module}", *arguments]
        started = time.time()
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        for cable in cables.values():
            cable.close()
    if done.returncode or not done.stdout:
        sys.exit(done.stderr)
    figures = json.loads(done.stdout)
    if "first_frame_at" in figures:
        figures["start"] = (figures["first_frame_at"] - started) * 1000
    return figures


def show(measure, name, figure, target, detail=""):
    verdict = "ok" if figure <= target else "MISSED"
    if figure > target:
        missed.append(f"{measure} ({name})")
    print(f"{measure:8}{name:22}{figure:6.2f}  target {target:<5} {verdict:7}{detail}", flush=True)


def compare(measure, name, figure, floor):
    detail = f"{figure:.1f} against {floor:.1f} {UNITS.get(measure, 'ms')}"
    show(measure, name, figure / floor, TARGETS[measure], detail)


def start():
    def one_round():
        found = {name: run("app", name)["start"] for name in SCREENS}
        return found | {"floor": run("floor")["start"]}

    rounds = [one_round() for _round in range(STARTS)]
    for name in SCREENS:
        compare("start", name, *(median(r[who] for r in rounds) for who in (name, "floor")))


@cache
def floor_in_play():
    return run("floor", None, *IN_PLAY)


def play():
    floor = floor_in_play()
    for name in SCREENS:
        app = run("app", name, *IN_PLAY)
        for measure in IN_PLAY:
            compare(measure, name, app[measure], floor[measure])
        print(f"{'':8}its slowest tap took {app['slowest']:.0f} ms")


def rest():
    """All at once, since they only wait. So the machine's moods touch them all alike."""
    with ThreadPoolExecutor(len(SCREENS)) as pool:
        apps = pool.map(lambda name: run("app", name, *AT_REST), SCREENS)
        floor = run("floor", None, *AT_REST)
    for name, app in zip(SCREENS, apps, strict=True):
        for measure in AT_REST:
            compare(measure, name, app[measure], floor[measure])


def bot():
    floor = floor_in_play()
    for name in ("hunt, map", "confrontation"):
        compare("tap", f"{name}, bot", run("app", name, "bot", "tap")["tap"], floor["tap"])


def phones():
    tap, floor = run("phones")["tap"], floor_in_play()["tap"]
    show("tap", "on a phone", tap / floor, 2, f"{tap:.1f} against {floor:.1f} ms")


def lights():
    for name, delay in run("lights").items():
        show("light", name, delay, 50, "ms")


def scale():
    for name, ratios in run("scale").items():
        for measure, ratio in ratios.items():
            show(measure, name, ratio, 1.2)


def snapshot():
    for name, figures in run("snapshot").items():
        show("freeze", name, figures["freeze"], 50, "ms")
        show("growth", name, figures["growth"], 30, "MB")


def soak():
    show("growth", "in the kiosk", run("soak")["growth"], 10, "MB")


def take(*parts):
    for part in parts:
        if part.__name__ in sys.argv[1:] or (len(sys.argv) == 1 and part is not soak):
            part()


render_all(zoom=1)  # As it is after the very first start.
take(start, play, bot, phones, snapshot, soak)
with ThreadPoolExecutor() as pool:
    resting = pool.submit(take, rest)
    take(lights, scale)  # The others only wait meanwhile.
    resting.result()
sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
