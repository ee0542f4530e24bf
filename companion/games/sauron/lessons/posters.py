"""The demo's whole-page pictures: what the game is, and how it ends."""

from companion.common.words import _
from companion.games.sauron.lessons.stage import blank
from companion.games.sauron.screens import look
from companion.games.sauron.words import names
from companion.ui.kit import theme
from companion.ui.kit.box import SCREEN, Box, around
from companion.ui.kit.page import Page

_SIDES = Box(44, 72, 712, 336).columns(2, 80)
_FOOT = Box(20, 420, 760, 48)
_WINDOWS = Box(10, 322, 780, 46).columns(5, 0)
"""Under those of the journey's picture."""
_BOARDS = ("moria", "helms-deep", "shelob", "mordor")
_HEADLINE, _EPILOGUE = Box(20, 326, 760, 60), Box(60, 388, 680, 70)


def boxes(page: Page) -> None:
    _draw_sides(
        page,
        (
            _("The base game"),
            _("Two to five hobbits win or lose together, against the game itself."),
        ),
        (_("This expansion"), _("One more player becomes Sauron, and plays against them all.")),
    )
    page.icon(around(SCREEN.centre[0], 180, 44), "plus", theme.BRIGHT_GOLD)


def ways_to_win(page: Page) -> None:
    _draw_sides(
        page,
        (_("The hobbits win"), _("They reach Mount Doom, and one survives Sauron’s card there.")),
        (_("Sauron wins"), _("He corrupts the Ring-bearer, or his Rider gets home first.")),
    )
    page.icon(around(SCREEN.centre[0], 180, 44), "swords", theme.BRIGHT_GOLD)


def journey(page: Page) -> None:
    blank(page)
    page.backdrop("sauron/practice/journey")
    for number, (place, box) in enumerate(zip((*_BOARDS, "mount-doom"), _WINDOWS, strict=True), 1):
        page.text(box, _(names.PLACES[place]), theme.LEAD, theme.BRIGHT_GOLD, font="bold")
        stone = around(box.centre[0], 392, 40)
        page.disc(stone, theme.PARCHMENT if place in _BOARDS else theme.BLOOD, theme.GOLD, 2)
        if place in _BOARDS:
            page.text(stone, number, theme.HEADING, theme.INK, font="bold")
        else:
            page.icon(stone.inset(7), "ring", theme.BRIGHT_GOLD)
    page.text(_FOOT, _("Their goal: to destroy the Ring in the volcano’s fire."), 22, font="italic")


def ending(page: Page, epilogue: str) -> None:
    end = look.ending(blank(page).view)
    page.backdrop(end.picture)
    page.text(_HEADLINE, end.headline, 42, theme.BRIGHT_GOLD, font="title", outlined=True)
    page.text(_EPILOGUE, _(epilogue), 22)


def _draw_sides(page: Page, hobbits: tuple[str, str], sauron: tuple[str, str]) -> None:
    blank(page)
    page.backdrop("sauron/scenery")
    looks = (("base-game", theme.GOLD), ("expansion", theme.EMBER))
    for box, (title, words), (art, colour) in zip(_SIDES, (hobbits, sauron), looks, strict=True):
        page.panel(box, colour)
        picture, rest = box.inset(8).split_top(200)
        heading, text = rest.split_top(36, 0)
        page.picture(picture, f"sauron/practice/{art}")
        page.title(heading, title, theme.HEADING, colour)
        page.text(text.inset(6, 0), words, theme.LEAD)
    needs = _("For 3 to 6 players. It needs the base game, The Lord of the Rings.")
    page.text(_FOOT, needs, 22, theme.BRIGHT_GOLD, font="bold")
