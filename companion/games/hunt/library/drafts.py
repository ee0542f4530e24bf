"""Boards in the editor. A draft is saved at each change, and its board file follows from it."""

from contextlib import suppress

from msgspec.structs import replace

from companion.common.errors import Refusal
from companion.engine.memory import memory_of
from companion.engine.records import Records
from companion.games.hunt.boards.draft import Draft
from companion.games.hunt.boards.draft_file import draft_of, file_text
from companion.games.hunt.boards.export import export_remembered
from companion.games.hunt.boards.reader import parse_board
from companion.games.hunt.boards.shelf import ALIASES, SHELF, board_text, folded
from companion.games.hunt.remembered import read_remembered

DRAFTS = "board-drafts"
_UNPUBLISHED = "board-drafts-ahead"


def new_draft(records: Records, name: str) -> Draft:
    """It starts from what earlier games have remembered."""
    try:
        board = parse_board(export_remembered(read_remembered(memory_of(records, "hunt"))))
    except Refusal:
        return Draft(name)
    draft = replace(draft_of(board), name=name)
    for chart in board.maps:
        draft = draft.with_sheet(replace(draft.sheet(chart.part), remembered=chart.area_of))
    return draft


def open_draft(records: Records, name: str) -> Draft:
    draft = records.read(DRAFTS, name, Draft)
    return draft or draft_of(parse_board(board_text(name, records.read_text)))


def present_name(records: Records, name: str) -> str | None:
    """Of a board that may have been renamed. None if it was deleted."""
    names = {*records.names(DRAFTS), *records.names(SHELF)}
    present = name if name in names else records.read_text(ALIASES, folded(name))
    return present if present in names else None


def save_draft(records: Records, name: str, draft: Draft) -> None:
    """Writing and checking the file would slow each touch, so that is left to `publish`."""
    with records.transaction():
        records.write(DRAFTS, name, draft)
        records.write(_UNPUBLISHED, name, True)


def publish(records: Records) -> None:
    """Bring the board files up to their drafts, also after a power cut."""
    for name in records.names(_UNPUBLISHED):
        with records.transaction():
            draft = records.read(DRAFTS, name, Draft)
            records.forget(_UNPUBLISHED, name)
            if draft and any(sheet.locations for sheet in draft.sheets):
                with suppress(Refusal):  # The last sound file stays.
                    parse_board(text := file_text(draft))
                    records.write(SHELF, name, text)
                records.write(ALIASES, folded(name), name)
            elif draft:
                records.forget(SHELF, name)
