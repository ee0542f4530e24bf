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
from companion.ui.game.posters import PosterSide, begin_poster, draw_two_sides
from companion.ui.game.screen import GameScreen
from companion.ui.kit import theme
from companion.ui.kit.box import BELOW_BAR, Box, around
from companion.ui.kit.page import Page

_ARMY_MARGIN = 42
_SHIELD_SIZE = 62
_TOKEN_SIZE = 40
_TOKEN_DROP = 6
_TOKEN_STROKE = 2
_TOKEN_TEXT_OVERHANG = 4
_TOKEN_TEXT_SHARE = 0.75
_RING_MARGIN = 6
_QUESTION_SIZE = 28
_QUESTION_OFFSET = (14, 18)
_OUTLINE_WIDTH = 5
_PANEL_MARGIN_X = 16
_PANEL_MARGIN_Y = 14


def two_sides(page: Page, screen: GameScreen[TableView]) -> None:
    begin_poster(page, look.FIELD)
    fellowship = _side(look.FELLOWSHIP, _("Wins if Frodo, who bears the Ring, reaches Mordor."))
    sauron = _side(look.SAURON, _("Wins by defeating Frodo, or with three pieces in the Shire."))
    draw_two_sides(page, fellowship, sauron, "swords")


def _side(seat: str, goal: str) -> PosterSide:
    def draw_army(page: Page, box: Box) -> None:
        page.glow(box, look.FIELDS[seat])
        cells = box.inset(_ARMY_MARGIN, 0).grid(3, 3)
        for tile, cell in zip(TILES_OF[SEATS.index(seat)], cells, strict=True):
            face = CLASSIC[tile]
            look.draw_piece(page, cell.middle(_SHIELD_SIZE), seat, face, is_chosen=face == "frodo")

    return PosterSide(names.side(seat), look.COLOURS[seat], draw_army, goal)


def the_road(page: Page, screen: GameScreen[TableView], frodo_in: str) -> None:
    """Over the board: where the Ring is, and where it has to go."""
    land = map_for(page)
    for region in (frodo_in, MORDOR):
        page.line(land.outline(region), theme.BRIGHT_GOLD, _OUTLINE_WIDTH)
    ring = around(*land.free_place(MORDOR, 0), _TOKEN_SIZE)
    page.disc(ring.inset(-_RING_MARGIN), theme.GROUND, theme.BRIGHT_GOLD, _TOKEN_STROKE)
    page.icon(ring, "ring", theme.BRIGHT_GOLD)
    foot.draw_caption(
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
                _draw_token(page, around(x, y, _QUESTION_SIZE).moved(*_QUESTION_OFFSET), "?")
    foot.draw_caption(page, _("Which one is Frodo?"), _("A piece is shown only while it fights."))


def set_up(page: Page, screen: GameScreen[TableView]) -> None:
    pieces: dict[str, list[Piece]] = {region: [] for region in REGIONS}
    for seat, homes in zip(SEATS, HOME, strict=True):
        for region, count in homes.items():
            pieces[region] = [Piece(seat)] * count
    _draw_board(page, pieces)
    foot.draw_caption(
        page,
        _("Four at home, and one in each of the five regions before it."),
        _("Use the faces with a golden ring. Each player takes their nine combat cards."),
    )


def limits(page: Page, screen: GameScreen[TableView]) -> None:
    _draw_board(page, {})
    for region, limit in LIMIT.items():
        (place,) = map_for(page).places(region, 1)
        _draw_token(page, around(*place, _TOKEN_SIZE).moved(0, _TOKEN_DROP), limit)
    board.draw_arrow(page, SHIRE, "cardolan", look.FELLOWSHIP)
    board.draw_arrow(page, MORDOR, "gondor", look.SAURON)
    foot.draw_caption(
        page,
        _("A region holds at most this many of your pieces."),
        _("Only the Fellowship takes the tunnel and the river. With no forward move, you lose."),
    )


def text_cards(page: Page, screen: GameScreen[TableView]) -> None:
    begin_poster(page, look.FIELD, look.DUSK)
    page.panel(BELOW_BAR, theme.OLD_GOLD)
    draw_text_cards(page, BELOW_BAR.inset(_PANEL_MARGIN_X, _PANEL_MARGIN_Y))


def _draw_board(page: Page, pieces: Mapping[str, list[Piece]]) -> None:
    page.wipe()
    board.draw_land(page)
    board.draw_names(page, "2006")
    draw_pieces(page, pieces, None)


def _draw_token(page: Page, box: Box, label: object) -> None:
    page.disc(box, theme.PARCHMENT, theme.INK, _TOKEN_STROKE)
    size = round(box.h * _TOKEN_TEXT_SHARE)
    page.text(box.inset(-_TOKEN_TEXT_OVERHANG), label, size, theme.INK, font="bold")
