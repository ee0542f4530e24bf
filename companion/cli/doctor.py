"""`ringtable doctor`: what works, and the remedy for what does not."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import typer

from companion.diagnosis.finding import Finding, as_lines
from companion.kiosk.copies import DATA, PREFIX
from companion.kiosk.install import UNIT
from companion.saves.store import data_folder, open_store
from hardware.ports import POLL_SECONDS

_ANSWER_SECONDS = 6


def doctor() -> None:
    """Check the data folder, display, sound, network and devices."""
    if Path(DATA).is_dir() and not os.environ.get("RINGTABLE_HOME"):
        _turn_to_the_installed_folder()
    has_fault = False
    for finding in _examine(data_folder()):
        print(*as_lines([finding]), sep="\n", flush=True)
        has_fault |= finding.level == "FAULT"
    raise typer.Exit(int(has_fault))


def _turn_to_the_installed_folder() -> None:
    """As its owner: anyone else would leave files there that the service could not write."""
    if sys.platform == "win32":
        return
    if Path(DATA).stat().st_uid == os.geteuid():
        os.environ["RINGTABLE_HOME"] = DATA
    elif Path(PREFIX).is_dir():
        owner = Path(DATA).owner()
        become = ["runuser", "-u", owner, "--"] if os.geteuid() == 0 else ["sudo", "-u", owner]
        again = ["env", "-C", "/", f"RINGTABLE_HOME={DATA}", f"{PREFIX}/bin/ringtable", "doctor"]
        raise typer.Exit(subprocess.run([*become, *again], check=False).returncode)


def _examine(folder: Path) -> Iterator[Finding]:
    from companion.diagnosis import computer, wiring

    yield computer.version()
    yield computer.saves(folder, open_store)
    yield _display()
    yield from computer.sound_and_network()
    yield from wiring.as_described(folder)
    if folder == Path(DATA) and _is_the_service_running():
        remedy = "See Settings, Status on its screen."
        yield Finding("note", "devices", "The running Ringtable holds them.", remedy)
    else:
        yield from _devices(folder)


def _is_the_service_running() -> bool:
    asked = ["systemctl", "is-active", UNIT]
    return (
        bool(shutil.which(asked[0])) and not subprocess.run(asked, capture_output=True).returncode
    )


def _display() -> Finding:
    from companion.ui.display.window import NoGraphics, check_graphics, has_display

    try:
        check_graphics()
    except NoGraphics as error:
        return Finding("FAULT", "display", "OpenGL is missing.", str(error).partition(". ")[2])
    if not has_display():
        remedy = "Connect a screen, or run from a desktop. “ringtable play” needs none."
        return Finding("FAULT", "display", "There is no display.", remedy)
    return Finding("ok", "display", "A display and OpenGL are there.")


def _devices(folder: Path) -> Iterator[Finding]:
    from companion.devices.rig import Rig
    from companion.diagnosis import wiring

    with closing(Rig()) as rig:
        rig.connect(folder)
        deadline = time.monotonic() + _ANSWER_SECONDS
        while time.monotonic() < deadline and not (
            all(map(wiring.has_answered, rig.readers)) and (not rig.strip or rig.strip.is_tried)
        ):
            time.sleep(POLL_SECONDS)
        yield from wiring.as_found(rig)
