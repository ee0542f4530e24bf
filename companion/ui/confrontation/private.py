"""Behind a side's curtain: its own pieces by name, to draft, place, move or correct."""

from functools import partial
from secrets import SystemRandom

from companion.core.action import Action, act
from companion.core.words import _
from companion.games.confrontation import labels, names, reference
from companion.games.confrontation.board import HOME, REGIONS
from companion.games.confrontation.content import SEATS, TILE_OF, TILES, TILES_OF
from companion.games.confrontation.views import SeatView
from companion.table.sensing import MOVE_STEPS
from companion.ui.confrontation import board, look
from companion.ui.game_screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import QUIET, Page
from companion.ui.sheets import Item

STRIP = Box(4, 412, 792, 62)


class PrivateSide:
    """It is made anew whenever the game moves on."""

    def __init__(self, screen: GameScreen) -> None:
        self.screen = screen
        self.piece = ""
        self.drafted: dict[int, str] = {}

    def draw_board(self, page: Page, view: SeatView, extras: list[Item]) -> None:
        is_acting = view.seat == view.side and view.step in (*MOVE_STEPS, "place")
        verb = "place" if view.step == "place" else "move"
        offered = [a for a in self.screen.match.actions() if is_acting and a.verb == verb]
        if verb == "place" and is_acting and not self.piece:
            self.piece = view.unplaced[0]
        lit = [action.word(1) for action in offered if action.word(0) == self.piece]

        def go_to(region: str) -> None:
            self.screen.send(act(verb, self.piece, region), at=step)

        step = self.screen.match.step
        on_region = go_to if self.piece and is_acting else None
        board.draw_board(
            page, board.pieces_in(view), view.rules.edition, lit=lit, on_region=on_region
        )
        if self.screen.curtain.is_peek:
            return
        faces = view.unplaced if verb == "place" else tuple(view.pieces)
        for face, cell in zip(faces, STRIP.columns(9, 3), strict=False):
            can_go = any(action.word(0) == face for action in offered)
            pick = partial(setattr, self, "piece", face) if is_acting else None
            page.button(f"piece-{face}", cell, "", pick, chosen=face == self.piece)
            page.text(
                cell.inset(-1, 2),
                names.character(face),
                14,
                theme.TEXT if can_go else theme.DIM,
                font="bold",
            )
        if verb == "place" and is_acting:
            extras = [
                Item("at-random", _("At random"), partial(self._place_at_random, view), "die")
            ]
        hide = Item("hide", _("Hide"), self.screen.shut_curtain, "lock")
        for seat, item in zip(SEATS, (hide, *extras), strict=False):
            corner = board.CORNERS[seat, False].split_bottom(54)[1]
            page.button(item.name, corner, item.label, item.action, QUIET, icon=item.icon, size=17)

    def draw_draft(self, page: Page, view: SeatView) -> None:
        tiles = [t for t in TILES_OF[SEATS.index(view.side)] if not set(TILES[t]) & set(view.faces)]
        for tile, pair in zip(tiles, Box(8, 98, 784, 232).grid(3, 3, 12), strict=False):
            self.drafted.setdefault(tile, TILES[tile][0])
            for face, cell in zip(TILES[tile], pair.columns(2, 2), strict=True):
                name = labels.label(act("draft", face), view)
                label = f"{name}\n{reference.character(face).strength}"
                pick = partial(self._draft, face)
                page.button(
                    f"draft-{face}",
                    cell,
                    label,
                    pick,
                    QUIET,
                    size=15,
                    chosen=face == self.drafted[tile],
                )
        if self.piece:
            entry = reference.character(self.piece)
            page.text(Box(8, 336, 784, 72), f"{entry.name}. {entry.text}", 18)
        confirm = self.screen.sender(*(act("draft", self.drafted[tile]) for tile in tiles))
        page.next_button(
            STRIP.split_right(260)[1], _("Take these"), confirm, look.STYLES[view.side]
        )

    def _draft(self, face: str) -> None:
        self.piece = self.drafted[TILE_OF[face]] = face

    def _place_at_random(self, view: SeatView) -> None:
        taken = list(view.pieces.values())
        homes = HOME[SEATS.index(view.side)].items()
        free = [region for region, count in homes for _spot in range(count - taken.count(region))]
        SystemRandom().shuffle(free)
        self.screen.send(*map(partial(act, "place"), view.unplaced, free))


def open_piece_corrections(screen: GameScreen, view: SeatView) -> None:
    def to_regions(verb: str, face: str) -> list[Item]:
        return [
            screen.item(act("adjust", verb, face, region), names.region(region, view.rules.edition))
            for region in REGIONS
        ]

    def choices(face: str) -> list[Item]:
        if face not in view.pieces:
            return to_regions("revive", face)
        kill: Action = act("adjust", "kill", face)
        return [screen.item(kill, _("Off the board"), "close"), *to_regions("move", face)]

    items = [
        Item(
            f"fix-{face}",
            names.character(face),
            partial(screen.menu, names.character(face), choices(face)),
        )
        for face in view.faces
    ]
    screen.menu(_("Correct which piece?"), items)
