"""What a shell needs of its display."""

from typing import Protocol

from companion.devices.orientation import TouchTurn
from companion.ui.kit.box import Point
from companion.ui.kit.motion import Motion
from companion.ui.kit.page import Control, Page, Ruler


class Display(Protocol):
    """Kivy's window, or a browser."""

    motion: Motion
    touch_turn: TouchTurn
    last_touch: Point

    @property
    def ruler(self) -> Ruler: ...

    @property
    def is_upright(self) -> bool: ...

    @property
    def rotation(self) -> int: ...

    @property
    def panel_size(self) -> tuple[int, int]: ...

    def rotate(self, degrees: int) -> None: ...

    def show(self, page: Page) -> None: ...

    def move(self) -> None: ...

    def highlight(self, control: Control | None) -> None: ...

    def on_page(self, on_panel: Point) -> Point: ...

    def on_panel(self, x: float, y: float) -> Point: ...

    def in_window(self, x: float, y: float) -> Point: ...
