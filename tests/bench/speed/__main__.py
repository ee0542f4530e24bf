"""The app beside bare Kivy, in one run: `make bench`. It needs Linux and an idle machine.

Name parts to run those alone: start, play, signals, bot, phones, snapshot, rest, lights, scale.
The parts soak, sweep, files and commands are long, and run only if they are named.
 It fails if a target is missed.
"""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from companion.devices.settings import Settings, save_settings
from companion.devices.voices import voice_for, voices_folder
from companion.engine.catalogue import find_game
from companion.referee.match import Match
from companion.saves.store import SAVES_FILE, Store
from companion.ui.display.gallery import render_all
from hardware.emulators.cables import PtyCable
from hardware.emulators.devices import HubDevice, Pn532Device
from hardware.emulators.wled import WledDevice
from tests.bench.speed.commands import time_the_commands
from tests.bench.speed.history import fill
from tests.bench.speed.screens import SCREENS

STARTS, WALKS = 5, 3
IN_PLAY, AT_REST = ("tap", "motion", "memory"), ("idle", "asleep")
TARGETS = {"start": 1.1, "tap": 0.75, "motion": 1.2, "idle": 0.5, "asleep": 0.25, "memory": 1.35}
UNITS = {"idle": "% CPU", "asleep": "% CPU", "memory": "MB"}
SCRATCH = TemporaryDirectory()
missed = []


def run(module, screen=None, *arguments, has_signals=False, has_readers=True):
    """In a data folder of its own, with mock pins. With a game, two readers are plugged in."""
    with TemporaryDirectory() as home:
        config, cables = '[gpio]\nbackend = "mock"\n', {}
        if screen:
            game, options, table = SCREENS[screen]
            store = Store(Path(home) / SAVES_FILE)
            Match.start(find_game(game), store, options, seed=1, choices=table)
            if has_signals:
                save_settings(store, Settings(speaks=True))
                (Path(home) / "voices").symlink_to(voices_folder())
            store.close()
        if screen and has_readers:
            cables = {"pn532": PtyCable(Pn532Device()), "hub": PtyCable(HubDevice())}
        for kind, cable in cables.items():
            config += f'[[readers]]\nkind = "{kind}"\nport = "{cable.path}"\n'
        if has_signals:
            cables["strip"] = PtyCable(WledDevice())
            config += f'[strip]\nkind = "wled"\nport = "{cables["strip"].path}"\nleds = 60\n'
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
    print(f"{measure:9}{name:22}{figure:6.2f}  target {target:<5} {verdict:7}{detail}", flush=True)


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
        print(f"{'':9}its slowest tap took {app['slowest']:.0f} ms")


def signals():
    """With a strip and the voice on."""
    if not voice_for("en"):
        print("signals are not measured: ringtable voice install")
        return
    floor = floor_in_play()
    for name in ("hunt", "sauron"):
        app = run("app", name, "tap", "motion", has_signals=True)
        for measure in ("tap", "motion"):
            compare(measure, f"{name}, signals", app[measure], floor[measure])


@cache
def history(scale):
    fill(folder := Path(SCRATCH.name) / str(scale), scale)
    return folder


def show_the_slowest(times, count=10):
    for name, milliseconds in sorted(times.items(), key=lambda each: -each[1])[:count]:
        print(f"{milliseconds:14.0f} ms  {name}")


def sweep():
    floor = floor_in_play()["tap"]
    for display, scale in product(("window", "browser"), (1, 10)):
        walks = [run("sweep", None, display, str(history(scale)))["taps"] for _ in range(WALKS)]
        taps = [(same[0][0], median(ms for _name, ms in same)) for same in zip(*walks, strict=True)]
        slowest = dict(sorted(taps, key=lambda tap: tap[1]))
        detail = f"{len(taps)} taps on {len({name.partition(':')[0] for name in slowest})} screens"
        show("slowest", f"{display}, ×{scale}", max(slowest.values()) / floor, 2, detail)
        show_the_slowest(slowest)


def files():
    floor = floor_in_play()["tap"]
    for scale in (1, 10):
        rounds = [run("files", None, str(history(scale))) for _ in range(WALKS)]
        for measure in rounds[0]:
            times = {job: median(r[measure][job] for r in rounds) for job in rounds[0][measure]}
            if measure == "frame":
                show("slowest", f"with files, ×{scale}", max(times.values()) / floor, 2)
            else:
                print(f"From Cancel until the sheet has gone, with ×{scale} the usual data")
            show_the_slowest(times)


def commands():
    for scale in (1, 10):
        print(f"Commands, with ×{scale} the usual data")
        show_the_slowest(time_the_commands(history(scale)))


def rest():
    """All at once, since they only wait. So the machine's moods touch them all alike."""
    with ThreadPoolExecutor(len(SCREENS) + 1) as pool:
        bare = pool.submit(run, "app", "hunt", *AT_REST, has_readers=False)
        apps = pool.map(lambda name: run("app", name, *AT_REST), SCREENS)
        floor = run("floor", None, *AT_REST)
    for name, app in (("hunt, no readers", bare.result()), *zip(SCREENS, apps, strict=True)):
        for measure in AT_REST:
            compare(measure, name, app[measure], floor[measure])


def bot():
    floor = floor_in_play()
    for name in ("hunt, map", "confrontation"):
        compare("tap", f"{name}, bot", run("app", name, "bot", "tap")["tap"], floor["tap"])


def phones():
    tap, floor = run("phones")["tap"], floor_in_play()["tap"]
    show("tap", "on a phone", tap / floor, 1.5, f"{tap:.1f} against {floor:.1f} ms")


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
        if part.__name__ in sys.argv[1:] or (len(sys.argv) == 1 and part not in LONG):
            part()


LONG = (soak, sweep, files, commands)
render_all(zoom=1)  # As it is after the very first start.
take(start, play, signals, bot, phones, snapshot, *LONG)
with ThreadPoolExecutor() as pool:
    resting = pool.submit(take, rest)
    take(lights, scale)  # The others only wait meanwhile.
    resting.result()
sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
