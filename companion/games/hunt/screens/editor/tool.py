"""What every step of the editor has: a hint, a few keys, and a use for taps on the map."""

from typing import Protocol

from companion.common.words import _
from companion.games.hunt.boards.draft import Sheet, is_dot
from companion.games.hunt.boards.tasks import Task
from companion.games.hunt.screens.editor.board_editor import BoardEditor
from companion.games.hunt.screens.editor.canvas import Canvas, Points
from companion.games.hunt.screens.editor.sheet_art import SheetArt
from companion.ui.kit.box import Box, Point
from companion.ui.kit.page import Page, Tap
from companion.ui.shell.screen import ScreenHost

WIDE_REACH = 30
"""Where a tap can only mean a space. Where it could also make one, the reach is a space's size."""
_LOCATION_REACH = 16
_DOT_REACH = 12


class ToolScreen(Protocol):
    host: ScreenHost
    editor: BoardEditor

    @property
    def canvas(self) -> Canvas: ...

    def take_tool(self, tool: str) -> None: ...

    def go_on(self) -> None: ...

    def go_to(self, task: Task) -> None: ...

    def tasks(self) -> list[Task]: ...


class Tool:
    name = ""
    icon = ""
    title = ""
    """Translated when it is shown."""
    has_arrows = True
    """They pan the map, and hide a little of it."""

    def __init__(self, screen: ToolScreen) -> None:
        self.screen = screen
        self.host = screen.host
        self.editor = screen.editor

    @property
    def sheet(self) -> Sheet:
        return self.editor.sheet

    @property
    def locations(self) -> Points:
        return {space: at for space, at in self.sheet.points.items() if not is_dot(space)}

    def begin(self) -> None:
        """It has been taken up, or the Part has changed."""

    def point_out(self, task: Task) -> None:
        self.screen.canvas.show(self.sheet.points[p] for p in task.places if p in self.sheet.points)

    def hint(self) -> str:
        raise NotImplementedError

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        """In four rows."""

    def draw_map(self, art: SheetArt) -> None:
        art.draw()

    def tap(self, at: Point) -> None:
        """On the map."""

    def movable(self) -> Points:
        """Only what was touched last, so that a drag from anywhere else pans."""
        return {space: self.sheet.points[space] for space in self.editor.chosen}

    def next_step(self) -> tuple[str, Tap]:
        return _("Next"), self.screen.go_on

    def space_under(self, at: Point, points: Points) -> str:
        canvas = self.screen.canvas
        space = canvas.nearest(points, at, _LOCATION_REACH)
        is_too_far = is_dot(space) and canvas.gap(points[space], at) > _DOT_REACH
        return "" if is_too_far else space

    def choose_space_at(self, at: Point) -> None:
        """One that was just placed, whose name was not known beforehand."""
        self.editor.chosen = tuple(s for s, point in self.sheet.points.items() if point == at)[-1:]

    def location_near(self, at: Point) -> str:
        return self.screen.canvas.nearest(self.locations, at, WIDE_REACH)
