"""Choosing a Part's photo, and straightening it by its four corners."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.common.photos import SUFFIXES, as_jpeg, read_photo
from companion.common.progress import Report
from companion.common.words import N_, _
from companion.games.hunt.boards import photos
from companion.games.hunt.library.photos import keep_photo, photo, read_photo_file
from companion.games.hunt.screens.editor.canvas import Canvas
from companion.games.hunt.screens.editor.places import draw_panel, places_of, whole_sheet
from companion.games.hunt.screens.editor.tool import Tool
from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.page import LIGHT, PLAIN, QUIET, Page, Tap
from companion.ui.parts import bar
from companion.ui.parts.progress import Making
from companion.ui.shell.screen import Screen, ScreenHost

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]
_ASKS = (
    N_("Tap the map’s top left corner, as its numbers read."),
    N_("Tap its top right corner."),
    N_("Tap its bottom right corner."),
    N_("Tap its bottom left corner."),
    N_("Drag a corner to adjust it. Corner 1 becomes the top left."),
)
_WELCOME = (
    (
        "hunt/camera",
        N_("A photo of the map is the easiest thing to tap on. A blank sheet will do."),
    ),
    ("hunt/areas", N_("Tap its locations, then their areas. That already helps in a game.")),
    ("hunt/way", N_("Trace its roads and paths, and the app checks every move.")),
    ("card", N_("Add the tokens, cards and tiles, and you can play alone.")),
    ("check", N_("Each touch is saved. Stop whenever you like.")),
)
_WELCOME_PADDING = (24, 12)
_HEADING_HEIGHT = 44
_RULE_INDENT = 40
_ICON_WIDTH = 32
_ICON_GAP = 14
_FRAME_WIDTH = 2
_HANDLE_SIZE = 30
_HANDLE_WIDTH = 3
_HANDLE_REACH = 20
_OUTLINE = 2  # What a dark outline adds to a width, so that gold shows on any photo.
_NUMBER_SIZE = 26
_NUMBER_OFFSET = 24  # From its corner, towards the middle.


def draw_steps(page: Page, box: Box, title: str, steps: Sequence[tuple[str, str]]) -> None:
    """Each is an icon, and a line that is translated here."""
    page.parchment(box)
    head, rest = box.inset(*_WELCOME_PADDING).split_top(_HEADING_HEIGHT)
    page.text(head, title, theme.HEADING, theme.INK, font="title")
    page.rule(head.x + _RULE_INDENT, head.bottom, head.w - 2 * _RULE_INDENT, theme.SEPIA)
    for (icon, line), row in zip(steps, rest.rows(len(steps)), strict=True):
        emblem, words = row.split_left(_ICON_WIDTH, _ICON_GAP)
        page.icon(emblem, icon, theme.SEPIA)
        page.text(words, _(line), theme.HEADING, theme.INK, align="left")


class PhotoTool(Tool):
    name = "photo"
    icon = "hunt/camera"
    title = N_("Photo")

    def hint(self) -> str:
        if not self.sheet.photo:
            return _("Photograph this Part’s map from above, with its four corners in view.")
        if not photo(self.host.records, self.sheet.photo):
            return _("This Part’s photo is missing. Choose it again.")
        return _("A new photo keeps all that is entered, if it has the same four corners.")

    def draw_keys(self, page: Page, rows: list[Box]) -> None:
        style = PLAIN if self.sheet.photo else LIGHT
        box = rows[0]._replace(h=rows[1].bottom - rows[0].y)
        page.button("choose-photo", box, _("Choose a photo"), self.choose, style, icon=self.icon)
        if self.sheet.photo:
            page.button(
                "no-photo", rows[3], _("Remove the photo"), self._remove, QUIET, size=theme.BODY
            )

    def draw_welcome(self, page: Page, box: Box) -> None:
        """In place of a map that has nothing on it yet."""
        draw_steps(page, box, _("Your board, by touch"), _WELCOME)

    def next_step(self) -> tuple[str, Tap]:
        return _("Next") if self.sheet.photo else _("Without one"), self.screen.go_on

    def choose(self) -> None:
        self.host.choose_file(SUFFIXES, self._read)

    def _remove(self) -> None:
        self.editor.change(lambda sheet: replace(sheet, photo=""))

    def _read(self, path: Path) -> None:
        def read(report: Report) -> tuple["Image", bytes]:
            data = read_photo_file(path)
            report(0.1)
            picture = read_photo(data)
            report(0.6)
            return picture, as_jpeg(picture)

        def ask_for_corners(photo: tuple["Image", bytes]) -> None:
            self.host.open(Corners(self.host, *photo, self._keep))

        self.host.open(Making(self.host, _("Reading"), read, ask_for_corners))

    def _keep(self, jpeg: bytes, size: Size) -> None:
        records = self.host.records
        self.editor.change(lambda sheet: replace(sheet, photo=keep_photo(records, jpeg), size=size))
        self.screen.go_on()


class Corners(Screen):
    def __init__(
        self,
        host: ScreenHost,
        picture: "Image",
        jpeg: bytes,
        on_done: Callable[[bytes, Size], object],
    ) -> None:
        super().__init__(host)
        self.picture, self.on_done = picture, on_done
        self.jpeg, self.canvas = jpeg, Canvas(picture.size)
        self.corners: list[Point] = []
        self._touched: Point | None = None

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Straighten the photo"), self.close)
        canvas, handles = self.canvas, self._handles()
        with canvas.area(page, whole_sheet(page), self.jpeg, self._tap, handles, self._move):
            self._draw_frame(page, handles | dict([canvas.held] if canvas.held else []))
        rows = draw_panel(page, _("Corners"), _(_ASKS[len(self.corners)]))
        canvas.draw_keys(page, places_of(page).zoom, self._touched)
        is_framed = len(self.corners) == len(photos.WHOLE)
        page.button("whole", rows[0], _("The whole picture"), self._take_whole, size=theme.BODY)
        turn = self._turn if is_framed else None
        page.button(
            "turn", rows[1], _("Quarter turn"), turn, icon="refresh", size=theme.BODY, repeats=True
        )
        back = self.corners.pop if self.corners else None
        page.button("undo", rows[2], _("Undo"), back, icon="undo", size=theme.BODY, repeats=True)
        page.next_button(places_of(page).next, _("Straighten"), self._finish if is_framed else None)

    def _draw_frame(self, page: Page, handles: dict[str, Point]) -> None:
        points = [self.canvas.at(corner) for corner in handles.values()]
        closing = points[:1] if len(points) == len(photos.WHOLE) else []
        outline = [value for point in points + closing for value in point]
        if len(points) > 1:
            page.line(outline, theme.INK, _FRAME_WIDTH + _OUTLINE)
            page.line(outline, theme.BRIGHT_GOLD, _FRAME_WIDTH)
        middle = self.canvas.at((0.5, 0.5))
        for number, (x, y) in zip(handles, points, strict=True):
            page.disc(
                around(x, y, _HANDLE_SIZE + _OUTLINE), None, theme.INK, _HANDLE_WIDTH + _OUTLINE
            )
            page.disc(around(x, y, _HANDLE_SIZE), None, theme.BRIGHT_GOLD, _HANDLE_WIDTH)
            right = _NUMBER_OFFSET if x < middle[0] else -_NUMBER_OFFSET
            down = _NUMBER_OFFSET if y < middle[1] else -_NUMBER_OFFSET
            tag = around(x + right, y + down, _NUMBER_SIZE)
            page.disc(tag, theme.BRIGHT_GOLD, theme.INK)
            page.text(tag, number, theme.BODY, theme.INK, font="bold")

    def _handles(self) -> dict[str, Point]:
        return {str(number): corner for number, corner in enumerate(self.corners, 1)}

    def _tap(self, at: Point) -> None:
        """Once there are four, or close to one, it moves the nearest."""
        is_framed = len(self.corners) == len(photos.WHOLE)
        if number := self.canvas.nearest(
            self._handles(), at, float("inf") if is_framed else _HANDLE_REACH
        ):
            self._move(number, at)
            return
        self.corners.append(at)
        self._touched = at
        if len(self.corners) == len(photos.WHOLE):
            self.corners = photos.clockwise(self.corners)

    def _move(self, number: str, at: Point) -> None:
        self.corners[int(number) - 1] = self._touched = at

    def _take_whole(self) -> None:
        self.corners = list(photos.WHOLE)

    def _turn(self) -> None:
        self.corners.append(self.corners.pop(0))

    def _finish(self) -> None:
        def straighten(report: Report) -> tuple[bytes, Size]:
            straight = photos.straightened(self.picture, self.corners)
            report(0.8)
            return as_jpeg(straight), straight.size

        def keep(photo: tuple[bytes, Size]) -> None:
            self.on_done(*photo)
            self.close()

        self.host.open(Making(self.host, _("Straighten the photo"), straighten, keep))
