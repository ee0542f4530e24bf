"""The lessons' own pictures. They take the place of the game's page, or lie over it."""

from collections.abc import Mapping

from companion.common.words import _
from companion.games.confrontation.board import HOME, LIMIT, MORDOR, REGIONS, SHIRE
from companion.games.confrontation.content import CLASSIC, SEATS, TILE_OF, TILES_OF, side_of
from companion.games.confrontation.screens import board, foot, look
from companion.games.confrontation.screens.geometry import map_for
from companion.games.confrontation.screens.pieces import Piece, draw_pieces
from companion.games.confrontation.screens.text_cards import draw_text_cards
from companion.games.confrontation.views import TableView
from companion.games.confrontation.words import names
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import BELOW_BAR, Box, around
from companion.ui.kit.page import Page

_SIDES, _SWORDS = Box(14, 62, 772, 406).columns(2, 72), around(400, 190, 60)
_TITLE, _ARMY, _SHIELD = 40, 204, 62
_LIMIT = 40


def two_sides(page: Page, screen: GameScreen[TableView]) -> None:
    page.wipe()
    page.backdrop(look.FIELD)
    page.icon(_SWORDS, "confrontation/clash", theme.WHITE)
    goals = (
        _("Wins if Frodo, who bears the Ring, reaches Mordor."),
        _("Wins by defeating Frodo, or with three pieces in the Shire."),
    )
    for seat, tiles, goal, box in zip(SEATS, TILES_OF, goals, _SIDES, strict=True):
        page.panel(box, look.COLOURS[seat])
        title, rest = box.inset(14, 8).split_top(_TITLE)
        army, words = rest.split_top(_ARMY, 16)
        page.title(title, names.side(seat), theme.TITLE, look.COLOURS[seat])
        page.glow(army, look.FIELDS[seat])
        for tile, cell in zip(tiles, army.inset(40, 0).grid(3, 3), strict=True):
            face = CLASSIC[tile]
            look.draw_piece(page, cell.middle(_SHIELD), seat, face, is_chosen=face == "frodo")
        page.rule(words.x, words.y - 4, words.w)
        page.text(words, goal, theme.HEADING)


def the_road(page: Page, screen: GameScreen[TableView], frodo_in: str) -> None:
    """Over the board: where the Ring is, and where it has to go."""
    land = map_for(page)
    for region in (frodo_in, MORDOR):
        page.line(land.outline(region), theme.BRIGHT_GOLD, 5)
    page.disc(around(*land.free_place(MORDOR, 0), _LIMIT + 12), theme.GROUND, theme.BRIGHT_GOLD, 2)
    page.icon(around(*land.free_place(MORDOR, 0), _LIMIT), "ring", theme.BRIGHT_GOLD)
    foot.draw_foot(
        page,
        _("The number on a piece is its strength."),
        _("Sauron’s red pieces have their backs to you."),
    )


def as_sauron_sees_it(page: Page, screen: GameScreen[TableView], places: Mapping[str, str]) -> None:
    """The Fellowship's backs. Sauron's faces are not given away."""
    pieces: dict[str, list[Piece]] = {region: [] for region in REGIONS}
    for face, region in places.items():
        pieces[region].append(Piece(SEATS[side_of(TILE_OF[face])]))
    _draw_board(page, pieces)
    for region, there in pieces.items():
        for piece, (x, y) in zip(there, map_for(page).places(region, len(there)), strict=True):
            if piece.seat == look.FELLOWSHIP:
                _draw_token(page, around(x + 14, y + 18, _LIMIT * 0.7), "?")
    foot.draw_foot(page, _("Which one is Frodo?"), _("A piece is shown only while it fights."))


def set_up(page: Page, screen: GameScreen[TableView]) -> None:
    pieces: dict[str, list[Piece]] = {region: [] for region in REGIONS}
    for seat, homes in zip(SEATS, HOME, strict=True):
        for region, count in homes.items():
            pieces[region] = [Piece(seat)] * count
    _draw_board(page, pieces)
    foot.draw_foot(
        page,
        _("Four at home, and one in each of the five regions before it."),
        _("Use the faces with a golden ring. Each player takes their nine combat cards."),
    )


def limits(page: Page, screen: GameScreen[TableView]) -> None:
    _draw_board(page, {})
    for region, limit in LIMIT.items():
        (place,) = map_for(page).places(region, 1)
        _draw_token(page, around(*place, _LIMIT).moved(0, 6), limit)
    board.draw_arrow(page, SHIRE, "cardolan", look.FELLOWSHIP)
    board.draw_arrow(page, MORDOR, "gondor", look.SAURON)
    foot.draw_foot(
        page,
        _("A region holds at most this many of your pieces."),
        _("Only the Fellowship takes the tunnel and the river. With no forward move, you lose."),
    )


def text_cards(page: Page, screen: GameScreen[TableView]) -> None:
    page.wipe()
    page.backdrop(look.FIELD, look.DUSK)
    page.panel(BELOW_BAR, theme.OLD_GOLD)
    draw_text_cards(page, BELOW_BAR.inset(16, 14))


def _draw_board(page: Page, pieces: Mapping[str, list[Piece]]) -> None:
    page.wipe()
    board.draw_land(page)
    board.draw_names(page, "2006")
    draw_pieces(page, pieces, None)


def _draw_token(page: Page, box: Box, label: object) -> None:
    page.disc(box, theme.PARCHMENT, theme.INK, 2)
    page.text(box.inset(-4), label, round(box.h * 0.75), theme.INK, font="bold")
