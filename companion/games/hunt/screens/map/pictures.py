"""Maps as pictures: a frame of the replay, and a board to print."""

from io import BytesIO
from typing import TYPE_CHECKING

from companion.common.words import _
from companion.games.hunt.boards.model import Board
from companion.games.hunt.boards.shelf import PRACTICE_NOTICE
from companion.games.hunt.deduction.replay import Frame
from companion.games.hunt.screens.map import map_art
from companion.games.hunt.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

if TYPE_CHECKING:
    from PIL.Image import Image

_PRINT_SCALE = 1.5
_MARGIN = 8
_CAPTION_HEIGHT = 48
_SHEET = Box(_MARGIN, _CAPTION_HEIGHT, 1584, 752)
"""Twice the screen's, which leaves room for the locations' names."""
_PAPER = Box(0, 0, _SHEET.right + _MARGIN, _SHEET.bottom + _MARGIN)


def caption(frame: Frame) -> str:
    scene = frame.scene
    said = [_(names.NEAR_MISSES[miss.kind], place=miss.place) for miss in frame.near_misses]
    if not said and frame.answer:
        said = [names.answer_text(frame.answer)]
    where = _(
        "Part {part}, step {track}, Corruption {corruption}",
        part=scene.part,
        track=scene.track,
        corruption=scene.corruption,
    )
    return " ".join([f"{where}.", *said[:1]])


def draw_frame(page: Page, painter: map_art.MapPainter, frames: list[Frame]) -> None:
    """The last of them, with the near misses of its Part so far."""
    frame = frames[-1]
    scene = frame.scene
    painter.shade(page, frame.deduction.places)
    painter.gandalf(page, scene.gandalf[-3:])
    painter.frodo(page, scene.route)
    for place in {m.place for f in frames if f.scene.part == scene.part for m in f.near_misses}:
        painter.badge(page, place, map_art.LOWER_LEFT, "warning", theme.EMBER)
    if frame.question:
        painter.ring(page, [frame.question.target], theme.BLOOD, 5)
    painter.nazgul(page, scene.nazgul, scene.lord_figure)


def frame_png(board: Board, frames: list[Frame]) -> bytes:
    page, painter = _blank_page(), map_art.MapPainter(board.map(frames[-1].scene.part), _SHEET)
    _draw_caption(page, caption(frames[-1]))
    painter.paint(page, with_names=True)
    draw_frame(page, painter, frames)
    return _as_png([_printed(page, _PAPER)])


def part_picture(board: Board, part: int, name: str, scale: float = _PRINT_SCALE) -> "Image":
    page, notice = _blank_page(), _(PRACTICE_NOTICE) if board.practice else ""
    title = _("Part {part}", part=part)
    _draw_caption(page, f"{name}. {title}. {notice}")
    map_art.MapPainter(board.map(part), _SHEET).paint(page, with_names=True)
    return _printed(page, _PAPER, scale)


def board_png(board: Board, name: str) -> bytes:
    page = _blank_page()
    key = _(
        "Gold lines are roads. Blue: Frodo’s starts. House: Ally. "
        "Tower: Dark. Eye: a Nazgûl start. Gate: an exit."
    )
    _draw_caption(page, key)
    parts = [part_picture(board, chart.part, name) for chart in board.maps]
    return _as_png([*parts, _printed(page, _PAPER._replace(h=_CAPTION_HEIGHT))])


def _draw_caption(page: Page, text: str) -> None:
    above = _SHEET._replace(y=0, h=_CAPTION_HEIGHT)
    page.text(above, text, theme.HEADING, theme.INK, align="left", may_cut=True)


def _blank_page() -> Page:
    # Pillow is loaded only for a picture.
    from companion.games.hunt.screens.map.printing import Ruler

    return Page(Ruler())


def _printed(page: Page, box: Box, scale: float = _PRINT_SCALE) -> "Image":
    from companion.games.hunt.screens.map.printing import printed

    return printed(page.plain_marks(), box, scale)


def _as_png(strips: list["Image"]) -> bytes:
    """One under another."""
    from PIL import Image

    picture, top = Image.new("RGB", (strips[0].width, sum(strip.height for strip in strips))), 0
    for strip in strips:
        picture.paste(strip, (0, top))
        top += strip.height
    picture.save(png := BytesIO(), "PNG", compress_level=2)
    return png.getvalue()
