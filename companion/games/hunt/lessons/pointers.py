"""What a lesson points at on the practice map."""

from functools import lru_cache
from typing import Any

from companion.games.hunt.boards.model import Map
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import practice_text
from companion.games.hunt.screens.cards.faces import draw_card
from companion.games.hunt.screens.map.banner import is_banner
from companion.games.hunt.screens.map.map_art import MapPainter
from companion.games.hunt.screens.map.map_view import SHEET
from companion.ui.game.lesson import Illustration
from companion.ui.game.pointers import point_at
from companion.ui.game.screen import GameScreen
from companion.ui.kit.box import Box, Point, around
from companion.ui.kit.page import Page

_CARD = Box(60, 120, 180, 262)
_RING_SIZE = 50


@lru_cache(maxsize=1)
def practice_map() -> Map:
    return parse_board(practice_text()).map(1)


@lru_cache(maxsize=1)
def _places() -> dict[str, Point]:
    return MapPainter(practice_map(), SHEET).at


def place_on_the_page(place: str) -> Point:
    return _places()[place]


def at_place(place: str, label: str, away: Point, shift: Point = (0, 0)) -> Illustration:
    """`away` is where the label stands. With a `shift`, the ring takes in the figure beside it."""
    width, height = (_RING_SIZE + 2 * abs(by) for by in shift)

    def draw(page: Page, screen: GameScreen[Any]) -> None:
        point_at(page, around(*_places()[place], width, height).moved(*shift), label, away)

    return draw


def at_exits(label: str, away: Point) -> Illustration:
    def draw(page: Page, screen: GameScreen[Any]) -> None:
        (x, top), (_x, bottom) = _places()["A"], _places()["C"]
        ring = around(x, (top + bottom) / 2, _RING_SIZE, bottom - top + _RING_SIZE)
        point_at(page, ring, label, away)

    return draw


def without_banner(page: Page, screen: GameScreen[Any]) -> None:
    page.marks = [mark for mark in page.marks if not is_banner(mark)]


def a_card(card: str) -> Illustration:
    """It stays, in place of the banner that would tell of it for a moment."""

    def draw(page: Page, screen: GameScreen[Any]) -> None:
        without_banner(page, screen)
        draw_card(page, _CARD, card)

    return draw
