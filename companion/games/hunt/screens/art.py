"""Headlines, dice, tiles and the keys of the areas."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from companion.games.hunt.notation import AREA_LETTERS, SECTIONS
from companion.games.hunt.screens.layout import KEY_GAP
from companion.games.hunt.terms import DICE, LORD_FACES, SIDES, Die, Tile
from companion.games.hunt.words.names import FACE_ICONS
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PLAIN, Page, Style
from companion.ui.kit.theme import Colour

TUMBLE_SECONDS = 0.9
_DIE_RED = theme.rgb("b93420")
_LARGEST_HEADLINE = theme.HEADLINE - 4
_HEADLINE_PADDING = 8
_DIE_MARGIN = 4
_FACE_SHARE = 0.7
"""Of the die's width."""
_BLANK_FACE_SHARE = 0.25
_TUMBLE_SPEED = 1.4
_TUMBLE_LAG_PER_DIE = 0.06
_FACES_SHOWN_IN_A_TUMBLE = 9
_BOUNCE_RADIANS = 7
_SPIN_DEGREES = 400
_MORE_SPIN_PER_DIE = 50


def draw_headline(page: Page, box: Box, words: str, colour: Colour = theme.BRIGHT_GOLD) -> None:
    """On one line, as large as the box allows."""
    size = min(_LARGEST_HEADLINE, int(box.h) - _HEADLINE_PADDING)
    while size > theme.LEAD and page.ruler.width(words, size, "title") > box.w - _HEADLINE_PADDING:
        size -= 2
    page.text(box.inset(0, -6), words, size, colour, font="title", align="left", outlined=True)


def draw_die(page: Page, box: Box, die: Die, *, picked: bool = False, angle: float = 0) -> None:
    body, icon = box.middle(min(box.w, box.h) - _DIE_MARGIN), FACE_ICONS[die.face]
    is_lords, radius = die.face in LORD_FACES, round(body.w / 6)
    if die.spent:
        page.rect(body, theme.faded(theme.PANEL, 0.6), theme.EDGE, radius=radius)
        page.icon(body.middle(body.w / 2), icon, theme.EDGE)
        page.icon(body, "hunt/slash", theme.EDGE)
        return
    if picked:
        page.glow(body.middle(body.w * 1.9), theme.GOLD)
    fill, ink = (theme.COAL, theme.MORGUL) if is_lords else (_DIE_RED, theme.TEXT)
    if angle:
        page.icon(body, "cube", fill, angle)
    else:
        edge = theme.BRIGHT_GOLD if picked else theme.MORGUL if is_lords else theme.EMBER
        page.rect(body, fill, edge, radius=radius, stroke=3 if picked else 1, shaded=True)
    share = _BLANK_FACE_SHARE if die.face == "blank" else _FACE_SHARE
    page.icon(body.middle(body.w * share), icon, ink, angle)
    if die.face.startswith("morgul"):
        corner, *_others = body.inset(2).grid(3, 3, 0)
        page.icon(corner, "crown", ink)


def dice_cells(row: Box, count: int, width: float = 0) -> list[Box]:
    """From the left, so that the Lord's die moves no other."""
    width = width or row.h
    return [row._replace(x=row.x + index * width, w=width) for index in range(max(count, DICE))]


def draw_dice(
    page: Page,
    cells: Sequence[Box],
    dice: Sequence[Die],
    settled: Sequence[float],
    picked: Sequence[int] = (),
) -> None:
    """`settled` says how far each die's tumble has come, from 0 to 1."""
    for index, cell in enumerate(cells):
        if index >= len(dice):
            page.rect(cell.inset(4), None, theme.EDGE, radius=8)
        elif (done := settled[index] * (_TUMBLE_SPEED - _TUMBLE_LAG_PER_DIE * index)) < 1:
            left = (1 - done) ** 2
            face = SIDES[(index + int(left * _FACES_SHOWN_IN_A_TUMBLE) * 5) % len(SIDES)]
            bounce = abs(math.sin(left * _BOUNCE_RADIANS + index))
            hop = cell.moved(0, -round(bounce * cell.h / 2 * (1 - done)))
            spin = (_SPIN_DEGREES + _MORE_SPIN_PER_DIE * index) * (-1) ** index
            draw_die(page, hop, Die(face), angle=left * spin + 1)
        else:
            draw_die(page, cell, dice[index], picked=index in picked)


def draw_tile(page: Page, box: Box, tile: Tile) -> None:
    fill, ink = (theme.BLOOD, theme.WHITE) if tile.red else (theme.VELLUM, theme.INK)
    page.disc(box, fill, theme.EMBER if tile.red else theme.SEPIA, stroke=4 if tile.red else 2)
    if tile.value is None:
        page.icon(box.middle(min(box.w, box.h) * 0.72), "eye", ink)
    else:
        page.text(box, tile.value, round(min(box.w, box.h) * 0.55), ink, font="bold")


def area_keys(
    page: Page,
    box: Box,
    part: int,
    on_choice: Callable[[str], object],
    *,
    chosen: str = "",
    with_sections: bool = False,
    style: Style = PLAIN,
) -> None:
    for section, row in zip(SECTIONS[part], box.rows(3, KEY_GAP), strict=True):
        regions = ([section] if with_sections else []) + [
            f"{section}-{letter}" for letter in AREA_LETTERS
        ]
        for region, cell in zip(regions, row.columns(len(regions), KEY_GAP), strict=True):
            tap, size = (
                partial(on_choice, region),
                theme.HEADING if region == section else theme.BODY,
            )
            page.button(
                f"area-{region}", cell, region, tap, style, size=size, chosen=region == chosen
            )
