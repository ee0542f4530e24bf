"""The owner's board during a game: photo or drawing, and correcting a wrong link in private."""

from functools import partial
from typing import Any

from companion.common.words import _
from companion.games.hunt.boards.draft import Sheet, is_dot
from companion.games.hunt.boards.draft_file import laid_out
from companion.games.hunt.boards.links import ends_of, link_action, with_links
from companion.games.hunt.boards.map_reader import MOST_DOTS
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.shelf import PRACTICE
from companion.games.hunt.library.corrections import hold_corrections
from companion.games.hunt.library.photos import prefer_drawn, prefers_drawn
from companion.games.hunt.notation import last_location
from companion.games.hunt.screens.editor.canvas import Canvas
from companion.games.hunt.screens.editor.places import (
    CAPTION_DROP,
    draw_panel,
    places_of,
    whole_sheet,
)
from companion.games.hunt.screens.editor.sheet_art import (
    CHOSEN_LINE_WIDTH,
    CHOSEN_RING_WIDTH,
    HIGHLIGHT,
    SheetArt,
)
from companion.games.hunt.screens.editor.tool import WIDE_REACH
from companion.games.hunt.screens.map.map_view import photo_of
from companion.games.hunt.terms import BEARER
from companion.games.hunt.views import BearerView
from companion.ui.game.screen import GameScreen
from companion.ui.kit import controls, theme
from companion.ui.kit.box import Box, Point
from companion.ui.kit.page import Page
from companion.ui.parts import bar
from companion.ui.parts.sheets import Item
from companion.ui.shell.screen import Screen


def board_items(screen: GameScreen[Any], board: Board) -> list[Item]:
    """For the game's menu."""
    records, items = screen.host.records, []
    if photo_of(records, board.map(screen.view.part)):
        is_drawn = prefers_drawn(records)
        label = _("Show your photo") if is_drawn else _("Show the drawn map")
        items.append(
            Item("photo", label, partial(prefer_drawn, records, not is_drawn), "hunt/camera")
        )
    if screen.seat.name == BEARER and screen.seat.options["board"] != PRACTICE:
        items.append(
            Item(
                "wrong-link",
                _("Correct a link"),
                lambda: screen.host.open(LinkScreen(screen, board)),
                "hunt/way",
                about=_("The table is told nothing."),
            )
        )
    return items


class LinkScreen(Screen):
    """It lies over the private page, so the curtain takes it away too."""

    def __init__(self, screen: GameScreen[BearerView], board: Board) -> None:
        super().__init__(screen.host)
        self.screen, view = screen, screen.view
        chart = board.map(view.part)
        self.sheet: Sheet = with_links(laid_out(chart, shows_all=True), view.links)
        self.jpeg, self.canvas = photo_of(self.host.records, chart), Canvas(self.sheet.size)
        self.ends = {s: at for s, at in self.sheet.points.items() if s in ends_of(chart)}
        self.chosen: list[str] = []
        self.kind, self.dots = "path", 0
        if (here := last_location(view.journal)) in self.ends:
            near = self.sheet.chart.connections[here or ""]
            self.canvas.show(self.sheet.points[place] for place in near)

    @property
    def has_upright(self) -> bool:
        return True

    def draw(self, page: Page) -> None:
        bar.title_bar(page, self.host, _("Correct a link"), self.close)
        with self.canvas.area(page, whole_sheet(page), self.jpeg, self._tap):
            art = SheetArt(page, self.canvas, self.sheet, has_photo=self.jpeg is not None)
            art.line(next(iter(self._ways()), self.chosen), HIGHLIGHT, CHOSEN_LINE_WIDTH)
            art.ring(self.chosen, HIGHLIGHT, CHOSEN_RING_WIDTH)
            art.draw()
        is_ready = len(self.chosen) == 2
        if is_ready:
            title = " – ".join("•" if is_dot(space) else space for space in self.chosen)
            hint = _("What does the real board show between these two?")
        else:
            title = _("Its two ends")
            hint = _("Tap the two locations, or junctions, that the link joins or should join.")
        rows = draw_panel(page, title, hint)
        self.canvas.draw_keys(page, places_of(page).zoom)
        if is_ready:
            self._draw_keys(page, rows)
        page.next_button(places_of(page).next, _("Correct"), self._send if is_ready else None)

    def _draw_keys(self, page: Page, rows: list[Box]) -> None:
        kinds = {"road": _("Road"), "path": _("Path")}
        controls.chips(page, "way", rows[0], kinds, self.kind, self._pick)
        controls.chips(page, "way", rows[1], {"none": _("No link")}, self.kind, self._pick)
        if self.kind != "none":
            page.text(rows[2].moved(0, CAPTION_DROP), _("Dots between them"), colour=theme.MUTED)
            less = partial(self._count, -1) if self.dots else None
            more = partial(self._count, 1) if self.dots < MOST_DOTS else None
            controls.stepper(page, "dots", rows[3], self.dots, less, more)

    def _ways(self) -> list[tuple[str, ...]]:
        ways = (way.spaces for way in self.sheet.ways_between(self.chosen))
        return [way for way in ways if sorted((way[0], way[-1])) == sorted(self.chosen)]

    def _tap(self, at: Point) -> None:
        if not (space := self.canvas.nearest(self.ends, at, WIDE_REACH)):
            return
        if space in self.chosen:
            self.chosen.remove(space)
        else:
            self.chosen = [*self.chosen, space] if len(self.chosen) < 2 else [space]
        self.kind, self.dots = "path", 0
        for way in self._ways()[:1]:
            self.kind = "road" if self.sheet.neighbours[way[0]][way[1]] else "path"
            self.dots = min(len(way) - 2, MOST_DOTS)

    def _pick(self, kind: str) -> None:
        self.kind = kind

    def _count(self, by: int) -> None:
        self.dots += by

    def _send(self) -> None:
        self.screen.send(link_action(self.chosen, self.kind, self.dots), then=self._keep)

    def _keep(self) -> None:
        seat, host = self.screen.seat, self.host
        is_kept = seat.saved_as and not host.is_public
        if seat.saved_as and is_kept:
            hold_corrections(host.records, seat.saved_as, seat.options["board"], seat.view.links)
        # Out of turn the curtain has shut by now, and this would be said to the whole table.
        if host.is_open(self):
            self.close()
            host.tell(
                _("It is corrected for this game. Your board gets it when the game is over.")
                if is_kept
                else _("It is corrected for this game.")
            )
