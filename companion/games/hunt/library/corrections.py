"""Links that were corrected in mid-game.

They lie beside Frodo's route, so the board gets them only when that game is put away.
"""

from msgspec import Struct

from companion.engine.records import Records, SetUp
from companion.games.hunt.boards.draft import Sheet
from companion.games.hunt.boards.edits import with_spot
from companion.games.hunt.boards.layout import positions
from companion.games.hunt.boards.links import with_links
from companion.games.hunt.boards.model import Link, Map
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import SHELF, kept_as
from companion.games.hunt.library.drafts import open_draft, save_draft
from companion.games.hunt.rules.state import State

_CORRECTIONS = "board-corrections"
"""By the identity of their game. An earlier release kept them by its number."""
_IDENTITY_LENGTH = 16
_MIDDLE = (0.5, 0.5)


class _Corrections(Struct, frozen=True):
    board: str
    links: tuple[Link, ...]


def hold_corrections(records: Records, game_id: int, board: str, links: tuple[Link, ...]) -> None:
    with records.transaction():
        for set_up in records.set_ups(in_play_only=True):
            if set_up.id == game_id:
                _take_held(records, set_up)
                records.write(_CORRECTIONS, set_up.identity, _Corrections(board, links))


def drop_undone_links(records: Records, set_up: SetUp, last_state: State) -> None:
    if held := _take_held(records, set_up):
        records.write(_CORRECTIONS, set_up.identity, _Corrections(held.board, last_state.links))


def release_corrections(records: Records) -> None:
    for key in records.names(_CORRECTIONS):
        # Most calls find nothing to do, and need not wait for the lock.
        if _released(records, key) is None:
            continue
        with records.transaction():
            if held := _released(records, key):
                records.forget(_CORRECTIONS, key)
                _correct_board(records, kept_as(held.board, records.read_text), held.links)


def _take_held(records: Records, set_up: SetUp) -> _Corrections | None:
    taken = None
    for key in (str(set_up.id), set_up.identity):
        held = records.read(_CORRECTIONS, key, _Corrections)
        if held and _may_be_of(set_up, key, held):
            records.forget(_CORRECTIONS, key)
            taken = held
    return taken


def _may_be_of(set_up: SetUp, key: str, held: _Corrections) -> bool:
    """A number does not tell a game's copies from the other games on its board."""
    is_a_number = len(key) < _IDENTITY_LENGTH
    return set_up.options.get("board") == held.board if is_a_number else set_up.identity == key


def _released(records: Records, key: str) -> _Corrections | None:
    """None while their game, or a copy of it, can still be played or have its ending undone."""
    held = records.read(_CORRECTIONS, key, _Corrections)
    if held and any(_may_be_of(game, key, held) for game in records.set_ups(in_play_only=True)):
        return None
    return held


def _correct_board(records: Records, name: str, links: tuple[Link, ...]) -> None:
    if links and (text := records.read_text(SHELF, name)):
        draft = open_draft(records, name)
        for chart in parse_board(text).maps:
            draft = draft.with_sheet(_corrected(draft.sheet(chart.part), chart, links))
        save_draft(records, name, draft)


def _corrected(sheet: Sheet, chart: Map, links: tuple[Link, ...]) -> Sheet:
    """The editor shows every way, so an end that was not on the sheet yet is laid out."""
    ends = {end for link in links if link.part == sheet.part for end in (link.one, link.other)}
    for end in (ends & sheet.spots.keys()) - sheet.points.keys():
        sheet = with_spot(sheet, end, at=positions(chart).get(end, _MIDDLE), is_guess=True)
    return with_links(sheet, links)
