"""The chase after the game, frame by frame."""

from functools import partial
from typing import Any

from companion.common.words import _
from companion.engine.seat import Seat
from companion.games.hunt.boards.model import Board
from companion.games.hunt.deduction.replay import frames
from companion.games.hunt.screens.map import pictures
from companion.games.hunt.screens.map.map_view import FOOT, NEWS, MapView
from companion.ui.kit import controls, theme
from companion.ui.kit.page import QUIET, Page
from companion.ui.parts import bar
from companion.ui.parts.progress import save_a_picture
from companion.ui.shell.screen import Screen, ScreenHost

_PAGER_WIDTH = 200
_SAVE_WIDTH = 150


class Replay(Screen):
    def __init__(self, host: ScreenHost, seat: Seat[Any], board: Board) -> None:
        super().__init__(host)
        self.board, self.game_id = board, seat.saved_as or 0
        self.frames = frames(board, seat.events())
        self.pager = controls.Pager()
        self.window = MapView(host.records)

    def scene(self) -> str:
        return "replay-later" if self.pager.number else "replay"

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Replay"), self.close, "hunt/night")
        turner, rest = FOOT.split_left(_PAGER_WIDTH)
        slider, save = rest.split_right(_SAVE_WIDTH)
        for at in self.pager.window(page, turner, len(self.frames), 1):
            controls.slider(page, "frame", slider, at, len(self.frames), self._go_to)
            page.text(NEWS, pictures.caption(self.frames[at]), theme.LEAD, theme.GOLD)
            with self.window.area(page, self.board.map(self.frames[at].scene.part)) as painter:
                pictures.draw_frame(page, painter, self.frames[: at + 1])
            if not self.host.is_public:
                page.button(
                    "picture", save, _("Save a picture"), self._save, QUIET, size=theme.BODY
                )

    def _go_to(self, at: int) -> None:
        self.pager.number = at

    def _save(self) -> None:
        at = self.pager.number
        make = partial(pictures.frame_png, self.board, self.frames[: at + 1])
        save_a_picture(self.host, f"hunt-{self.game_id}-{at + 1}", make)
