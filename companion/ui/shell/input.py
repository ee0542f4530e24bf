"""Touches, keys, buttons and tags, on their way to one display's screens."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Protocol

from companion.common.words import _
from companion.devices.rig import Rig
from companion.ui.kit.box import Point
from companion.ui.kit.focus import Focus
from companion.ui.kit.page import Control, Page, Tap
from companion.ui.kit.touches import Touch, Touches
from companion.ui.shell.display_protocol import Display
from companion.ui.shell.repeats import Repeats, Slip
from companion.ui.shell.stack import ScreenStack
from companion.ui.shell.tag_crowd import TagCrowd
from companion.ui.shell.typed_keys import TypedKeys
from hardware.ports import ReaderEvent

_SLIP_TOAST_SECONDS = 1.5


class Owner(Protocol):
    """What input needs of its shell."""

    stack: ScreenStack
    page: Page

    @property
    def stage(self) -> Display: ...

    def run(self, action: Tap, *, always_redraws: bool = True) -> None: ...

    def invalidate(self) -> None: ...

    def toast(self, text: str, seconds: float) -> None: ...

    def clear_toast(self) -> None: ...


class Input:
    def __init__(self, shell: Owner, rig: Rig) -> None:
        self._shell, self._rig, self._clock = shell, rig, rig.clock
        self.last_input_at = self._clock()
        self.pressed_at: dict[str, float] = {}
        """By real button."""
        self.is_scripted = False
        """A demo is playing, and a watcher's touches would throw it off."""
        self._repeats, self._is_repeat = Repeats(self._clock), False
        self._touches = Touches(self._clock, self._tap, shell.run)
        self._focus = Focus()
        self._crowd = TagCrowd(self._clock, self._pass_on_tags)
        self._typed = TypedKeys(self._clock, self.use_key, rig.pass_on_keys)

    @property
    def is_pressed(self) -> bool:
        return self._touches.pressed is not None

    @property
    def is_dragging(self) -> bool:
        return self._touches.is_dragging

    def follow_a_script(self, *, is_on: bool) -> None:
        self.is_scripted = is_on

    def note_activity(self, seconds_ago: float = 0) -> None:
        """Idle time counts from then."""
        self.last_input_at = self._clock() - seconds_ago

    def refuse_a_repeat(self) -> None:
        if self._is_repeat:
            raise Slip

    def touch(self, touch: Touch) -> None:
        if touch.phase == "down" and not self._is_swallowed(is_touch=True):
            self._focus.name = ""
            self._touches.land(touch, self._shell.page)
        elif touch.phase == "move":
            self._touches.move(touch)
        elif touch.phase == "up":
            self._touches.lift(touch)
        if self.is_dragging:
            self.note_activity()
        self._shell.stage.highlight(self._touches.pressed)

    def cancel_touches(self) -> None:
        self._touches.cancel()

    def turn_wheel(self, steps: float, point: Point) -> None:
        if not self._is_swallowed():
            self._touches.turn_wheel(steps, point, self._shell.page)

    def press(self, button: str) -> None:
        """Next, Back or Eye, from a real button."""
        if not self._is_swallowed():
            self.use_button(button)

    def use_button(self, button: str) -> None:
        control = self._shell.page.bindings.get(button)
        if control and control.on_tap:
            self._take(button, control.on_tap, may_repeat=control.repeats)

    def type_key(self, key: str) -> None:
        """It may come from a reader that types."""
        self._typed.take(key)

    def use_key(self, key: str) -> None:
        if self._is_swallowed():
            return
        shell, page = self._shell, self._shell.page
        pressed = {
            "enter": self._focus.control(page) or page.bindings.get("next"),
            "escape": page.controls.get("close") or page.controls.get("back"),
            "undo": page.controls.get("undo"),
        }
        if key in ("tab", "shift-tab"):
            shell.run(partial(self._focus.move, page, 1 if key == "tab" else -1))
        elif key not in pressed or (key == "enter" and not pressed[key]):
            shell.run(partial(shell.stack.top.on_key, key))
        elif (control := pressed[key]) and control.on_tap:
            source = "next" if key == "enter" else key
            self._take(source, control.on_tap, may_repeat=control.repeats)

    def tick(self) -> None:
        self._typed.tick()
        self._touches.tick()
        self._shell.stage.highlight(self._touches.pressed)

    def drain_the_rig(self) -> None:
        """Only the table's own display does."""
        for button in self._rig.presses():
            self.pressed_at[button] = self._clock()
            self.press(button)
        for event in self._rig.reader_events():
            if event.kind == "arrived":
                self._crowd.add(event)
            elif event.kind != "left":
                for screen in self._shell.stack:
                    self._shell.run(partial(screen.on_sweep, event), always_redraws=False)
        self._crowd.tick()

    def meet(self, page: Page) -> None:
        """A new page, before it is shown."""
        if page.screen_key != self._shell.page.screen_key:
            self._focus.name = ""
            self._touches.forget_a_drag()
        self._focus.draw(page)

    def _pass_on_tags(self, arrivals: Sequence[ReaderEvent]) -> None:
        stack = self._shell.stack
        if self._is_swallowed() or not all(screen.allows_tags for screen in stack):
            return
        for _antenna, found in groupby(arrivals, key=lambda event: (event.reader, event.antenna)):
            first, *others = found
            if others:
                self._take(first.uid, partial(stack.top.on_tags, [first, *others]))
            else:
                self._take(first.uid, partial(stack.top.on_tag, first))

    def _is_swallowed(self, *, is_touch: bool = False) -> bool:
        """Every screen hears of every contact, and one may keep it to itself."""
        stack, is_swallowed = self._shell.stack, True

        def offer() -> None:
            nonlocal is_swallowed
            is_swallowed = any(screen.on_contact() for screen in stack)
            is_swallowed = is_swallowed or (is_touch and stack.top.on_touch())
            if is_swallowed:
                self._shell.invalidate()

        self._shell.run(offer, always_redraws=False)
        self.note_activity()
        return is_swallowed

    def _tap(self, control: Control, tap: Tap) -> None:
        self._take(control, tap, may_repeat=control.repeats)

    def _take(self, source: Control | str, action: Tap, *, may_repeat: bool = False) -> None:
        """One input. If it turns out to be a slip, even the sheet that it closed comes back."""
        if self._repeats.is_double(source, may_repeat=may_repeat):
            return
        shell, was_repeat, screens = self._shell, self._is_repeat, list(self._shell.stack)
        self._is_repeat = not self.is_scripted and (was_repeat or self._repeats.is_repeat(source))

        def try_it() -> None:
            shell.clear_toast()
            is_slip = False
            try:
                action()
            except Slip:
                is_slip = True
                shell.stack.put_back(screens)
                text = _("That came right after the last one, so it was taken for a slip.")
                shell.toast(text, _SLIP_TOAST_SECONDS)
            finally:
                if not is_slip:
                    self._repeats.note(source, may_repeat=may_repeat)

        shell.run(try_it)
        self._is_repeat = was_repeat
