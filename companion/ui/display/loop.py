"""The main loop: quick while something is happening, and nearly asleep otherwise.

Kivy's own loop runs a whole frame 60 times a second, and handles a touch one frame after it comes.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from kivy.base import EventLoop

from companion.devices.orientation import Point
from companion.ui.display.internals import pump_events
from companion.ui.display.sdl import Fingers, PanelTouch, video_driver
from companion.ui.display.stage import stage_of
from companion.ui.kit.touches import Phase, Touch
from companion.ui.shell.garbage import QUIET_SECONDS, collect_if_due
from companion.ui.shell.shell import Shell

FRAME_SECONDS = 1 / 60
MOVING_SECONDS = 1 / 90
"""Motion runs ahead of a display's 60 Hz, or it would miss every few refreshes."""
TAP_SECONDS = 0.15
"""Most taps are over by then. Motion stands still meanwhile."""
_TAP_POLL_SECONDS = 0.001


class Pace(NamedTuple):
    """In seconds."""

    poll: float
    """A finger cannot wake the loop, since on a console SDL itself only polls."""
    tick: float
    timers: float
    """Between turns of Kivy's own clock, when nothing is to be drawn."""


ALERT = Pace(0.004, FRAME_SECONDS, FRAME_SECONDS)
LISTENING = Pace(FRAME_SECONDS, FRAME_SECONDS, 0.25)
DOZING = Pace(0.05, 0.14, 1)
ASLEEP = Pace(0.125, 0.36, 5)
# After an input or a frame. A button or a tag counts for the last two.
ALERT_SECONDS = 0.6
LISTENING_SECONDS = 1.0
AWAKE_SECONDS = 60
_KEY_NAMES = {8: "backspace", 9: "tab", 13: "enter", 27: "escape", 127: "delete", 271: "enter"}
_KEY_NAMES |= {275: "right", 276: "left", 278: "home", 279: "end"}
_WHEEL_STEPS = {"scrolldown": 1, "scrollup": -1}
"""Kivy names them for the way that the content goes."""


class Loop:
    def __init__(self, window: Any, shell: Shell, each_tick: Callable[[], object]) -> None:
        self.window, self.shell, self._each_tick = window, shell, each_tick
        self.stage, self._fingers = stage_of(shell), Fingers()
        self._clicks: list[PanelTouch] = []
        self._keys: list[str] = []
        self._active_at = self._ticked_at = self._framed_at = self._touched_at = float("-inf")
        self._woken_at = time.monotonic()
        self._handlers: dict[str, Callable[..., object]] = {
            "on_mouse_down": partial(self._note_mouse, "down"),
            "on_mouse_up": partial(self._note_mouse, "up"),
            "on_mouse_move": self._note_drag,
            "on_key_down": self._note_key,
            "on_textinput": lambda _window, text: self._keys.extend(text),
            "on_request_close": self._close,
        }
        self._press_to_place: int | None = None
        if shell.services.computer.is_console:
            self._handlers["mouse_pos"] = self._follow_the_mouse

    def run(self, once_shown: Callable[[], object] = lambda: None) -> None:
        if video_driver() == "kmsdrm":
            # The first swap remakes the surfaces, and its frame is lost.
            self.window.flip()
        self.window.bind(**self._handlers)
        try:
            self._ticked_at = time.monotonic()  # The first frame waits for no work ahead.
            self._turn()
            self.shell.run(once_shown)
            while self.shell.services.computer.is_running:
                if self.shell.services.rig.wake_up.wait(self._turn()):
                    self.shell.services.rig.wake_up.clear()
                    self._woken_at, self._ticked_at = time.monotonic(), float("-inf")
        finally:
            self._fingers.close()
            self.window.unbind(**self._handlers)

    def _turn(self) -> float:
        """Returns how long to sleep."""
        pump_events(self.window)
        now = time.monotonic()
        has_input, pace = self._pass_on_input(), self._pace(now)
        between_ticks = MOVING_SECONDS if self.stage.is_moving else pace.tick
        if has_input:
            self._touched_at = now
        elif self.shell.input.is_pressed and now - self._touched_at < TAP_SECONDS:
            return _TAP_POLL_SECONDS  # A frame begun now would keep the finger's release waiting.
        elif now - self._ticked_at >= between_ticks:
            self._ticked_at = now
            self._tick()
        if has_input or self.window.canvas.needs_redraw:
            self._active_at = self._woken_at = now
            pace = ALERT
        if self._active_at == now or now - self._framed_at >= pace.timers:
            self._framed_at = now
            EventLoop.idle()
        if self.stage.pictures.background.is_busy:
            self.shell.run(self.stage.pictures.background.paint_a_little, always_redraws=False)
            return 0
        if now - max(self._active_at, self._woken_at) > QUIET_SECONDS:
            collect_if_due()
        if pace in (DOZING, ASLEEP):
            return pace.poll
        return min(pace.poll, max(0, self._ticked_at + between_ticks - time.monotonic()))

    def _pace(self, now: float) -> Pace:
        if now - self._active_at < ALERT_SECONDS or self.stage.is_moving:
            return ALERT
        # The phones' dice, long presses and opponents go by this loop's ticks.
        has_phones = self.shell.services.phones and self.shell.services.phones.is_listening
        if has_phones or now - self._woken_at < LISTENING_SECONDS:
            return LISTENING
        return DOZING if now - self._woken_at < AWAKE_SECONDS else ASLEEP

    def _tick(self) -> None:
        if self.stage.fit():
            self.shell.invalidate()
        self.shell.tick()
        self.stage.settle()
        self.stage.work_ahead()
        self._each_tick()

    def _pass_on_input(self) -> bool:
        """Whether there was any that must be drawn at once. A trembling hand holds up no tick."""
        fingers = self._fingers.touches()
        if fingers:
            self.stage.cursor.hide()
        touches, self._clicks, self._press_to_place = [*fingers, *self._clicks], [], None
        keys, self._keys = self._keys, []
        if self.shell.input.is_scripted:
            return False
        for touch, following in zip(touches, [*touches[1:], None], strict=False):
            # Each move of a drag redraws the page, so only the last of a run is passed on.
            if not (following and touch.phase == "move" and following[:2] == touch[:2]):
                self.shell.input.touch(Touch(*touch[:2], *self.stage.on_page(touch[2])))
        for key in keys:
            self.shell.input.type_key(key)
        return bool(keys) or any(touch.phase != "move" for touch in touches)

    def _note_mouse(
        self, phase: Phase, _window: Any, x: float, y: float, button: str, _modifiers: object
    ) -> None:
        across, down = self.window.to_normalized_pos(x, y)
        if button == "left":
            self._press_to_place = None if phase == "move" else len(self._clicks)
            self._clicks.append(PanelTouch(phase, "mouse", (across, 1 - down)))
        elif button in _WHEEL_STEPS and phase == "down" and not self.shell.input.is_scripted:
            self.shell.input.turn_wheel(
                _WHEEL_STEPS[button], self.stage.on_page((across, 1 - down))
            )

    def _follow_the_mouse(self, window: Any, pixel: Point) -> None:
        """An absolute mouse, such as some touch panels, sends its button before its position."""
        point = window.to_normalized_pos(*pixel)
        if self._press_to_place is not None:
            press = self._clicks[self._press_to_place]
            self._clicks[self._press_to_place] = press._replace(point=point)
            self._press_to_place = None
        self.stage.point_at(point)

    def _note_drag(self, window: Any, x: float, y: float, modifiers: object) -> None:
        self._note_mouse("move", window, x, y, "left", modifiers)

    def _note_key(
        self, _window: Any, code: int, _scan: int, _text: object, held: list[str]
    ) -> None:
        if code == ord("z") and {"ctrl", "meta"} & set(held):
            self._keys.append("undo")
        elif _KEY_NAMES.get(code) == "tab" and "shift" in held:
            self._keys.append("shift-tab")
        elif code in _KEY_NAMES:
            self._keys.append(_KEY_NAMES[code])

    def _close(self, *args: object, **details: object) -> bool:
        if not self.shell.services.venue.is_kiosk:
            self.shell.services.computer.quit()
        return True
