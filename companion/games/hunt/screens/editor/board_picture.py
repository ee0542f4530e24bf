"""A board as it would be printed, to compare with the real one."""

from functools import partial

from companion.common.photos import as_jpeg
from companion.common.progress import Report
from companion.common.words import _
from companion.games.hunt.boards.model import Board
from companion.games.hunt.screens.editor.canvas import Canvas
from companion.games.hunt.screens.editor.places import KEY_GAP
from companion.games.hunt.screens.map import pictures
from companion.ui.kit import controls, theme
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.progress import Making, save_a_picture
from companion.ui.shell.screen import Screen, ScreenHost

_OVERHANG = 4
_SCALE = 1.25
_Picture = tuple[bytes, Canvas]


class BoardPicture(Screen):
    def __init__(self, host: ScreenHost, board: Board, name: str, file_stem: str) -> None:
        super().__init__(host)
        self.board, self.name, self.part = board, name, 1 if board.map(1).locations else 2
        self._save = partial(
            save_a_picture, host, file_stem, partial(pictures.board_png, board, name)
        )
        self._pictures: dict[int, _Picture] = {}

    @property
    def has_upright(self) -> bool:
        return True

    def show(self) -> None:
        """It opens once its first picture is drawn."""
        self._turn_to(self.part)

    def draw(self, page: Page) -> None:
        room = bar.title_bar(page, self.host, self.name, self.close)
        sheet, foot = room.inset(-_OVERHANG).split_bottom(theme.TARGET, KEY_GAP)
        jpeg, canvas = self._pictures[self.part]
        with canvas.area(page, sheet, jpeg):
            pass
        zoom, rest = foot.split_left(2 * theme.TARGET + KEY_GAP, KEY_GAP)
        canvas.draw_keys(page, zoom)
        parts, save = rest.columns(2, KEY_GAP)
        labels = {chart.part: _("Part {part}", part=chart.part) for chart in self.board.maps}
        controls.chips(page, "part", parts, labels, self.part, self._turn_to)
        page.button("save", save, _("Save a picture"), self._save, QUIET, size=theme.BODY)

    def _turn_to(self, part: int) -> None:
        def make(_report: Report) -> _Picture:
            picture = pictures.part_picture(self.board, part, self.name, _SCALE)
            return as_jpeg(picture), Canvas(picture.size)

        def take(picture: _Picture) -> None:
            self._pictures[part], self.part = picture, part
            if not self.host.is_open(self):
                self.host.open(self)

        if part in self._pictures:
            self.part = part
        else:
            self.host.open(Making(self.host, _("See the map"), make, take))
