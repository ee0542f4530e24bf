"""A finished game, position by position, with every identity open."""

from typing import Any

from companion.core.events import REPLAY, TABLE
from companion.core.match import Match
from companion.core.words import _
from companion.games.confrontation.content import SEATS, TILE_OF, side_of
from companion.ui.confrontation import board
from companion.ui.kit import bar, controls, theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page
from companion.ui.shell import Screen, Shell


class Replay(Screen):
    def __init__(self, shell: Shell, match: Match[Any]) -> None:
        super().__init__(shell)
        self.match = match
        self.events = match.events(REPLAY)
        self.frames = [at for at, event in enumerate(self.events) if event.kind == "position"]
        self.pager = controls.Pager()

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.shell, _("Replay"), self.close)
        (frame,) = self.pager.window(page, Box(8, 418, 220, 54), len(self.frames), 1)
        controls.slider(page, "frame", Box(240, 418, 552, 54), frame, len(self.frames), self._go_to)
        start = self.frames[frame - 1] if frame else 0
        end = self.frames[frame] if frame < len(self.frames) - 1 else len(self.events)
        told = [
            self.match.narrate(event) for event in self.events[start:end] if event.seen_by == TABLE
        ]
        page.text(Box(8, 52, 784, 44), " ".join(list(filter(None, told))[-2:]), 18, theme.GOLD)
        pieces: dict[str, list[tuple[str, str]]] = {}
        for face, region in self.events[self.frames[frame]].facts["pieces"].items():
            pieces.setdefault(region, []).append((SEATS[side_of(TILE_OF[face])], face))
        board.draw_board(page, pieces, self.match.view().rules.edition)

    def _go_to(self, frame: int) -> None:
        self.pager.number = frame
