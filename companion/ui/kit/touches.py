"""From fingers to taps, drags and pinches. A control acts on release, as it was when pressed."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from companion.ui.kit.box import Point
from companion.ui.kit.page import Control, Drag, Page, Tap

Phase = Literal["down", "move", "up"]
HOLD_SECONDS = 0.45
YIELD_SECONDS = 0.6
"""A press that is older may be a resting hand, so it gives way to a new finger."""
REST_SECONDS = 2.0
"""A press that is older is a resting hand."""
PALM_CONTACTS = 3
PALM_SECONDS = 0.25
DRAG_DISTANCE = 14
"""A finger that taps may roll this far."""
_SLACK_DISTANCE = 6
_WHEEL_ZOOM = 1.25
_WHEEL_SCROLL = 60


class Touch(NamedTuple):
    phase: Phase
    finger: object
    x: float
    y: float


@dataclass
class _Press:
    finger: object
    control: Control
    surface: Control | None
    began_at: float
    start: Point
    at: Point
    is_held: bool = False
    on_drag: Callable[[Drag], object] | None = None
    """Set once it has become a drag."""
    partner: Touch | None = None
    """The other finger of a pinch."""


class Touches:
    """One finger presses at a time. Others press nothing, and block nothing."""

    def __init__(
        self,
        clock: Callable[[], float],
        on_tap: Callable[[Control, Tap], object],
        run: Callable[[Tap], object],
    ) -> None:
        self._clock, self._on_tap, self._run = clock, on_tap, run
        self._press: _Press | None = None
        self._landed_at: dict[object, float] = {}

    @property
    def pressed(self) -> Control | None:
        """What to light up."""
        press = self._press
        is_a_tap = press and press.control.on_tap and not (press.is_held or press.on_drag)
        return press.control if press and is_a_tap else None

    @property
    def is_dragging(self) -> bool:
        return bool(self._press and self._press.on_drag)

    def land(self, touch: Touch, page: Page) -> None:
        now, point = self._clock(), (touch.x, touch.y)
        self._landed_at = {f: at for f, at in self._landed_at.items() if now - at < PALM_SECONDS}
        self._landed_at[touch.finger] = now
        if len(self._landed_at) >= PALM_CONTACTS:
            self.cancel()
            return
        press, surface = self._press, _surface_at(page, point)
        if press and press.finger != touch.finger:
            if surface and surface.on_zoom and press.surface and press.surface.box == surface.box:
                self._end_drag(press, "cancel")
                press.partner, press.on_drag = touch, surface.on_drag
                return
            if press.on_drag or now - press.began_at < YIELD_SECONDS:
                return
        touched = [control for control in page.controls.values() if control.box.holds(*point)]
        nearest = min(touched, key=lambda c: math.dist(c.box.centre, point), default=surface)
        if press and press.is_held:
            self.cancel()  # The page changes with it, so this finger aimed at something else.
        elif nearest:
            self._press = _Press(touch.finger, nearest, surface, now, point, point)

    def move(self, touch: Touch) -> None:
        press, point = self._press, (touch.x, touch.y)
        if not press or press.is_held:
            return
        if press.partner:
            self._pinch(press, press.partner, touch)
            return
        if press.finger != touch.finger:
            return
        if not press.on_drag and math.dist(press.start, point) > DRAG_DISTANCE:
            press.on_drag = press.control.on_drag or (press.surface or press.control).on_drag
        if press.on_drag:
            step, press.at = (point[0] - press.at[0], point[1] - press.at[1]), point
            self._run(partial(press.on_drag, Drag("move", press.start, point, step)))

    def lift(self, touch: Touch) -> None:
        self._landed_at.pop(touch.finger, None)
        press, point = self._press, (touch.x, touch.y)
        if not press or touch.finger not in (press.finger, press.partner and press.partner.finger):
            return
        if press.on_drag:
            self._press = None
            press.at = point
            self._end_drag(press, "drop")
            return
        self.cancel()
        control = press.control
        tap = partial(control.on_tap_at, press.start) if control.on_tap_at else control.on_tap
        if tap and not press.is_held and control.box.inset(-_SLACK_DISTANCE).holds(*point):
            self._on_tap(control, tap)

    def turn_wheel(self, steps: float, point: Point, page: Page) -> None:
        """Steps away from the user scroll up, and zoom in."""
        surface = _surface_at(page, point)
        if surface and surface.on_zoom:
            self._run(partial(surface.on_zoom, _WHEEL_ZOOM**steps, point))
        elif surface and surface.on_scroll:
            self._run(partial(surface.on_scroll, -steps * _WHEEL_SCROLL))

    def tick(self) -> None:
        press = self._press
        if not press or press.is_held or press.on_drag:
            return
        age = self._clock() - press.began_at
        if press.control.on_hold and age >= HOLD_SECONDS:
            press.is_held = True
            self._run(partial(press.control.on_hold, True))
        elif age > REST_SECONDS:
            self._press = None

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press and press.is_held and press.control.on_hold:
            self._run(partial(press.control.on_hold, False))
        elif press:
            self._end_drag(press, "cancel")

    def forget_a_drag(self) -> None:
        """Its page has gone."""
        if self._press and (self._press.on_drag or self._press.control.on_drag):
            self._press = None

    def _end_drag(self, press: _Press, phase: Literal["drop", "cancel"]) -> None:
        if press.on_drag and not press.partner:
            self._run(partial(press.on_drag, Drag(phase, press.start, press.at, (0, 0))))

    def _pinch(self, press: _Press, partner: Touch, touch: Touch) -> None:
        before = math.dist(press.at, (partner.x, partner.y))
        if touch.finger == press.finger:
            press.at, still = (touch.x, touch.y), (partner.x, partner.y)
        elif touch.finger == partner.finger:
            press.partner, still = touch, press.at
        else:
            return
        after = math.dist((touch.x, touch.y), still)
        if press.surface and press.surface.on_zoom and min(before, after) > DRAG_DISTANCE:
            self._run(partial(press.surface.on_zoom, after / before, still))


def _surface_at(page: Page, point: Point) -> Control | None:
    return next((s for s in reversed(page.surfaces) if s.box.holds(*point)), None)
