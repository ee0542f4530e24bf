"""The one Kivy widget tree: it scales a page to the window, and redraws only what changed."""

from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.graphics import (
    BorderImage,
    Color,
    InstructionGroup,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Rotate,
    SmoothLine,
)
from kivy.uix.widget import Widget

from companion.ui.kit import textures, theme
from companion.ui.kit.box import Box
from companion.ui.kit.lettering import letter
from companion.ui.kit.page import Control, Icon, Mark, Page, Slab, Stroke, Text, Wash

HOLD_SECONDS = 0.45


class Key(Widget):
    """A control's touch area. It acts on release, as the control that it was when pressed."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(size_hint=(None, None))
        self.stage = stage
        self.control: Control | None = None

    def on_touch_down(self, touch: Any) -> bool:
        if not self.control or not self.collide_point(*touch.pos):
            return False
        self.stage.begin_press(touch, self.control)
        return True


class Stage(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.on_tap: Callable[[Control], object] = lambda control: None
        self.on_hold: Callable[[Control, bool], object] = lambda control, held: None
        self.on_contact: Callable[[], bool] = lambda: False
        """Told of every touch. True swallows it."""
        self.page = Page()
        self.keys: dict[str, Key] = {}
        self.cut_texts: set[str] = set()
        self._spare_keys: list[Key] = []
        self._drawn: list[Mark] = []
        self._groups: list[Any] = []
        self._press: tuple[Any, Control] | None = None
        self._is_held = False
        self._scale, self._left, self._top = 1.0, 0.0, float(theme.HEIGHT)
        self._hold_timer = Clock.create_trigger(lambda dt: self.hold(), HOLD_SECONDS)
        self._art = InstructionGroup()
        self._highlight = InstructionGroup()
        self.canvas.before.add(self._art)
        self.canvas.after.add(self._highlight)

    def on_size(self, *args: object) -> None:
        self._scale = max(0.1, min(self.width / theme.WIDTH, self.height / theme.HEIGHT))
        self._left = (self.width - theme.WIDTH * self._scale) / 2
        self._top = (self.height + theme.HEIGHT * self._scale) / 2
        self._drawn, self._groups = [], []
        self._art.clear()
        self.show(self.page)

    def show(self, page: Page) -> None:
        self.page = page
        if page.marks != self._drawn:
            self._redraw(page.marks)
        self._place_keys(page.controls)

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Left, bottom, width and height in the window, on whole pixels so that text is sharp."""
        left, right = (round(self._left + x * self._scale) for x in (box.x, box.right))
        top, bottom = (round(self._top - y * self._scale) for y in (box.y, box.bottom))
        return left, bottom, right - left, top - bottom

    def on_touch_down(self, touch: Any) -> bool:
        is_wheel_or_side_button = getattr(touch, "button", None) not in (None, "left")
        if is_wheel_or_side_button or self.on_contact() or self._press:
            return True
        return bool(super().on_touch_down(touch))

    def on_touch_up(self, touch: Any) -> bool:
        if not self._press or self._press[0] is not touch:
            return False
        control, self._press = self._press[1], None
        self._hold_timer.cancel()
        self._highlight.clear()
        left, bottom, w, h = self.pixels(control.box.inset(-6))
        if self._is_held:
            self._is_held = False
            self.on_hold(control, False)
        elif left <= touch.x <= left + w and bottom <= touch.y <= bottom + h:
            self.on_tap(control)
        return True

    def begin_press(self, touch: Any, control: Control) -> None:
        self._press = (touch, control)
        self._highlight.add(self._group(Slab(control.box, theme.faded(theme.WHITE, 0.16), 8)))
        if control.on_hold:
            self._hold_timer()

    def hold(self) -> None:
        if self._press and self._press[1].on_hold and not self._is_held:
            self._is_held = True
            self._highlight.clear()
            self.on_hold(self._press[1], True)

    def _place_keys(self, controls: dict[str, Control]) -> None:
        for name in self.keys.keys() - controls.keys():
            self.keys[name].control = None
            self._spare_keys.append(self.keys.pop(name))
        for name, control in controls.items():
            if name not in self.keys:
                if not self._spare_keys:
                    self._spare_keys.append(Key(self))
                    self.add_widget(self._spare_keys[0])
                self.keys[name] = self._spare_keys.pop()
            key, (left, bottom, w, h) = self.keys[name], self.pixels(control.box)
            key.control, key.pos, key.size = control, (left, bottom), (w, h)

    def _redraw(self, marks: list[Mark]) -> None:
        kept = dict(zip(self._drawn, self._groups, strict=True))
        self._art.clear()
        self._groups = [kept.pop(mark, None) or self._group(mark) for mark in marks]
        self._drawn = marks
        for group in self._groups:
            self._art.add(group)

    def _group(self, mark: Mark) -> Any:
        group = InstructionGroup()
        group.add(Color(*mark.colour))
        for instruction in self._instructions(mark):
            group.add(instruction)
        return group

    def _instructions(self, mark: Mark) -> list[Any]:
        if isinstance(mark, Stroke):
            pairs = zip(mark.points[::2], mark.points[1::2], strict=True)
            scale = self._scale
            points = [v for x, y in pairs for v in (self._left + x * scale, self._top - y * scale)]
            return [SmoothLine(points=points, width=mark.width * scale / 2, overdraw_width=1.1)]
        left, bottom, w, h = self.pixels(mark.box)
        if isinstance(mark, Wash):
            return [Rectangle(texture=textures.wash(mark.kind), pos=(left, bottom), size=(w, h))]
        if isinstance(mark, Slab):
            return [self._slab(mark, left, bottom, w, h)]
        if isinstance(mark, Text):
            return [self._text(mark, left, bottom, w, h)]
        return self._icon(mark, left, bottom, w)

    def _slab(self, mark: Slab, left: int, bottom: int, w: int, h: int) -> Any:
        radius = min(round(mark.radius * self._scale), w // 2, h // 2)
        if radius < 1:
            return Rectangle(pos=(left, bottom), size=(max(w, 1), max(h, 1)))
        texture = textures.rounded(radius, mark.stroke * self._scale, mark.shaded)
        border = (min(radius + 1, w // 2, h // 2),) * 4
        return BorderImage(texture=texture, pos=(left, bottom), size=(w, h), border=border)

    def _text(self, mark: Text, left: int, bottom: int, w: int, h: int) -> Any:
        box = mark.box
        label, is_cut = letter(
            mark.text, mark.font, mark.size, box.w, box.h, mark.align, self._scale
        )
        if is_cut and not mark.may_cut:
            self.cut_texts.add(mark.text)
        text_w, text_h = label.texture.size
        left += {"left": 0, "center": (w - text_w) // 2, "right": w - text_w}[mark.align]
        bottom += h - text_h if mark.top else (h - text_h) // 2
        # Kivy paints a label when its texture is first bound, and the cache may drop it before.
        label.texture.bind()
        return Rectangle(texture=label.texture, pos=(left, bottom), size=(text_w, text_h))

    def _icon(self, mark: Icon, left: int, bottom: int, size: int) -> list[Any]:
        picture = Rectangle(
            texture=textures.icon(mark.name, size), pos=(left, bottom), size=(size, size)
        )
        if not mark.angle:
            return [picture]
        turn = Rotate(angle=-mark.angle, origin=(left + size / 2, bottom + size / 2))
        return [PushMatrix(), turn, picture, PopMatrix()]
