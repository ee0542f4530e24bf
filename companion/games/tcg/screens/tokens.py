"""The small things on the table: pawns, twilight and burdens."""

import math

from companion.games.tcg.views import PlayerView
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Page

TWILIGHT = theme.blend(theme.GROUND, theme.RIVER, 0.3)
_PLAYERS = (theme.GOLD, theme.RIVER, theme.MOSS, theme.HEATHER, theme.EMBER, theme.PARCHMENT)
_MOST_TOKENS = 17
_MOST_BEADS = 16
_NEAR_CORRUPTION = 2
CHIP_FILL = theme.faded(theme.GROUND, 0.86)
_FIGURE_OVERHANG = 4
# Shares of a mark's height.
_FIGURE_SHARE = 0.66
_OWNER_ICON_SHARE = 0.76
_OWNER_FIGURE_SHARE = 0.85
_MOON_SHARE = 0.6
# Shares of the pool's size.
_POOL_GLOW_SHARE = 1.6
_POOL_MIDDLE_SHARE = 0.6
_POOL_FIGURE_SHARE = 0.36
_TOKEN_SHARE = 0.125
_TOKEN_ORBIT_SHARE = 0.35
# Shares of the Ring's size.
_BAND_SHARE = 0.86
_BEAD_ORBIT_SHARE = 0.41
_BEAD_SHARE = 0.11
_BURDEN_SHARE = 0.2


def figure_box(mark: Box) -> Box:
    """For a number on a small mark: a line of text needs more room than its digits fill."""
    return mark.inset(-_FIGURE_OVERHANG)


def draw_pawn(page: Page, box: Box, player: int, *, is_active: bool = False) -> None:
    edge, stroke = (theme.WHITE, 2) if is_active else (theme.INK, 1)
    page.disc(box, _PLAYERS[player - 1], edge, stroke)
    page.text(figure_box(box), player, round(box.h * _FIGURE_SHARE), theme.INK, font="bold")


def draw_owner(page: Page, box: Box, player: int) -> None:
    """For where a plain disc would be taken for a cost or a site's number."""
    colour = _PLAYERS[player - 1]
    page.rect(box, CHIP_FILL, radius=4)
    pawn, figure = box.columns(2, 0)
    page.icon(pawn.middle(box.h * _OWNER_ICON_SHARE).moved(1, 0), "pawn", colour)
    page.text(figure_box(figure), player, round(box.h * _OWNER_FIGURE_SHARE), colour, font="bold")


def draw_twilight(page: Page, box: Box, count: object, ink: theme.Colour = theme.WHITE) -> None:
    """A cost or a shadow number."""
    page.disc(box, TWILIGHT, theme.RIVER)
    page.text(figure_box(box), count, round(box.h * _FIGURE_SHARE), ink, font="bold")


def draw_pool(page: Page, box: Box, count: int) -> None:
    """A well, in which the tokens lie around their number."""
    size = min(box.w, box.h)
    page.glow(box.middle(size * _POOL_GLOW_SHARE), theme.faded(theme.RIVER, 0.5))
    page.picture(box.middle(size), "tcg/pool")
    token = size * _TOKEN_SHARE
    for index in range(min(count, _MOST_TOKENS)):
        spot = on_a_circle(box, size * _TOKEN_ORBIT_SHARE, index / min(count, _MOST_TOKENS), token)
        page.disc(spot, TWILIGHT, theme.RIVER)
        page.icon(spot.middle(token * _MOON_SHARE), "moon", theme.WHITE)
    middle = box.middle(size * _POOL_MIDDLE_SHARE)
    page.text(middle, count, round(size * _POOL_FIGURE_SHARE), theme.WHITE, font="bold")


def draw_burdens(page: Page, box: Box, player: PlayerView, *, is_worn: bool) -> None:
    """The Ring, with a bead for each point of resistance. Burdens fill them."""
    size = min(box.w, box.h)
    if is_worn:
        page.glow(box.middle(size * 2), theme.EMBER)
    page.disc(box.middle(size * _BAND_SHARE), theme.PANEL, theme.GOLD, stroke=max(3, size // 20))
    beads = min(player.resistance, _MOST_BEADS)
    for index in range(beads):
        is_taken = index < player.burdens
        bead = size * (_BURDEN_SHARE if is_taken else _BEAD_SHARE)
        spot = on_a_circle(box, size * _BEAD_ORBIT_SHARE, index / beads, bead)
        page.disc(spot, theme.BLOOD if is_taken else theme.GOLD, theme.EMBER if is_taken else None)
    tally = f"{player.burdens}/{player.resistance}"
    page.text(box, tally, max(theme.BODY, round(size / 4)), burden_ink(player), font="bold")


def burden_ink(player: PlayerView) -> theme.Colour:
    return theme.EMBER if player.burdens >= player.resistance - _NEAR_CORRUPTION else theme.TEXT


def on_a_circle(box: Box, radius: float, turn: float, size: float) -> Box:
    """Clockwise from the top, about the box's centre."""
    (x, y), angle = box.centre, 2 * math.pi * turn
    return around(x + radius * math.sin(angle), y - radius * math.cos(angle), size)
