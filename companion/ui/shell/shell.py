"""The running app: a stack of screens, and the one loop that feeds them and redraws."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from companion.common.error_log import log_error
from companion.common.errors import Problem, StoreError
from companion.common.words import _, set_language, speaking
from companion.devices.computer import Computer, Peripherals
from companion.devices.rig import Rig
from companion.devices.settings import LOUDEST, Settings, load_settings, save_settings
from companion.devices.tags import TagBook
from companion.engine.game import Lights
from companion.saves.maintenance import Maintenance
from companion.saves.store import Store
from companion.ui.kit.box import Point
from companion.ui.kit.focus import Focus
from companion.ui.kit.page import Control, Page, Tap
from companion.ui.kit.sounds import Sound
from companion.ui.kit.toast import draw_toast
from companion.ui.kit.touches import Touch, Touches
from companion.ui.shell.composing import compose
from companion.ui.shell.display_protocol import Display, Phones
from companion.ui.shell.repeats import Repeats, Slip
from companion.ui.shell.tag_crowd import TagCrowd
from companion.ui.shell.typed_keys import TypedKeys
from hardware.ports import ReaderEvent

TOAST_SECONDS = 4.0


class Screen:
    is_sheet = False
    """A sheet lies over the screen beneath it."""
    waits_behind_the_curtain = True
    """False if it holds something that `on_close` must let go of."""
    is_for_staff = False
    allows_tags = True
    """False keeps them from the screens above too."""
    draws_over = False

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @property
    def has_upright(self) -> bool:
        """It can draw on an upright page too."""
        return False

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def draw_over(self, page: Page) -> None:
        """With `draws_over`, called last. The lowest screen has the last word."""

    def scene(self) -> str:
        """A name for what is shown, which `demo` gives to its picture."""
        return type(self).__name__.lower()

    def lights(self) -> Lights | None:
        return None

    def on_tick(self) -> bool:
        """Called every frame, under a sheet too. True asks for a redraw."""
        return False

    def on_contact(self) -> bool:
        """A touch, button, key or tag, whatever lies on top. True swallows it."""
        return False

    def on_touch(self) -> bool:
        """A finger has landed anywhere, while this screen is on top. True swallows it."""
        return False

    def on_tag(self, arrival: ReaderEvent) -> None:
        """A tag has arrived while this screen is on top."""

    def on_tags(self, arrivals: Sequence[ReaderEvent]) -> None:
        """Several at once, in no order that means anything."""
        self.on_tag(arrivals[0])

    def on_sweep(self, event: ReaderEvent) -> None:
        """A reader has looked, come online or gone offline. It is told under a sheet too."""

    def on_key(self, key: str) -> None:
        """From a real keyboard: a character, or a key's name, such as `backspace` or `left`."""

    def on_file(self, path: Path) -> bool:
        """A phone has sent it. True if this screen was waiting for one."""
        return False

    def on_unattended(self) -> None:
        """Its browser has gone, or loads the page again."""

    def on_close(self) -> None:
        """The screen has left the stack."""

    def close(self) -> None:
        self.shell.close(self)


class Shell:
    is_in_a_browser = False
    is_the_host = True
    """It looks after the saves and the phones. A phone's own shell does not."""

    def __init__(
        self,
        stage: Display,
        store: Store,
        rig: Rig,
        computer: Computer,
        places: Mapping[str, Callable[["Shell"], Screen]],
        message: Callable[["Shell", str], Screen],
    ) -> None:
        self.stage = stage
        self.store = store
        self.rig = rig
        self.computer = computer
        self.clock = rig.clock
        self.tags = TagBook(store)
        self.speaker: Callable[[Sound, float], object] = lambda sound, volume: None
        self.tell_staff: Callable[[str], object] = lambda text: None
        self.is_kiosk = False
        self.phones: Phones | None = None
        """None until someone asks for them."""
        self.allows_phones = True
        self.lights = Lights()
        self.eye_changed_at = self.last_input_at = self.clock()
        self.seed: int | None = None
        """For the next new game. Only a demo sets it."""
        self.is_scripted = False
        """A demo is playing, and a watcher's touches would throw it off."""
        self.stack: list[Screen] = []
        self.page = Page(stage.ruler)
        self.keys: dict[str, Control] = {}
        """The page's controls, in one dict that lasts from page to page."""
        self.pressed_at: dict[str, float] = {}
        self._places = places
        self._message = message
        self._is_stale = False
        self._repeats = Repeats(self.clock)
        self._is_repeat = False
        self._toast: tuple[str, float] | None = None
        self._crowd = TagCrowd(self.clock, self._pass_on_tags)
        self._notices = rig.notices()
        self.settings = Settings()
        self._touches = Touches(self.clock, self._tap, self.run)
        self._focus, self.maintenance = Focus(), Maintenance(store)
        self._typed = TypedKeys(self.clock, self.use_key, rig.pass_on_keys)
        self._turn_display()
        self.run(self.begin)

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def is_away(self) -> bool:
        """Its browser has lost touch."""
        return False

    @property
    def is_public(self) -> bool:
        """Anyone may be at the screen, so nothing leads to settings or files."""
        return self.is_kiosk and not any(screen.is_for_staff for screen in self.stack)

    def begin(self) -> None:
        """From the stored settings, on the home screen."""
        try:
            self.settings = load_settings(self.store)
            set_language(self.settings.language)
        finally:
            self.go_home()

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)

    def close(self, screen: Screen) -> None:
        """With all that lies over it."""
        while screen in self.stack:
            self.stack.pop().on_close()

    def close_above(self, screen: Screen) -> None:
        while screen in self.stack[:-1]:
            self.stack.pop().on_close()

    def lift_above(self, screen: Screen) -> list[Screen]:
        """Takes them off the stack without closing them, so that they can be opened again."""
        self._touches.cancel()
        above = self.stack.index(screen) + 1
        self.stack, lifted = self.stack[:above], self.stack[above:]
        return lifted

    def go_home(self) -> None:
        self._touches.cancel()
        self._toast = None
        while self.stack:
            self.stack.pop().on_close()
        self.visit("home")

    def visit(self, place: str) -> None:
        """Open a screen that can be reached from anywhere."""
        self.open(self._places[place](self))

    def tell(self, text: str) -> None:
        self.open(self._message(self, text))

    def report(self, fault: str) -> None:
        """Of the machine. In a store it waits for the staff: visitors see no fault and no path."""
        if self.is_public:
            self.tell_staff(fault)
        else:
            self.tell(fault)

    def toast(self, text: str, seconds: float = TOAST_SECONDS) -> None:
        """A line that needs no answer. It goes by itself, or at the next input."""
        self._toast, self._is_stale = (text, self.clock() + seconds), True

    def new_download_folder(self) -> Path:
        raise NotImplementedError

    def hand_over(self, path: Path) -> None:
        """In a browser: have a file of that folder downloaded."""
        raise NotImplementedError

    def invalidate(self) -> None:
        """Something has changed elsewhere, so the next tick redraws."""
        self._is_stale = True

    def refuse_a_repeat(self) -> None:
        """Called before anything that reveals a secret, or ends a turn or a game."""
        if self._is_repeat:
            raise Slip

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        set_language(self.settings.language)
        if not self.is_public:
            save_settings(self.store, self.settings)

    def change_peripherals(self, peripherals: Peripherals) -> None:
        try:
            self.computer.remember(peripherals)
        finally:
            self._turn_display()

    def play_sound(self, sound: Sound) -> None:
        if self.settings.volume:
            self.speaker(sound, (self.settings.volume / LOUDEST) ** 2)

    def switch_language(self) -> None:
        self.change_settings(language="fr" if self.settings.language == "en" else "en")

    def progress(self, started_at: float, seconds: float) -> float:
        """How far an animation has come, from 0 to 1. Frames are drawn until it is over."""
        done = min(1.0, (self.clock() - started_at) / seconds) if self.settings.motion else 1.0
        self._is_stale |= done < 1
        return done

    def run(self, action: Tap, *, always_redraws: bool = True) -> None:
        """Do something for the user, then redraw. Whatever goes wrong, the app goes on."""
        with speaking(self.settings.language):
            try:
                try:
                    action()
                except Problem as problem:
                    self._show_problem(problem)
                    self._is_stale = True
                if always_redraws or self._is_stale:
                    self._redraw()
            except Exception as error:
                log_error(error)
                self.on_crash(error)

    def on_crash(self, error: Exception) -> None:
        self.go_home()
        self.tell(_("Sorry, something went wrong. Your game is saved."))
        self._redraw()

    def press(self, button: str) -> None:
        """Next, Back or Eye, from a real button or from the panel on screen."""
        if not self._contact():
            self.use_button(button)

    def use_button(self, button: str) -> None:
        control = self.page.bindings.get(button)
        if control and control.on_tap:
            self._take(button, control.on_tap, may_repeat=control.repeats)

    def touch(self, touch: Touch) -> None:
        if touch.phase == "down" and not self._contact(is_touch=True):
            self._focus.name = ""
            self._touches.land(touch, self.page)
        elif touch.phase == "move":
            self._touches.move(touch)
        elif touch.phase == "up":
            self._touches.lift(touch)
        if self.is_dragging:
            self.last_input_at = self.clock()
        self.stage.highlight(self._touches.pressed)

    def cancel_touches(self) -> None:
        self._touches.cancel()

    @property
    def is_pressed(self) -> bool:
        return self._touches.pressed is not None

    @property
    def is_dragging(self) -> bool:
        return self._touches.is_dragging

    def turn_wheel(self, steps: float, point: Point) -> None:
        if not self._contact():
            self._touches.turn_wheel(steps, point, self.page)

    def type_key(self, key: str) -> None:
        self._typed.take(key)

    def tick(self) -> None:
        self._typed.tick()
        self._touches.tick()
        self.stage.highlight(self._touches.pressed)
        for button in self.rig.presses():
            self.pressed_at[button] = self.clock()
            self.press(button)
        for event in self.rig.reader_events():
            self._hear(event)
        self._crowd.tick()
        if self.phones and self.is_the_host:
            self.phones.tick()
        if self._toast and self.clock() > self._toast[1]:
            self._toast, self._is_stale = None, True
        notices, self._notices = self._notices, self.rig.notices()
        self._is_stale |= notices != self._notices
        self.run(self._tick_screens, always_redraws=False)
        self.stage.move()

    def use_key(self, key: str) -> None:
        if self._contact():
            return
        page, focused = self.page, self._focus.control(self.page)
        pressed = {
            "enter": focused or page.bindings.get("next"),
            "escape": page.controls.get("close") or page.controls.get("back"),
            "undo": page.controls.get("undo"),
        }
        if key in ("tab", "shift-tab"):
            self.run(partial(self._focus.move, page, 1 if key == "tab" else -1))
        elif key not in pressed or (key == "enter" and not pressed[key]):
            self.run(partial(self.top.on_key, key))
        elif (control := pressed[key]) and control.on_tap:
            self._take(
                "next" if key == "enter" else key, control.on_tap, may_repeat=control.repeats
            )

    def _turn_display(self) -> None:
        chosen, (w, h) = self.computer.peripherals, self.stage.panel_size
        usual = 90 if h > w and (self.computer.is_console or self.computer.is_installed) else 0
        self.stage.rotate(usual if chosen.rotation is None else chosen.rotation)
        self.stage.touch_turn = chosen.touch

    def _tick_screens(self) -> None:
        if self.is_the_host and (notice := self.maintenance.tick(self.clock(), self.last_input_at)):
            self.go_home()  # A running game may have been set back.
            self.report(notice)
            self._is_stale = True
        for screen in list(self.stack):
            if screen in self.stack and screen.on_tick():
                self._is_stale = True

    def _hear(self, event: ReaderEvent) -> None:
        if event.kind == "arrived":
            self._crowd.add(event)
        elif event.kind != "left":
            for screen in self.stack:
                self.run(partial(screen.on_sweep, event), always_redraws=False)

    def _pass_on_tags(self, arrivals: Sequence[ReaderEvent]) -> None:
        if self._contact() or not all(screen.allows_tags for screen in self.stack):
            return
        for _antenna, found in groupby(arrivals, key=lambda event: (event.reader, event.antenna)):
            first, *others = found
            if others:
                self._take(first.uid, partial(self.top.on_tags, [first, *others]))
            else:
                self._take(first.uid, partial(self.top.on_tag, first))

    def _show_problem(self, problem: Problem) -> None:
        if not self.stack:
            self.go_home()
        (self.report if isinstance(problem, StoreError) else self.tell)(str(problem))

    def _redraw(self) -> None:
        self._is_stale = False
        lights = next(filter(None, (s.lights() for s in reversed(self.stack))), Lights())
        if lights.eye != self.lights.eye:
            self.eye_changed_at = self.clock()
        self.lights = lights
        self.rig.show(lights)
        page = compose(self.stack, self.stage.ruler, is_upright=self.stage.is_upright)
        if page.take != self.page.take:
            self._focus.name = ""
            self._touches.forget_a_drag()
        self._focus.draw(page)
        if self._toast:
            draw_toast(page, self._toast[0])
        self.page = page
        self.keys.clear()
        self.keys.update(page.controls)
        self.stage.motion.is_on = self.settings.motion
        self.stage.show(page)

    def _contact(self, *, is_touch: bool = False) -> bool:
        is_swallowed = True

        def offer() -> None:
            nonlocal is_swallowed
            is_swallowed = any(screen.on_contact() for screen in list(self.stack))
            is_swallowed = is_swallowed or (is_touch and self.top.on_touch())
            self._is_stale |= is_swallowed

        self.run(offer, always_redraws=False)
        self.last_input_at = self.clock()
        return is_swallowed

    def _tap(self, control: Control, tap: Tap) -> None:
        self._take(control, tap, may_repeat=control.repeats)

    def _take(self, source: Control | str, action: Tap, *, may_repeat: bool = False) -> None:
        """One input. If it turns out to be a slip, even the sheet that it closed comes back."""
        if self._repeats.is_double(source, may_repeat=may_repeat):
            return
        was_repeat, stack = self._is_repeat, list(self.stack)
        self._is_repeat = not self.is_scripted and (was_repeat or self._repeats.is_repeat(source))

        def try_it() -> None:
            self._toast, is_slip = None, False
            try:
                action()
            except Slip:
                self.stack, is_slip = stack, True
                self.toast(
                    _("That came right after the last one, so it was taken for a slip."), 1.5
                )
            finally:
                if not is_slip:
                    self._repeats.note(source, may_repeat=may_repeat)

        self.run(try_it)
        self._is_repeat = was_repeat
