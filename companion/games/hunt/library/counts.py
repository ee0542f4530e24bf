"""The dots that a table has counted between two locations, once a Part was laid open."""

from companion.engine.records import Records
from companion.games.hunt.boards.edits import with_count
from companion.games.hunt.boards.model import Count
from companion.games.hunt.library.drafts import open_draft, present_name, save_draft


def counts_of(records: Records, board: str, part: int) -> tuple[Count, ...]:
    """None for a board that has been deleted."""
    name = present_name(records, board)
    return open_draft(records, name).sheet(part).counted if name else ()


def keep_count(records: Records, board: str, part: int, count: Count) -> bool:
    """False if the board has been deleted."""
    with records.transaction():
        if name := present_name(records, board):
            draft = open_draft(records, name)
            save_draft(records, name, draft.with_sheet(with_count(draft.sheet(part), count)))
    return bool(name)
