"""Headlines, dice, tiles and the keys of the areas."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from companion.games.hunt.notation import AREA_LETTERS, SECTIONS
from companion.games.hunt.terms import DICE, LORD_FACES, SIDES, Die, Tile
from companion.games.hunt.words.names import FACE_ICONS
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import PLAIN, Page, Style
from companion.ui.kit.theme import Colour

TUMBLE_SECONDS = 0.9
_DIE_RED = theme.rgb("b93420")


def draw_headline(page: Page, box: Box, words: str, colour: Colour = theme.BRIGHT_GOLD) -> None:
    """On one line, as large as the box allows."""
    size = theme.HEADLINE - 4
    while size > theme.LEAD and page.ruler.width(words, size, "title") > box.w - 8:
        size -= 2
    page.text(box.inset(0, -6), words, size, colour, font="title", align="left", outlined=True)


def draw_die(page: Page, box: Box, die: Die, *, picked: bool = False, angle: float = 0) -> None:
    body, icon = box.middle(min(box.w, box.h) - 4), FACE_ICONS[die.face]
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
    page.icon(body.middle(body.w * (0.25 if die.face == "blank" else 0.7)), icon, ink, angle)
    if die.face.startswith("morgul"):
        page.icon(body.inset(2).grid(3, 3, 0)[0], "crown", ink)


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
        elif (done := settled[index] * (1.4 - 0.06 * index)) < 1:
            left = (1 - done) ** 2
            face = SIDES[(index + int(left * 9) * 5) % len(SIDES)]
            hop = cell.moved(0, -round(abs(math.sin(left * 7 + index)) * cell.h / 2 * (1 - done)))
            draw_die(page, hop, Die(face), angle=left * (400 + 50 * index) * (-1) ** index + 1)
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
    for section, row in zip(SECTIONS[part], box.rows(3, 3), strict=True):
        regions = ([section] if with_sections else []) + [
            f"{section}-{letter}" for letter in AREA_LETTERS
        ]
        for region, cell in zip(regions, row.columns(len(regions), 3), strict=True):
            tap, size = partial(on_choice, region), 24 if region == section else 19
            page.button(
                f"area-{region}", cell, region, tap, style, size=size, chosen=region == chosen
            )
