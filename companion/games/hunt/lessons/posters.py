"""The lessons' own pictures, which take the place of the game's page."""

from companion.common.words import N_, _
from companion.ui.kit import theme
from companion.ui.kit.box import Box
from companion.ui.kit.page import Page

_SIDES = Box(12, 60, 776, 410).columns(2, 12)
_PICTURE, _TITLE = (328, 220), 46
_GOALS = (
    (
        N_("Frodo"),
        "walk",
        theme.BRIGHT_GOLD,
        N_("One player moves him in secret, and wins by bringing the Ring to Rivendell."),
    ),
    (
        N_("The Nazgûl"),
        "riders",
        theme.EMBER,
        N_("Up to four players track him together. They win if the Ring corrupts him first."),
    ),
)


def two_sides(page: Page) -> None:
    page.wipe()
    page.backdrop("hunt/night", theme.rgb("505050"))
    for (title, picture, colour, goal), box in zip(_GOALS, _SIDES, strict=True):
        page.panel(box, colour)
        scene, rest = box.inset(16, 10).split_top(_PICTURE[1])
        page.glow(scene.middle(scene.w, scene.h), colour)
        page.disc(scene.middle(scene.h * 0.8), theme.blend(colour, theme.WHITE, 0.6))
        page.picture(scene.fitted(*_PICTURE), f"hunt/moments/{picture}")
        name, words = rest.split_top(_TITLE, 10)
        page.title(name, _(title), theme.TITLE, colour)
        page.rule(words.x, words.y - 4, words.w)
        page.text(words, _(goal), theme.HEADING)
