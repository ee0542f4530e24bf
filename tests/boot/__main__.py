"""`make boot-test`: install Ringtable in a booted Debian with no desktop, and use it by finger.

It needs root and x86-64. With no arguments it runs all of PLAN.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from platformdirs import user_cache_path

from companion.ui.display.window import open_window
from tests.boot.guest import Guest
from tests.boot.image import CLONE, PASSWORD, USER, Root, run

PLAN = {"trixie": ("800x480", "720x1280"), "bookworm": ("800x480",)}


def install(suite, folder):
    root = Root(suite, folder / "root")
    root.build()
    root.make_disk(folder / "installed.img")
    guest = Guest(root.folder, folder / "installed.img", (800, 480))
    try:
        guest.power_on()
        guest.sh("test ! -e /usr/bin/gcc")
        typed = f"{USER} {PASSWORD} 'cd ringtable && sh install.sh'"
        printed = guest.sh(f"python3 {CLONE}/tests/boot/terminal.py {typed}", 5400)
        (folder / "install.log").write_text(printed)
        assert printed.count(f"password for {USER}") == 1 and "starts at the next boot" in printed
        guest.sh(f"test ! -e {CLONE}/.venv/bin/pytest; apt-get install -y vsmartcard-vpcd", 900)
        guest.sh("systemd-run --on-active=2 systemctl poweroff")
        guest.wait_until_off()
    finally:
        guest.cut_the_power()


def play(folder, size, stories):
    """A process has one window, so each size has a process of its own."""
    pixels = tuple(map(int, size.split("x")))
    window = open_window(pixels, offscreen=True)
    from tests.boot.owner import Owner
    from tests.boot.stories import STORIES

    for name in stories or STORIES:
        here, began = folder / f"{size}-{name}", time.monotonic()
        here.mkdir(exist_ok=True)
        os.environ.update(RINGTABLE_HOME=str(here / "twin"), LC_ALL="C.UTF-8")
        os.environ["RINGTABLE_LISTEN"] = "127.0.0.1:0"
        run("cp", "--sparse=always", folder / "installed.img", here / "disk.img")
        owner = Owner(Guest(folder / "root", here / "disk.img", pixels), window, here / "twin")
        try:
            STORIES[name](owner)
        finally:
            owner.guest.cut_the_power()
        (here / "disk.img").unlink()
        minutes = (time.monotonic() - began) / 60
        print(f"ok  {folder.name} {size} {name}: {owner.taps} taps, {minutes:.0f} min", flush=True)
        print(f"    {owner.pictures}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.boot", description=__doc__)
    parser.add_argument("--folder", type=Path, default=user_cache_path("ringtable-boot-test"))
    parser.add_argument("--suite", choices=PLAN)
    parser.add_argument("--size", help="Only play, at this size, on the disk last installed.")
    parser.add_argument(
        "--story", action="append", default=[], help="day, home, store, phones, shell"
    )
    given = parser.parse_args()
    for suite in [given.suite] if given.suite else PLAN:
        folder = given.folder.resolve() / suite
        folder.mkdir(parents=True, exist_ok=True)
        if given.size:
            play(folder, given.size, given.story)
            continue
        install(suite, folder)
        print(f"ok  {suite}: installed", flush=True)
        for size in PLAN[suite]:
            again = [sys.executable, "-m", "tests.boot", *sys.argv[1:], "--suite", suite]
            subprocess.run([*again, "--size", size], check=True)


if __name__ == "__main__":
    main()
