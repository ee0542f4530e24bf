"""A board with the links that its Ring-bearer has corrected in mid-game."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.common.words import N_
from companion.engine.action import ADJUST, Action, act
from companion.games.hunt.boards.draft import Sheet
from companion.games.hunt.boards.draft_file import sheet_of
from companion.games.hunt.boards.edits import relinked
from companion.games.hunt.boards.model import Board, Link, Map

MOST_LINKS = 40  # In one game.


def ends_of(chart: Map) -> set[str]:
    """What a corrected link can join: the spaces that the file names."""
    return chart.spaces.keys() - {dot for way in chart.ways for dot in way.spaces[1:-1]}


def link_action(ends: Sequence[str], kind: str, dots: int) -> Action:
    """`kind` is road, path or none."""
    return act(ADJUST, "link", *ends, kind, *([] if kind == "none" else [dots]))


def with_links(sheet: Sheet, links: tuple[Link, ...]) -> Sheet:
    """One whose end is no longer on the sheet is passed over."""
    for link in links:
        if link.part == sheet.part and {link.one, link.other} <= sheet.spots.keys():
            sheet = relinked(sheet, link)
    return sheet


@lru_cache(maxsize=4)
def corrected(board: Board, links: tuple[Link, ...]) -> Board:
    """For the distances: its dots have other names, and nothing has a position."""
    if not links:
        return board
    one, two = (
        replace(
            with_links(sheet_of(chart), links).chart,
            complete=chart.complete,
            complete_in=chart.complete_in,
        )
        for chart in board.maps
    )
    return replace(board, maps=(one, two))


def require_link(board: Board, links: tuple[Link, ...], link: Link) -> None:
    ends = ends_of(board.map(link.part)) & corrected(board, links).map(link.part).spaces.keys()
    if link.one == link.other or not {link.one, link.other} <= ends:
        raise Refusal(N_("A link joins two different locations or named dots of this map."))
    if len(links) == MOST_LINKS:
        raise Refusal(N_("A game takes at most {limit} corrected links."), limit=MOST_LINKS)
