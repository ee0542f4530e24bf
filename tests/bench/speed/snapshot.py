"""The longest wait of the screen's thread, and the memory taken, while 1,000 games are copied."""

import json
import subprocess
import sys
import time
from pathlib import Path

from companion.devices.rig import Rig
from companion.saves.maintenance import QUIET_SECONDS
from companion.saves.recovery.snapshots import snapshots_of
from companion.saves.store import SAVES_FILE, data_folder, open_store
from companion.ui.display.window import open_window
from companion.ui.shell.services import Services
from tests.bench.speed.probe import megabytes
from tests.bench.speed.scale import saved_game
from tests.bench.speed.screens import SCREENS, linger_at_home

FRAME_SECONDS = 1 / 60


def while_it_runs(shell, begin, is_done):
    Path("/proc/self/clear_refs").write_text("5")  # It resets the peak.
    before, waits, step = megabytes(), [], begin
    while not waits or not is_done():
        started = time.perf_counter()
        step()
        time.sleep(FRAME_SECONDS)
        waits.append(time.perf_counter() - started - FRAME_SECONDS)
        step = shell.tick
    return {"freeze": max(waits) * 1000, "growth": megabytes("VmHWM") - before}


def main():
    window = open_window(offscreen=True)
    from companion.ui.app.assembly import build_shell
    from companion.ui.parts.progress import Waiting
    from companion.ui.screens.upkeep import write_backup
    from companion.ui.shell.finger import Finger, SteppedClock

    subprocess.run([sys.executable, "-m", "tests.bench.speed.snapshot", "fill"], check=True)
    shell = build_shell(window, Services(store := open_store(), Rig(SteppedClock())))
    linger_at_home(shell)
    snapshot = while_it_runs(
        shell,
        lambda: Finger(shell).wait(QUIET_SECONDS),
        lambda: not shell.services.maintenance.is_working,
    )
    backup = while_it_runs(
        shell,
        lambda: shell.run(lambda: write_backup(shell, data_folder() / "out", lambda path: None)),
        lambda: not isinstance(shell.stack.top, Waiting),
    )
    assert snapshots_of(store.path) and list(data_folder().glob("out/*.zip"))
    print(json.dumps({"a snapshot": snapshot, "a backup": backup}))


if __name__ == "__main__":
    if "fill" in sys.argv:
        saved_game(data_folder() / SAVES_FILE, *SCREENS["confrontation"], scale=10).close()
    else:
        main()
