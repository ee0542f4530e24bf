"""One display of a table. It runs what its screens ask for, and redraws."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.common.error_log import log_error
from companion.common.errors import Problem, StoreError
from companion.common.words import _, set_language, speaking
from companion.devices.computer import Peripherals
from companion.devices.settings import Settings, load_settings, save_settings
from companion.engine.game import Lights
from companion.engine.signals import Look
from companion.ui.kit.page import Control, Page, Tap
from companion.ui.kit.sounds import Sound
from companion.ui.kit.strip import VIRTUAL_LEDS, draw_strip
from companion.ui.kit.toast import draw_toast
from companion.ui.shell.composing import compose
from companion.ui.shell.display_protocol import Display
from companion.ui.shell.hosting import ShellHost
from companion.ui.shell.input import Input
from companion.ui.shell.screen import Screen, ScreenHost
from companion.ui.shell.services import Services
from companion.ui.shell.speaking import Announcer, Mouth
from companion.ui.shell.stack import ScreenStack

TOAST_SECONDS = 4.0
Speaker = Callable[[Sound, float], object]
"""Given a sound, and a volume from 0 to 1."""


class Places(NamedTuple):
    """Screens that can be opened from anywhere. They are given to a shell, which imports none."""

    by_name: Mapping[str, Callable[["Shell"], Screen]]
    message: Callable[[ScreenHost, str], Screen]
    file_chooser: Callable[["Shell", Collection[str], Callable[[Path], object], bool], Screen]
    save_file: Callable[["Shell", str, Callable[[], bytes]], None]
    on_game_opened: Callable[["Shell"], None]

    def with_more(self, **by_name: Callable[["Shell"], Screen]) -> "Places":
        return self._replace(by_name={**self.by_name, **by_name})


class AppScreen(Screen):
    """One of the app's own screens. Unlike a game's, it has the whole shell."""

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell.host)
        self.shell = shell


class Shell:
    is_in_a_browser = False
    is_the_tables_own = True
    """It looks after the saves, the rig and the phones. A guest's shell does not."""

    def __init__(
        self,
        stage: Display,
        services: Services,
        places: Places,
        speaker: Speaker = lambda sound, volume: None,
        mouth: Mouth | None = None,
    ) -> None:
        self.stage, self.services, self.places, self.speaker = stage, services, places, speaker
        self.stack, self.page = ScreenStack(), Page(stage.ruler)
        self.keys: dict[str, Control] = {}
        """The page's controls, in one dict that lasts from page to page."""
        self.input = Input(self, services.rig)
        self.host = self.host_for("")
        self.settings = Settings()
        self.announcer = Announcer(services.rig, lambda: self.settings, mouth)
        self.lights, self.eye_changed_at = Lights(), services.clock()
        self._is_stale = self._strip_moved = False
        self._toast: tuple[str, float] | None = None
        self._notices = services.rig.notices()
        self._turn_display()
        self.run(self.begin)

    @property
    def is_away(self) -> bool:
        """Its browser has lost touch."""
        return False

    @property
    def is_public(self) -> bool:
        is_staff = any(screen.is_for_staff for screen in self.stack)
        return self.services.venue.is_kiosk and not is_staff

    def host_for(self, game: str) -> ScreenHost:
        return ShellHost(self, game)

    def begin(self) -> None:
        """From the stored settings, on the home screen."""
        try:
            self.settings = load_settings(self.services.store)
            set_language(self.settings.language)
        finally:
            self.go_home()

    def go_home(self) -> None:
        self.input.cancel_touches()
        self.clear_toast()
        self.stack.close_all()
        self.visit("home")

    def visit(self, place: str) -> None:
        self.stack.open(self.places.by_name[place](self))

    def tell(self, text: str) -> None:
        self.stack.open(self.places.message(self.host, text))

    def report(self, fault: str) -> None:
        """Of the machine. In a store it waits for the staff: visitors see no fault and no path."""
        if self.is_public:
            self.services.venue.tell_staff(fault)
        else:
            self.tell(fault)

    def toast(self, text: str, seconds: float = TOAST_SECONDS) -> None:
        self._toast, self._is_stale = (text, self.services.clock() + seconds), True

    def clear_toast(self) -> None:
        self._toast = None

    def play_sound(self, sound: Sound) -> None:
        if self.settings.volume:
            self.speaker(sound, self.settings.loudness)

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        set_language(self.settings.language)
        if not self.is_public:
            save_settings(self.services.store, self.settings)

    def change_peripherals(self, peripherals: Peripherals) -> None:
        try:
            self.services.computer.remember(peripherals)
        finally:
            self._turn_display()

    def invalidate(self) -> None:
        """Something has changed elsewhere, so the next tick redraws."""
        self._is_stale = True

    def run(self, action: Tap, *, always_redraws: bool = True) -> None:
        """Do something for the user, then redraw. Whatever goes wrong, the app goes on."""
        with speaking(self.settings.language):
            try:
                try:
                    action()
                except Problem as problem:
                    self._show_problem(problem)
                if always_redraws or self._is_stale:
                    self._redraw()
            except Exception as error:
                log_error(error)
                self.on_crash(error)

    def on_crash(self, error: Exception) -> None:
        self.go_home()
        self.tell(_("Sorry, something went wrong. Your game is saved."))
        self._redraw()

    def tick(self) -> None:
        self.input.tick()
        if self.is_the_tables_own:
            self._look_after_the_table()
        if self._toast and self.services.clock() > self._toast[1]:
            self._toast, self._is_stale = None, True
        self.run(self._tick_screens, always_redraws=False)
        self.stage.move()

    def _look_after_the_table(self) -> None:
        self.input.drain_the_rig()
        self.announcer.tick()
        rig = self.services.rig
        self._is_stale |= bool(rig.virtual) and (rig.strip_picture.is_moving or self._strip_moved)
        self._strip_moved = rig.strip_picture.is_moving
        if self.services.phones:
            self.services.phones.tick()
        notices, self._notices = self._notices, self.services.rig.notices()
        self._is_stale |= notices != self._notices
        self.run(self._maintain_the_saves, always_redraws=False)

    def _maintain_the_saves(self) -> None:
        services = self.services
        if notice := services.maintenance.tick(services.clock(), self.input.last_input_at):
            self.go_home()  # A running game may have been set back.
            self.report(notice)
            self._is_stale = True

    def _tick_screens(self) -> None:
        for screen in self.stack:
            if screen.is_at_work:
                self.input.note_activity()
            if screen in self.stack and screen.on_tick():
                self._is_stale = True

    def _turn_display(self) -> None:
        computer, (w, h) = self.services.computer, self.stage.panel_size
        chosen = computer.peripherals
        usual = 90 if h > w and (computer.is_console or computer.is_installed) else 0
        self.stage.rotate(usual if chosen.rotation is None else chosen.rotation)
        self.stage.touch_turn = chosen.touch
        computer.dim_the_display()

    def _show_problem(self, problem: Problem) -> None:
        if not self.stack:
            self.go_home()
        (self.report if isinstance(problem, StoreError) else self.tell)(str(problem))
        self._is_stale = True

    def _redraw(self) -> None:
        self._is_stale = False
        if not self.stack:
            return  # A guest has just left.
        self._light_the_lamps()
        page = compose(list(self.stack), self.stage.ruler, is_upright=self.stage.is_upright)
        self.input.meet(page)
        if self.services.rig.virtual and self.is_the_tables_own:
            draw_strip(page, self.services.rig.strip_picture.frame(VIRTUAL_LEDS))
        if self._toast:
            draw_toast(page, self._toast[0])
        self.page = page
        self.keys.clear()
        self.keys.update(page.controls)
        self.stage.motion.is_on = self.settings.motion
        self.stage.show(page)

    def _light_the_lamps(self) -> None:
        wanted = (screen.lights() for screen in self.stack.from_the_top())
        lights = next(filter(None, wanted), Lights())
        if lights.eye != self.lights.eye:
            self.eye_changed_at = self.services.clock()
        self.lights = lights
        if self.is_the_tables_own:
            looks = (screen.strip_look() for screen in self.stack.from_the_top())
            self.services.rig.show(lights)
            self.services.rig.strip_picture.show(next(filter(None, looks), Look()))
