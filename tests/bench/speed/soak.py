"""Memory over 200 attract games, each frame really drawn: a part of `make torture`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.saves.store import Store
from companion.ui.display.window import open_window
from tests.bench.speed.probe import after_each_frame, megabytes

WARM_UP, GAMES = 20, 200


def main():
    window = open_window(offscreen=True)
    from kivy.base import EventLoop

    from tests.ui.kiosk import Kiosk

    # Off screen, a flip only queues the frame, and the queue would grow for ever.
    after_each_frame(window, lambda seconds: None)
    with TemporaryDirectory() as folder:
        kiosk, sizes = Kiosk(window, Store(None), Path(folder)), []
        kiosk.start_painting()
        kiosk.finger.wait(3600)
        for games in (WARM_UP, GAMES):
            while kiosk.attract.games_shown <= games:
                kiosk.finger.wait(4)
                kiosk.shell.stage.pictures.background.finish()
                EventLoop.idle()
                for pin in kiosk.rig.pins.pins.values():
                    pin.clear_states()  # A mock pin remembers every change.
            # Not the libraries' pages: the system may drop those, and that would hide a leak.
            sizes.append(sum(map(megabytes, ("RssAnon", "RssShmem", "VmSwap"))))
        kiosk.close()
    print(json.dumps({"growth": sizes[1] - sizes[0]}))


if __name__ == "__main__":
    main()
