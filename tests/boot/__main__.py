"""`make boot-test`: install Ringtable in a booted Debian with no desktop, and use it by finger.

It needs root and x86-64.
"""

import argparse
import os
import time
from pathlib import Path

from platformdirs import user_cache_path

from companion.ui.display.window import open_window
from tests.boot.arm import PYTHONS, ArmRoot
from tests.boot.guest import Guest
from tests.boot.image import CLONE, PASSWORD, USER, Root, run

USUAL_STORIES = {"x86_64": ("day", "store", "phones", "wifi", "update"), "aarch64": ("day",)}


def install(root, folder):
    root.build()
    root.make_disk(folder / "installed.img")
    guest = Guest(root, folder / "installed.img", (800, 480))
    try:
        guest.power_on()
        guest.sh("test ! -e /usr/bin/gcc")
        typed = f"{USER} {PASSWORD} 'cd ringtable && sh install.sh'"
        printed = guest.sh(f"python3 {CLONE}/tests/boot/terminal.py {typed}", 5400)
        (folder / "install.log").write_text(printed)
        assert printed.count(f"password for {USER}") == 1 and "starts at the next boot" in printed
        if root.machine == "x86_64":
            guest.sh("apt-get install -y vsmartcard-vpcd iproute2 busybox", 900)
        guest.sh("systemd-run --on-active=2 systemctl poweroff")
        guest.wait_until_off()
    finally:
        guest.cut_the_power()


def play(root, folder, size, stories):
    pixels = tuple(map(int, size.split("x")))
    window = open_window(pixels, offscreen=True)
    from tests.boot import stories as told
    from tests.boot.owner import Owner
    from tests.boot.update_story import through_updates
    from tests.boot.wifi_story import on_the_air

    by_name = {
        "day": told.a_day_of_the_hunt,
        "home": told.at_home,
        "store": told.in_a_store,
        "phones": told.with_phones,
        "wifi": on_the_air,
        "update": through_updates,
        "shell": told.from_a_shell,
    }

    for name in stories or USUAL_STORIES[root.machine]:
        here, began = folder / f"{size}-{name}", time.monotonic()
        here.mkdir(exist_ok=True)
        os.environ.update(RINGTABLE_HOME=str(here / "twin"), LC_ALL="C.UTF-8")
        os.environ["RINGTABLE_LISTEN"] = "127.0.0.1:0"
        run("cp", "--sparse=always", folder / "installed.img", here / "disk.img")
        owner = Owner(Guest(root, here / "disk.img", pixels), window, here / "twin")
        try:
            by_name[name](owner)
        finally:
            owner.guest.cut_the_power()
        (here / "disk.img").unlink()
        minutes = (time.monotonic() - began) / 60
        print(f"ok  {folder.name} {size} {name}: {owner.taps} taps, {minutes:.0f} min", flush=True)
        print(f"    {owner.pictures}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.boot", description=__doc__)
    parser.add_argument("--folder", type=Path, default=user_cache_path("ringtable-boot-test"))
    parser.add_argument("--suite", choices=PYTHONS, default="trixie")
    parser.add_argument("--arm", action="store_true", help="An arm64 guest.")
    parser.add_argument("--size", default="800x480")
    parser.add_argument("--only", choices=("install", "play"), help="Play uses the last install.")
    stories = "day, home, store, phones, wifi, update or shell"
    parser.add_argument("--story", action="append", default=[], help=stories)
    given = parser.parse_args()
    kind = ArmRoot if given.arm else Root
    folder = given.folder.resolve() / f"{given.suite}-{kind.machine}"
    folder.mkdir(parents=True, exist_ok=True)
    root, began = kind(given.suite, folder / "root"), time.monotonic()
    if given.only != "play":
        install(root, folder)
        print(
            f"ok  {folder.name}: installed, {(time.monotonic() - began) / 60:.0f} min", flush=True
        )
    if given.only != "install":
        play(root, folder, given.size, given.story)


if __name__ == "__main__":
    main()
