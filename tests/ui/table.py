"""A table for tests: the real window, gpiozero's mock pins, and a clock that waits to be told."""

from itertools import combinations

from msgspec.structs import replace

from companion.devices.rig import Rig
from companion.devices.virtual import PAD
from companion.engine.action import parse_action
from companion.engine.catalogue import find_game
from companion.referee.match import Match
from companion.ui.app.assembly import PLACES
from companion.ui.frame.frame import game_on, open_game
from companion.ui.kit.marks import Text
from companion.ui.parts.progress import Waiting
from companion.ui.screens.virtual_table import lay_virtual_table
from companion.ui.shell.finger import Finger, SteppedClock
from companion.ui.shell.services import Services
from companion.ui.shell.shell import Shell
from hardware.ports import PHASE_LIGHTS
from tests.waiting import wait_until


class Table:
    def __init__(self, window, store, folder, places=PLACES, clock=None, computer=None, venue=None):
        from tests.ui.idle_stage import IdleStage  # Only once the window is open.

        self.store = store
        self.rig = Rig(clock or SteppedClock())
        self.rig.connect_gpio("mock", folder)
        self.services = Services(store, self.rig, computer, venue)
        self.shell = Shell(IdleStage(window, self.rig.clock), self.services, places)
        self.shell.settings = replace(self.shell.settings, explains_rules=False)
        self.shell.run(lambda: lay_virtual_table(self.shell))
        self.shell.on_crash = self._fail
        self.finger = Finger(self.shell)
        self.glyphs = set()

    @staticmethod
    def _fail(error):
        raise error

    @property
    def game(self):
        return game_on(self.shell)

    @property
    def referee(self):
        return self.game.referee

    @property
    def match(self):
        return self.referee.match

    @property
    def controls(self):
        return self.shell.page.controls

    @property
    def texts(self):
        return [mark.text for mark in self.shell.page.plain_marks() if isinstance(mark, Text)]

    def sees(self, words):
        return any(words in text for text in self.texts)

    def open(self, game, *lines, options=None, seed=1, **choices):
        """A game brought to some point by typed actions, then opened on screen."""
        match = Match.start(find_game(game), self.store, options, seed=seed, choices=choices)
        for line in lines:
            match.play(parse_action(line))
        self.shell.run(lambda: open_game(self.shell, match.id))
        self.finger.wait(2)
        self.finger.taps = 0

    def name(self, role, name):
        """At the set-up, by typing it."""
        self.tap(f"person-{role}", "new-name")
        self.type_by_hand(*name, "enter")

    def play(self, *lines):
        """Typed actions, as if from another display."""
        self.shell.run(
            lambda: self.referee.make(lambda: self.match.play(*map(parse_action, lines)))
        )

    def tap(self, *names):
        for name in names:
            self.finger.tap(name)
            self.check_layout()
            if isinstance(self.shell.stack.top, Waiting):
                self.wait_for_the_job()

    def wait_for_the_job(self):
        wait_until(lambda: self.finger.wait(0) or not isinstance(self.shell.stack.top, Waiting))
        self.finger.wait(2)
        self.check_layout()

    def type(self, digits):
        self.tap(*(f"key-{digit}" for digit in digits))

    def touch(self, x=400, y=240):
        self.finger.press_at(x, y)
        self.finger.lift()
        self.finger.wait(0.5)

    def type_by_hand(self, *keys):
        for key in keys:
            self.shell.input.type_key(key)
            self.finger.wait(0.15)

    def push(self, button):
        pin = self.rig.pins.pin(self.rig.config.buttons[button])
        pin.drive_low()
        self.finger.wait(0.05)
        pin.drive_high()
        self.finger.wait(2)
        self.check_layout()

    def lay_virtual_table(self):
        self.tap("settings", "hardware", "virtual-table", "back", "back")
        self.let_readers_run(1)

    def let_readers_run(self, seconds):
        for _frame in range(round(seconds / 0.03)):
            self.finger.wait(0.03)
        self.check_layout()

    def tap_tag(self, *uids):
        for place in (PAD, None):
            for uid in uids:
                self.rig.virtual.move(uid, place)
            self.let_readers_run(0.9)

    def _pin(self, light):
        return self.rig.pins.pin(self.rig.config.lights[light])

    @property
    def lit(self):
        return {name for name in (*PHASE_LIGHTS, "light", "shadow") if self._pin(name).state}

    @property
    def eye(self):
        """Read from the pin, which gpiozero drives from a thread when it flashes or pulses."""
        pin = self._pin("eye")
        if not self.rig.lamps._leds["eye"]._blink_thread:
            return "on" if pin.state else "off"
        pin.clear_states()
        wait_until(lambda: len(pin.states) >= 2)
        return "flashing" if all(change.state in (0, 1) for change in pin.states) else "pulsing"

    def start_painting(self):
        self.shell.stage.start_painting()

    def pixels(self):
        return self.shell.stage.pixels()

    def check_layout(self):
        """Nothing is cut short, too small for a finger, off the screen or under another control."""
        stage, scene, room = self.shell.stage, self.shell.stack.top.scene(), self.shell.page.box
        assert not stage.painter.cut_texts, (scene, stage.painter.cut_texts)
        for name, control in self.controls.items():
            box = control.box
            assert min(box.w, box.h) >= 47.5, (scene, name, box)
            assert min(box.x, box.y, room.w - box.right, room.h - box.bottom) > -0.5, name
        for (one, a), (other, b) in combinations(self.controls.items(), 2):
            assert a.is_spot or b.is_spot or not a.box.overlaps(b.box), (scene, one, other)
        for mark in self.shell.page.plain_marks():
            if isinstance(mark, Text) and not mark.may_cut:
                self.glyphs |= {(mark.font, letter) for letter in mark.text}
