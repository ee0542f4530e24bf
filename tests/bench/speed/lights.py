"""From a debounced press, or a position settling, to the pin, on emulated devices."""

import json
import threading
import time
from random import Random

from companion.devices import settling
from companion.devices.tags import Tag
from companion.engine.catalogue import find_game
from companion.games.confrontation.board import REGIONS
from companion.referee.match import Match
from companion.ui.display.window import open_window
from hardware.debounce import STEADY_SECONDS
from hardware.emulators.cables import PtyCable
from hardware.emulators.devices import HubDevice
from hardware.readers.reader import SerialReader
from tests.bench.speed.probe import p95

ROUNDS = 60
PIECES = {"frodo": "shire", "gimli": "arthedain", "warg": "mordor", "orcs": "gondor"}


class Bench:
    """It runs on a thread, as a player would."""

    def __init__(self, shell):
        self.shell, self.random, self.lit_at = shell, Random(1), []
        shown, show = [None], shell.services.rig.show

        def show_and_note(lights):
            show(lights)
            if lights != shown[0]:
                shown[0] = lights
                self.lit_at.append(time.monotonic())

        shell.services.rig.show = show_and_note

    def open(self, game, options, *lines, **table):
        from kivy.clock import Clock

        from companion.engine.action import parse_action
        from companion.ui.frame.frame import open_game

        def begin():
            match = Match.start(find_game(game), self.shell.services.store, options, choices=table)
            for line in lines:
                match.play(parse_action(line))
            open_game(self.shell, match.id)

        Clock.schedule_once(lambda seconds: self.shell.run(begin))
        time.sleep(2)

    def next_light(self):
        deadline = time.monotonic() + 5
        while not self.lit_at and time.monotonic() < deadline:
            time.sleep(0.005)
        return self.lit_at[0]

    def presses(self):
        self.open("tcg", {}, "first 1", *["companions 3"] * 2, "next", "site 2", "next")
        pins = self.shell.services.rig.pins
        for button in ("next", "back") * (ROUNDS // 2):
            pin = pins.pin(self.shell.services.rig.config.buttons[button])
            self.lit_at.clear()
            pin.drive_low()
            debounced_at = time.monotonic() + STEADY_SECONDS
            yield self.next_light() - debounced_at
            pin.drive_high()
            time.sleep(self.random.uniform(0.1, 0.2))

    def positions(self, hub):
        """A position has settled once the sweep that proves it is on the wire."""
        position = json.dumps({"to_move": "fellowship", "pieces": PIECES})
        self.open("confrontation", {"position": position}, board="sensing")
        sent_at, send, hear = {"last": 0}, hub._sweeper._send, settling.Settler.hear
        settled_at = []

        def note_frame(frame):
            sent_at["last"] = time.monotonic()
            send(frame)

        def note_settling(settler, event, now):
            if has_settled := hear(settler, event, now):
                settled_at.append(sent_at["last"])
            return has_settled

        hub._sweeper._send, settling.Settler.hear = note_frame, note_settling
        time.sleep(1)
        for region in ("mirkwood", "shire") * (ROUNDS // 2):
            self.lit_at.clear()
            hub.put("04000000000000", REGIONS.index(region))
            yield self.next_light() - settled_at[-1]
            time.sleep(self.random.uniform(0.05, 0.15))


def main():
    window = open_window(offscreen=True)
    from companion.ui.app.assembly import connect_devices, run_shell, start_shell

    shell, cable = start_shell(window), PtyCable(HubDevice(name="BENCH"))
    connect_devices(shell)
    reader = SerialReader("hub", str(cable.path), on_change=shell.services.rig.wake_up.set)
    shell.services.rig.readers.append(reader.start())
    shell.services.tags.map_regions("BENCH", dict(enumerate(REGIONS)))
    for number, (name, region) in enumerate(PIECES.items()):
        shell.services.store.write("tags", f"0400000000000{number}", Tag("confrontation", name))
        cable.device.put(f"0400000000000{number}", REGIONS.index(region))

    def measure():
        try:
            time.sleep(1)
            bench = Bench(shell)
            delays = {"press": [*bench.presses()], "position": [*bench.positions(cable.device)]}
            print(json.dumps({name: p95(values) * 1000 for name, values in delays.items()}))
        finally:
            shell.services.computer.quit()

    threading.Thread(target=measure, daemon=True).start()
    run_shell(window, shell, connects=False)
    cable.close()


if __name__ == "__main__":
    main()
