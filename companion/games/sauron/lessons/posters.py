"""The demo's whole-page pictures: what the game is, and how it ends."""

from functools import partial

from companion.common.words import _
from companion.games.sauron.screens.common import Screen
from companion.games.sauron.words import names
from companion.ui.game.posters import PosterSide, begin_poster, draw_epilogue, draw_two_sides
from companion.ui.kit import theme
from companion.ui.kit.box import Box, around
from companion.ui.kit.page import Page

_BOARDS = ("moria", "helms-deep", "shelob", "mordor")
_CAPTIONS = Box(10, 322, 780, 46).columns(len(_BOARDS) + 1, gap=0)
"""Under the places in the journey's picture."""
_STONES_Y = 392
_STONE_SIZE = 40
_RING_MARGIN = 7
_FOOT = Box(20, 420, 760, 48)
_ART_SHAPE = (300, 200)


def boxes(page: Page, screen: Screen) -> None:
    _draw_sides(
        page,
        (
            _("The base game"),
            _("Two to five hobbits win or lose together, against the game itself."),
        ),
        (_("This expansion"), _("One more player becomes Sauron, and plays against them all.")),
        "plus",
    )


def ways_to_win(page: Page, screen: Screen) -> None:
    _draw_sides(
        page,
        (_("The hobbits win"), _("They reach Mount Doom, and one survives Sauron’s card there.")),
        (_("Sauron wins"), _("He corrupts the Ring-bearer, or his Rider gets home first.")),
        "swords",
    )


def journey(page: Page, screen: Screen) -> None:
    begin_poster(page, "sauron/practice/journey")
    places = zip((*_BOARDS, "mount-doom"), _CAPTIONS, strict=True)
    for number, (place, box) in enumerate(places, 1):
        page.text(box, _(names.PLACES[place]), theme.LEAD, theme.BRIGHT_GOLD, font="bold")
        stone = around(box.centre[0], _STONES_Y, _STONE_SIZE)
        page.disc(stone, theme.PARCHMENT if place in _BOARDS else theme.BLOOD, theme.GOLD, 2)
        if place in _BOARDS:
            page.text(stone, number, theme.HEADING, theme.INK, font="bold")
        else:
            page.icon(stone.inset(_RING_MARGIN), "ring", theme.BRIGHT_GOLD)
    goal = _("Their goal: to destroy the Ring in the volcano’s fire.")
    page.text(_FOOT, goal, theme.LARGE, font="italic")


def ending(page: Page, screen: Screen, epilogue: str) -> None:
    draw_epilogue(page, screen.ending(), _(epilogue))


def _draw_sides(page: Page, hobbits: tuple[str, str], sauron: tuple[str, str], sign: str) -> None:
    begin_poster(page, "sauron/scenery")
    draw_two_sides(
        page,
        _side(*hobbits, "base-game", theme.GOLD),
        _side(*sauron, "expansion", theme.EMBER),
        sign,
        _("For 3 to 6 players. It needs the base game, The Lord of the Rings."),
    )


def _side(title: str, words: str, art: str, colour: theme.Colour) -> PosterSide:
    return PosterSide(title, colour, partial(_draw_art, art), words)


def _draw_art(art: str, page: Page, box: Box) -> None:
    page.picture(box.fitted(*_ART_SHAPE), f"sauron/practice/{art}")
