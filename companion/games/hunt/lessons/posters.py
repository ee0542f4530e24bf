"""The lessons' own pictures, which take the place of the game's page."""

from functools import partial
from typing import Any

from companion.common.words import _
from companion.games.hunt.screens.layout import STAGE
from companion.ui.game.posters import PosterSide, begin_poster, draw_two_sides
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

DIMMED_SKY = theme.rgb("505050")
_MOON_SHARE = 0.8
"""Of the picture's height."""


def two_sides(page: Page, screen: GameScreen[Any]) -> None:
    frodo = _("One player moves him in secret, and wins by bringing the Ring to Rivendell.")
    nazgul = _("Up to four players track him together. They win if the Ring corrupts him first.")
    begin_poster(page, "hunt/night", DIMMED_SKY)
    draw_two_sides(
        page,
        _side(_("Frodo"), "walk", theme.BRIGHT_GOLD, frodo),
        _side(_("The Nazgûl"), "riders", theme.EMBER, nazgul),
        "ring",
    )


def _side(title: str, picture: str, colour: theme.Colour, goal: str) -> PosterSide:
    return PosterSide(title, colour, partial(_draw_picture, picture, colour), goal)


def _draw_picture(picture: str, colour: theme.Colour, page: Page, box: Box) -> None:
    page.glow(box, colour)
    page.disc(box.middle(box.h * _MOON_SHARE), theme.blend(colour, theme.WHITE, 0.6))
    page.picture(box.fitted(STAGE.w, STAGE.h), f"hunt/moments/{picture}")
