"""The commands that open a window: `ringtable`, `ringtable demo` and `ringtable kiosk run`."""

import tempfile
from pathlib import Path

from companion.common.words import N_, _, set_language
from companion.devices.settings import system_language
from companion.engine.catalogue import MANIFESTS
from companion.engine.chance import new_seed
from companion.ui.display import window as windows


def open_screen() -> None:
    set_language(system_language())
    window = windows.open_window(offscreen=not windows.has_display())
    if windows.is_invisible():
        run_demo(next(iter(MANIFESTS)), None, None, windows.DESIGN_SIZE)
        return
    from companion.ui.app.assembly import run_app

    run_app(window)


def open_kiosk() -> None:
    set_language(system_language())
    window = windows.open_window(offscreen=not windows.has_display(), full=True)
    if windows.is_invisible():
        raise windows.NoGraphics(N_("There is no display for the kiosk. Run “ringtable doctor”."))
    from companion.ui.app.kiosk import run_kiosk

    run_kiosk(window)


def run_demo(game: str, seed: int | None, shots: Path | None, size: tuple[int, int]) -> None:
    window = windows.open_window(size, offscreen=bool(shots) or not windows.has_display())
    from companion.ui.app import demo

    seed = new_seed() if seed is None else seed
    if not shots and not windows.is_invisible():
        demo.play_on_screen(window, game, seed, print)
        return
    if not shots:
        print(_("There is no display, so a demo is played off screen."))
    folder = shots or Path(tempfile.mkdtemp(prefix="ringtable-demo-"))
    count = demo.play_off_screen(window, game, seed, folder, print)
    print(_("{count} pictures are in {folder}", count=count, folder=folder))
