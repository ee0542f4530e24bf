"""A table of players who touch, press and lay things at random, and know their own locks."""

from functools import partial

from companion.devices.tags import Tag
from companion.engine.events import TABLE
from companion.games.confrontation.content import CLASSIC
from companion.referee.players import token_choice
from companion.saves.pins import hash_pin
from companion.ui.parts.sheets import NumberPad, TagWait
from hardware.ports import ReaderEvent

PIN = "2941"
SECRET_SEATS = {"hunt": ["ringbearer"], "confrontation": ["fellowship", "sauron"]}
LEAVES_THE_GAME = {
    "home",
    "done",
    "later",
    "language",
    "hardware",
    "hint",
    "notice",
    "stop",
    *(f"concede-{seat}" for seat in ("fellowship", "sauron", "ringbearer", "ringwraiths")),
    *(f"concede-player{number}" for number in range(1, 7)),
    "again",
    "put-away",
}
BACKWARD = ("undo", "redo", "menu", "help", "close", "hide", "forgotten", "look-")


def sit_down(table, game, lock, options=None, *lines, seed=1, **choices):
    """Returns the sticker on each token and tile, by name."""
    names = [*SECRET_SEATS.get(game, ()), *(CLASSIC if game == "confrontation" else ())]
    uids = {name: f"04A1B2C3D4E5{number:02X}" for number, name in enumerate(names)}
    for name, uid in uids.items():
        table.store.write("tags", uid, Tag(game, name))
    pins = {f"pin-{seat}": hash_pin(PIN) for seat in SECRET_SEATS.get(game, ()) if lock == "pin"}
    for seat in SECRET_SEATS.get(game, ()) if lock == "token" else ():
        pins |= token_choice(seat, [uids[seat]])
    table.open(game, *lines, options=options, seed=seed, lock=lock, **pins, **choices)
    return uids


def lay(table, *uids):
    heard = [ReaderEvent("arrived", "pad", uid, crowd=len(uids)) for uid in uids]
    usual, table.rig.reader_events = table.rig.reader_events, lambda: heard
    table.shell.tick()
    table.rig.reader_events = usual


class Monkey:
    def __init__(self, table, random, uids):
        self.table, self.random, self.uids = table, random, uids

    def next_input(self):
        """Its name, and a function that makes it. Calling that again repeats it."""
        table, random, top = self.table, self.random, self.table.shell.stack.top
        if isinstance(top, NumberPad) and top.hidden:
            return self._touch(f"key-{PIN[len(top.text)]}")
        if isinstance(top, TagWait) or (self.uids and random.random() < 0.1):
            tokens = [name for name in self.uids if name not in CLASSIC]
            name = random.choice(tokens if random.random() < 0.6 else list(self.uids))
            if not isinstance(top, TagWait) or random.random() < 0.9:
                return f"tag {name}", partial(lay, table, self.uids[name])
        done = {"next"} if table.match.result else set()  # There it leads home.
        if table.shell.page.bindings and not done and random.random() < 0.25:
            button = random.choice([b for b in table.shell.page.bindings if b != "back"] or ["eye"])
            return f"button {button}", partial(table.shell.input.press, button)
        names = [name for name in table.controls if name not in LEAVES_THE_GAME | done]
        return self._touch(random.choices(names, list(map(self._weight, names)))[0])

    def skip_ahead(self, steps):
        """Random touches seldom get far, so some legal steps come as if from another display."""
        match = self.table.match
        for _step in range(steps):
            if not match.result:
                self.table.play(str(self.random.choice(match.actions())))

    @staticmethod
    def _weight(name):
        if name in ("next", "curtain", "confirm") or name.startswith(("agree", "region-")):
            return 12
        return 0.4 if name.startswith(BACKWARD) else 1

    def _touch(self, name):
        point = self.table.controls[name].box.centre

        def touch():
            self.table.finger.press_at(*point)
            self.table.finger.lift()

        return f"touch {name}", touch


def news(match):
    """All that the table has learnt and cannot unlearn."""
    return [event for event in match.events() if event.reveals and event.seen_by == TABLE]
