"""The main loop: quick while something is happening, and nearly asleep otherwise.

Kivy's own loop runs a whole frame 60 times a second, and handles a touch one frame after it comes.
"""

import time
from typing import Any

from kivy.base import EventLoop, runTouchApp, stopTouchApp

from companion.ui.shell import Shell

FRAME_SECONDS = 1 / 60
ALERT_POLL, DOZING_POLL = 0.004, 0.025
ALERT_SECONDS = 0.6
"""After an input or a frame. It outlasts a hold, whose timer is Kivy's."""
DOZING_TIMERS_SECONDS = 0.25
_INPUTS = ("on_mouse_down", "on_mouse_up", "on_mouse_move", "on_key_down", "on_textinput")


class Loop:
    def __init__(self, window: Any, shell: Shell) -> None:
        self.window, self.shell = window, shell
        self._has_input = False
        self._stirred_at = self._ticked_at = self._framed_at = float("-inf")
        window.bind(**dict.fromkeys(_INPUTS, self._note_input))

    def run(self) -> None:
        runTouchApp(embedded=True)
        try:
            while not EventLoop.quit and EventLoop.status == "started":
                time.sleep(self._turn())
        finally:
            stopTouchApp()

    def _turn(self) -> float:
        """Returns how long to sleep."""
        self.window.mainloop()
        now = time.monotonic()
        if now - self._ticked_at >= FRAME_SECONDS and not self._has_input:
            self._ticked_at = now
            self.shell.tick()
        if self._has_input or self.window.canvas.needs_redraw:
            self._stirred_at = now
        is_alert = now - self._stirred_at < ALERT_SECONDS
        pause = FRAME_SECONDS if is_alert else DOZING_TIMERS_SECONDS
        if self._stirred_at == now or now - self._framed_at >= pause:
            self._has_input, self._framed_at = False, now
            EventLoop.idle()
        return ALERT_POLL if is_alert else DOZING_POLL

    def _note_input(self, *details: object) -> None:
        self._has_input = True
