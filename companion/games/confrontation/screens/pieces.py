"""The pieces on the board: who is shown where, and how one is touched or dragged."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from companion.games.confrontation.board import MORDOR, REGIONS, SHIRE
from companion.games.confrontation.content import SEATS, TILE_OF, side_of
from companion.games.confrontation.screens import look
from companion.games.confrontation.screens.geometry import map_for
from companion.games.confrontation.views import SeatView, TableView
from companion.games.confrontation.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.marks import Pose
from companion.ui.kit.page import Control, Drag, Page
from companion.ui.shell.screen import ScreenHost

_SHIELD_SIZE = 50
_BACK_SIZE = 44
_HELD_SIZE = 66
_PLATE_HEIGHT = 16
_PLATE_DROP = 25
_PLATE_RISE = 33
_PLATE_MARGIN = 4
_PLATE_OVERHANG = 9
_PLATE_RADIUS = 3
_PLATE_BLEED = 0.5
# A piece is touched together with its name.
_TARGET_WIDTH = 56
_TARGET_HEIGHT = 62
_TARGET_DROP = 4
_SLIDE_SECONDS = 0.5


class Piece(NamedTuple):
    seat: str
    face: str = ""
    """Empty for one that is hidden."""
    is_own: bool = False
    is_followed: bool = False
    """It is hidden, but was seen earlier."""


Pieces = Mapping[str, Sequence[Piece]]
"""By region."""
Drop = Callable[[str, str, str], object]
"""Given the piece that was dragged, the region, and the nearest of its side's pieces there."""


@dataclass
class Selection:
    face: str = ""
    held_at: Point | None = None

    def toggle(self, host: ScreenHost, face: str) -> None:
        if face == self.face:
            host.refuse_a_repeat()
        self.face = "" if face == self.face else face


class Handling(NamedTuple):
    selection: Selection
    on_tap: Callable[[str], object]
    on_drop: Drop | None = None


def pieces_in(
    view: TableView, *, marks_seen: bool = False, shown: Mapping[str, str] | None = None
) -> dict[str, list[Piece]]:
    """A seat's view names its own pieces. Hidden ones come last, so their order tells nothing.

    `shown` gives the regions of those that are drawn face up although they are hidden again.
    """
    own = view if isinstance(view, SeatView) else None
    pieces: dict[str, list[Piece]] = {region: [] for region in REGIONS}
    for region, sides in view.regions.items():
        for seat, there in sides.items():
            if own and own.side == seat:
                here = (face for face, place in own.pieces.items() if place == region)
                pieces[region] += [Piece(seat, face, is_own=True) for face in here]
                continue
            told = [
                f for f, at in (shown or {}).items() if at == region and f not in there.revealed
            ]
            lately = [f for f in told if SEATS[side_of(TILE_OF[f])] == seat][: there.hidden]
            followed = [face for face in there.followed if marks_seen and face not in lately]
            pieces[region] += [Piece(seat, face) for face in (*there.revealed, *lately)]
            pieces[region] += [Piece(seat, face, is_followed=True) for face in followed]
            pieces[region] += [Piece(seat)] * (there.hidden - len(lately) - len(followed))
    return pieces


def draw_pieces(
    page: Page,
    pieces: Pieces,
    handling: Handling | None,
    *,
    out_of_reach: Sequence[str] = (),
    marked: Collection[str] = (),
    arrival: tuple[str, str] | None = None,
) -> None:
    """`arrival` is the move just made: a piece that is alone or hidden there slides in."""
    board, selection = map_for(page), handling.selection if handling else Selection()
    for region, there in pieces.items():
        places = board.places(region, len(there), is_marked=region in marked)
        for number, (piece, place) in enumerate(zip(there, places, strict=True), 1):
            is_chosen = bool(piece.face) and piece.face == selection.face
            if is_chosen and selection.held_at:
                look.draw_shield(
                    page, around(*place, _SHIELD_SIZE), piece.seat, piece.face, is_dim=True
                )
            elif arrival and arrival[1] == region and number == len(there) and _look_alike(there):
                x, y = board.centre(arrival[0])
                start = Pose(x - place[0], y - place[1])
                with page.group(arrival, enters_from=start, seconds=_SLIDE_SECONDS):
                    _draw(page, piece, place, is_chosen)
            else:
                _draw(page, piece, place, is_chosen)
            if handling and piece.face and region not in out_of_reach:
                drag = partial(_drag, page, pieces, handling, piece.face)
                can_drag = piece.is_own and handling.on_drop
                tap = partial(handling.on_tap, piece.face)
                page.controls[f"piece-{piece.face}"] = Control(
                    around(*place, _TARGET_WIDTH, _TARGET_HEIGHT).moved(0, _TARGET_DROP),
                    tap,
                    is_spot=True,
                    on_drag=drag if can_drag else None,
                )
                page.name(f"piece-{piece.face}", names.character(piece.face))
        _draw_plates(page, region, there, places)


def draw_held(page: Page, pieces: Pieces, selection: Selection) -> None:
    """Last of all, and above the finger."""
    held = (p for there in pieces.values() for p in there if p.face == selection.face)
    if selection.held_at and (piece := next(held, None)):
        box = around(*selection.held_at, _HELD_SIZE).moved(0, -_HELD_SIZE / 3)
        look.draw_piece(page, box, piece.seat, piece.face, is_chosen=True)


def _look_alike(there: Sequence[Piece]) -> bool:
    """Then any of them can stand for the piece that came."""
    return all(piece == there[0] for piece in there)


def _draw(page: Page, piece: Piece, place: Point, is_chosen: bool) -> None:
    box = around(*place, _SHIELD_SIZE if piece.face else _BACK_SIZE)
    if is_chosen:
        page.glow(box.inset(-_SHIELD_SIZE / 3), theme.BRIGHT_GOLD)
    look.draw_piece(page, box, piece.seat, piece.face, is_chosen=is_chosen)


def _draw_plates(page: Page, region: str, there: Sequence[Piece], places: Sequence[Point]) -> None:
    """Two names make way for each other. One that still does not fit goes on another line."""
    cell = map_for(page).cell(region)
    room = cell.inset(-_PLATE_OVERHANG).within(page.box)
    is_one_row = page.is_upright and region in (SHIRE, MORDOR)
    taken: list[Box] = []
    standing = list(zip(there, places, strict=True))
    if is_one_row:
        standing.sort(key=lambda entry: abs(entry[1][0] - cell.centre[0]))
    for piece, (x, y) in standing:
        if not piece.face:
            continue
        name, middle = names.short_character(piece.face), cell.centre[0]
        half = (page.ruler.width(name, theme.SMALL, "bold") + _PLATE_MARGIN) / 2
        if x != middle and abs(x - middle) < half:
            x = middle + math.copysign(half, x - middle)
        x = min(max(x, room.x + half), room.right - half)
        usual = around(x, y + _PLATE_DROP, 2 * half, _PLATE_HEIGHT)
        lines = [usual, usual.moved(0, _PLATE_HEIGHT)]
        if is_one_row:
            # The next region's name lies just below, so it goes aside, or above the shield.
            aside = usual._replace(x=room.x if x < middle else room.right - usual.w)
            above = usual.moved(0, -_PLATE_DROP - _PLATE_RISE)
            lines = [usual, aside, above]
        if plate := next((box for box in lines if not any(map(box.overlaps, taken))), None):
            taken.append(plate)
            fill, ink = (theme.INK, look.CREAM) if piece.is_followed else (look.CREAM, theme.INK)
            page.rect(plate.inset(0, -_PLATE_BLEED), fill, ink, radius=_PLATE_RADIUS)
            page.text(plate.inset(-_PLATE_OVERHANG), name, theme.SMALL, ink, font="bold")


def _drag(page: Page, pieces: Pieces, handling: Handling, face: str, drag: Drag) -> None:
    selection, board = handling.selection, map_for(page)
    selection.face, selection.held_at = face, drag.at if drag.phase == "move" else None
    region = board.region_at(drag.at)
    if drag.phase != "drop" or not region or not handling.on_drop:
        return
    there = zip(pieces[region], board.places(region, len(pieces[region])), strict=True)
    friends = [(math.dist(place, drag.at), piece.face) for piece, place in there if piece.is_own]
    if face not in (friend for _distance, friend in friends):
        handling.on_drop(face, region, min(friends)[1] if friends else "")
